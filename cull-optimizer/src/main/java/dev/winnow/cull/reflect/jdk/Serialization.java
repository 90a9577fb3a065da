package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.Guess;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.OpenSites;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Keeps the members that Java serialization finds by their names. */
final class Serialization {
    static final String SERIALIZABLE = "java/io/Serializable";

    static final Set<String> HOOKS = Set.of(
            "writeObject(Ljava/io/ObjectOutputStream;)V",
            "readObject(Ljava/io/ObjectInputStream;)V",
            "readObjectNoData()V",
            "writeReplace()Ljava/lang/Object;",
            "readResolve()Ljava/lang/Object;");

    private final LiveProgram program;
    private final Guesswork guesses;
    private final Enums enums;
    private final Feed<ClassInfo> expected;
    private boolean isUsed;
    private boolean isRead;

    Serialization(LiveProgram program, Guesswork guesses, Enums enums) {
        this.guesses = guesses;
        this.program = program;
        this.enums = enums;
        this.expected = new Feed<>(program.agenda);
    }

    /** The fields that describe a class's serial form stay whether or not the program serializes. */
    void kept(Mark mark) {
        ClassInfo type = mark.item().owner();
        for (FieldInfo field : type.fields()) {
            boolean isVersion = field.name().equals("serialVersionUID");
            if ((isVersion || field.name().equals("serialPersistentFields")) && type.isSubtypeOf(SERIALIZABLE)) {
                Reason reason = new Reason.ImpliedBy(mark, "fixes the serial form of");
                program.marker.keep(field, reason);
                if (isVersion
                        && !(field.isStatic()
                                && field.has(Opcodes.ACC_FINAL)
                                && "JISCB".contains(field.descriptor()))) {
                    keepDeclarations(type, reason);
                } else if (field.constantValue() == null) {
                    program.marker.use(field.owner(), field, reason);
                }
            }
        }
    }

    /** A field that has the name but not the role leaves no room for a real one, so the default must stay the same. */
    private void keepDeclarations(ClassInfo type, Reason reason) {
        program.marker.initialize(type, reason);
        for (MethodInfo method : type.methods()) {
            if (!method.isPrivate()) {
                program.marker.keep(method, reason);
            }
        }
        for (FieldInfo field : type.fields()) {
            program.marker.keep(field, reason);
        }
    }

    /** Objects may be written, and read back in this run or another. */
    void use(Reason reason) {
        if (!isUsed) {
            isUsed = true;
            program.instantiated.subscribe(type -> {
                if (type.origin() != ClassInfo.Origin.SYNTHETIC && isSerializable(type)) {
                    keepHooks(type, reason);
                }
            });
        }
    }

    /** A stream can hold objects that this program never makes. */
    void read(Site site) {
        use(site.mayUse());
        // A hook reads only while some other call does.
        MethodInfo reader = site.method();
        boolean isHook = !reader.isStatic()
                && List.of("readObject(Ljava/io/ObjectInputStream;)V", "readExternal(Ljava/io/ObjectInput;)V")
                        .contains(reader.name() + reader.descriptor())
                && reader.owner().isSubtypeOf(SERIALIZABLE);
        if (isHook || !guesses.open.admit(site, OpenSites.CLASS, Guess.FITTING)) {
            return;
        }
        if (!isRead) {
            isRead = true;
            Reason reason = Guess.FITTING.at(site);
            program.kept.subscribe(type -> instantiate(type, reason));
            for (Resource resource : guesses.names.resources()) {
                for (ClassInfo type : guesses.names.namedIn(resource)) {
                    if (type.isSubtypeOf(SERIALIZABLE)) {
                        program.marker.keep(type, Guess.NAMED.at(site));
                    }
                }
            }
            keepExpectedSubtypes(reason);
        }
        expectMentioned(reader);
        program.wiring.uses(site.method()).subscribe(call -> expectMentioned(call.method()));
    }

