package dev.winnow.translate.describe;

import dev.winnow.cull.reach.Questions;
import dev.winnow.translate.world.World;
import java.util.EnumSet;
import java.util.Set;

/** A part of a class file. It is in the descriptions only if the method of the class library that reads it is live. */
enum Aspect {
    FIELDS(Descriptions.READER, "fields"),
    METHODS(Descriptions.READER, "methods"),
    CONSTRUCTORS(Descriptions.READER, "constructors"),
    INTERFACES(Descriptions.READER, "interfaces"),
    PARAMETERS(Descriptions.READER, "parameters"),
    RECORD(Descriptions.READER, "recordComponents"),
    ENCLOSING_METHOD(Descriptions.READER, "enclosingMethod"),
    DECLARING_CLASS(Descriptions.READER, "declaringClass"),
    DECLARED_CLASSES(Descriptions.READER, "declaredClasses"),
    NEST_MEMBERS(Descriptions.READER, "nestMembers"),
    PERMITTED_SUBCLASSES(Descriptions.READER, "permittedSubclasses"),
    INITIALIZER(Descriptions.READER, "hasInitializer"),
    SIGNATURES("sun/reflect/generics/repository/AbstractRepository", "<init>"),
    COMPONENT_SIGNATURES("java/lang/reflect/RecordComponent", "getGenericSignature"),
    ANNOTATIONS(World.CLASS, "getConstantPool"),
    TYPE_ANNOTATIONS("sun/reflect/annotation/TypeAnnotationParser", "parseTypeAnnotations"),
    CALLS("java/lang/reflect/Invoker", "entryOf");

    private final String owner;
    private final String reader;

    Aspect(String owner, String reader) {
        this.owner = owner;
        this.reader = reader;
    }

    static Set<Aspect> readBy(World world) {
        Set<Aspect> read = EnumSet.allOf(Aspect.class);
        read.removeIf(aspect -> world.liveMethod(aspect.owner, aspect.reader) == null);
        return read;
    }

    static Aspect of(Questions.About about) {
        return switch (about) {
            case FIELDS -> FIELDS;
            case METHODS -> METHODS;
            case CONSTRUCTORS -> CONSTRUCTORS;
        };
    }
}
