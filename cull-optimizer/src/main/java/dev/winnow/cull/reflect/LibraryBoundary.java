package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * Calls into a library that the user named and whose code is therefore not read. It may look into any class that it is
 * handed or that is named, read the properties of any object, and call the members that carry its annotations.
 */
final class LibraryBoundary {
    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;
    private final MemberLookups members;
    private final MemberGuesses guesses;
    private final Exposure exposure;
    private final ClassUses classUses;
    private final Feed<ClassInfo> read;
    private final Feed<ClassInfo> written;
    private final Set<String> handedSupertypes = new HashSet<>();
    private final Map<ClassInfo, Boolean> beyond = new HashMap<>();
    private boolean isCrossed;

    LibraryBoundary(
            Scope scope,
            ValueTracer tracer,
            ClassLoading classLoading,
            MemberLookups members,
            MemberGuesses guesses,
            Exposure exposure,
            ClassUses classUses) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
        this.members = members;
        this.guesses = guesses;
        this.exposure = exposure;
        this.classUses = classUses;
        this.read = exposure.withMemberTypes();
        this.written = exposure.withMemberTypes();
    }

    /** Libraries share packages such as {@code javax} and {@code com.sun} with the JDK, so only the JDK can tell. */
    boolean isBeyond(ClassInfo type) {
        if (!type.isOpaque()
                || type.name().startsWith("java/")
                || type.name().startsWith("jdk/")
                || type.name().startsWith("sun/")) {
            return false;
        }
        Boolean known = beyond.get(type);
        if (known == null) {
            known = ClassLoader.getPlatformClassLoader().getResource(type.name() + ".class") == null;
            beyond.put(type, known);
        }
        return known;
    }

    void follow(Site site) {
        if (!isCrossed) {
            isCrossed = true;
            read.forEach(type -> guesses.useProperties(type, false, site.mayUse()));
            written.forEach(type -> {
                classUses.allocate(type, site.mayUse());
                guesses.useProperties(type, true, site.mayUse());
            });
            classLoading.loadUnknown(site);
            for (Kind kind : List.of(Kind.CONSTRUCTOR, Kind.METHOD, Kind.FIELD)) {
                guesses.inEveryClass(Lookup.of(kind, Visibility.RESOLVED), site.mayUse());
                guesses.inNamedClasses(Lookup.of(kind, Visibility.RESOLVED), site.mayUse());
            }
        }
        Member callee = site.target();
        int operand = callee.isStatic() ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(callee.descriptor())) {
            switch (parameter.getDescriptor()) {
                case "Ljava/lang/Class;", "Ljava/lang/reflect/Type;" ->
                    tracer.operand(site, operand).forEach(type -> handClass(site, type));
                case "Ljava/lang/Object;" -> tracer.operand(site, operand).forEach(object -> handObject(site, object));
                case "[Ljava/lang/Class;" ->
                    exposure.literals().forEach(type -> handClass(site, Value.ofClass(type.name())));
                default -> {}
            }
            operand++;
        }
    }

    /** A mapper goes on to the types of the fields, and makes objects with or without their constructors. */
    private void handClass(Site site, Value type) {
        if (type.kind() == Value.Kind.CLASS && scope.graph().findInProgram(type.text()) == null) {
            return;
        }
        for (Kind kind : List.of(Kind.CONSTRUCTOR, Kind.METHOD, Kind.FIELD)) {
            members.lookUp(site, type, Lookup.of(kind, Visibility.RESOLVED));
        }
        classUses.apply(site, type, exposure.subjects(), (handed, reason) -> {
            classUses.proxy(handed, reason);
            written.add(handed);
        });
    }

    private void handObject(Site site, Value object) {
        Value type = LibraryCalls.classOf(object);
        ClassInfo known = scope.graph().findInProgram(type.text());
        if (known != null) {
            read.add(known);
        }
        if (type.kind() != Value.Kind.CLASS && handedSupertypes.add(type.text())) {
            scope.instantiated().forEach(instance -> {
                if (Scope.isSubtype(instance, type.text())) {
                    read.add(instance);
                }
            });
        }
    }
}