    /** The code that reads, or its caller, casts to the types that it expects. */
    private void expectMentioned(MethodInfo reader) {
        for (String name : program.wiring.castsIn(reader)) {
            ClassInfo type = program.graph.findInProgram(name);
            if (type != null) {
                expected.add(type);
            }
        }
    }

    private void keepExpectedSubtypes(Reason reason) {
        Map<ClassInfo, List<ClassInfo>> subtypes = new HashMap<>();
        expected.onFirst(first -> {
            for (ClassInfo type : program.graph.inputClasses()) {
                for (ClassInfo supertype : type.isSubtypeOf(SERIALIZABLE) ? type.supertypes() : List.<ClassInfo>of()) {
                    subtypes.computeIfAbsent(supertype, absent -> new ArrayList<>())
                            .add(type);
                }
            }
        });
        expected.subscribe(type -> {
            for (ClassInfo subtype : subtypes.getOrDefault(type, List.of())) {
                program.marker.keep(subtype, reason);
                for (ClassInfo level = subtype; level != null && !level.isOpaque(); level = level.superclass()) {
                    for (FieldInfo field : level.fields()) {
                        if (!field.has(Opcodes.ACC_STATIC | Opcodes.ACC_TRANSIENT)) {
                            program.typesIn(field.attributes(), field.descriptor())
                                    .forEach(expected::add);
                        }
                    }
                }
            }
        });
    }

    private void instantiate(ClassInfo type, Reason reason) {
        enums.useConstants(type, reason);
        if (type.isConcrete() && isSerializable(type)) {
            program.marker.instantiate(type, reason);
        }
    }

    static boolean isSerializable(ClassInfo type) {
        return type.isSubtypeOf(SERIALIZABLE) && !type.isSubtypeOf("java/lang/Enum");
    }

    /** Reading runs none of a serializable superclass's constructors, but refuses unless a subclass could call one. */
    private void keepAccessibleConstructor(ClassInfo type, Reason reason) {
        MethodInfo best = null;
        int bestRank = 0;
        for (MethodInfo method : type.methods()) {
            if (method.isConstructor() && !method.isPrivate()) {
                int rank = (method.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED) ? 3 : 1)
                        + (program.marker.mark(method, Mark.Kind.KEPT) != null ? 1 : 0);
                if (rank > bestRank) {
                    best = method;
                    bestRank = rank;
                }
            }
        }
        if (best != null) {
            program.marker.keep(best, reason);
        }
    }

    void keepHooks(ClassInfo type, Reason reason) {
        if ("java/lang/Record".equals(type.superName())) {
            constructRecord(type, reason);
        } else if (type.isSubtypeOf("java/io/Externalizable")) {
            program.construct(type, reason);
        }
        boolean isConstructed = false;
        for (ClassInfo level = type; level != null && !level.isOpaque(); level = level.superclass()) {
            for (MethodInfo method : level.methods()) {
                if (!method.isStatic() && HOOKS.contains(method.name() + method.descriptor())) {
                    program.marker.enter(method, reason);
                }
            }
            for (FieldInfo field : isConstructed ? List.<FieldInfo>of() : level.fields()) {
                if (!field.isStatic()) {
                    program.marker.use(field.owner(), field, reason);
                }
            }
            if (!isConstructed && level != type && isSerializable(level)) {
                keepAccessibleConstructor(level, reason);
            }
            // Reading runs the constructor of the nearest superclass that is not serializable.
            if (!isConstructed && !isSerializable(level)) {
                isConstructed = true;
                MethodInfo constructor = level.method("<init>", "()V");
                if (constructor != null) {
                    program.marker.enter(constructor, reason);
                }
            }
        }
    }

    private void constructRecord(ClassInfo type, Reason reason) {
        StringBuilder descriptor = new StringBuilder("(");
        for (FieldInfo field : type.fields()) {
            descriptor.append(field.isStatic() ? "" : field.descriptor());
        }
        MethodInfo canonical = type.method("<init>", descriptor + ")V");
        if (canonical != null) {
            program.marker.use(type, canonical, reason);
        }
    }
}
