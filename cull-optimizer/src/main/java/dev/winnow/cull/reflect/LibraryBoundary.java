package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import dev.winnow.cull.reflect.ValueTracer.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Calls into a library whose code is not followed: one that the user named, or one that is missing. It may look into
 * any class that it is handed or that is named, read the properties of any object, and call the members that carry its
 * annotations.
 */
final class LibraryBoundary {
    private static final Set<String> LOOK_UPS = Set.of(
            "getMethod",
            "getMethods",
            "getDeclaredMethod",
            "getDeclaredMethods",
            "getConstructors",
            "getDeclaredConstructors",
            "getFields",
            "getDeclaredFields",
            "getBeanInfo",
            "findVirtual",
            "findStatic");

    /** Logging and Kotlin's standard library search no package. Log4j's plug-ins are found by their annotation. */
    private static final List<String> WITHOUT_SCANS =
            List.of("kotlin/", "org/apache/commons/logging/", "org/apache/log4j/", "org/apache/logging/", "org/slf4j/");

    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;
    private final MemberLookups members;
    private final MemberGuesses guesses;
    private final Exposure exposure;
    private final ClassUses classUses;
    private final ClassPathScans scans;
    private final Feed<Site> scanners;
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
            ClassUses classUses,
            ClassPathScans scans) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
        this.members = members;
        this.guesses = guesses;
        this.exposure = exposure;
        this.classUses = classUses;
        this.scans = scans;
        this.scanners = Feed.ofDistinct(scope.agenda());
        this.read = exposure.withMemberTypes();
        this.written = exposure.withMemberTypes();
    }

    /** Libraries share packages such as {@code javax} and {@code com.sun} with the JDK, so only the JDK can tell. */
    private boolean isBeyond(ClassInfo type) {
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

    /** Takes any call of opaque code. */
    void follow(Site site) {
        if (isBeyond(site.target().owner())) {
            cross(site, site.target().owner().name());
            Member callee = site.target();
            handArguments(
                    site,
                    callee.name(),
                    callee.descriptor(),
                    callee.isStatic(),
                    operand -> tracer.operand(site, operand));
        } else if (asksForPackageName(site)) {
            scanners.once(scans::findApplication);
        }
    }

    /** A class that nothing defines is a library's that the user did not name, if the application calls it. */
    void followMissing(Mark live, String className) {
        MethodInfo caller = (MethodInfo) live.item();
        Site site = new Site(live, 0, caller);
        List<Place> calls = tracer.callsOn(className, caller);
        if (calls == null) {
            cross(site, className);
            handClass(site, Traced.UNKNOWN);
            handObject(site, Traced.UNKNOWN);
            return;
        }
        for (Place place : calls) {
            MethodInsnNode call = (MethodInsnNode) place.instruction();
            if (readsFromArgument(place, call)) {
                continue;
            }
            cross(site, className);
            handArguments(
                    site,
                    call.name,
                    call.desc,
                    call.getOpcode() == Opcodes.INVOKESTATIC,
                    operand -> tracer.operand(place, operand));
        }
    }

    /**
     * Whether the call hands over nothing, and gets numbers from an object that its method was given, as a callback for
     * an absent platform does. Whoever made that object had called the library already.
     */
    private static boolean readsFromArgument(Place place, MethodInsnNode call) {
        return call.desc.startsWith("()")
                && !call.desc.endsWith("V")
                && !call.desc.endsWith(";")
                && place.body().soleProducer(call, 0) instanceof MethodBody.Parameter parameter
                && (parameter.number > 0 || place.body().method().isStatic());
    }

    /** That is how an application tells a library to scan it. */
    private boolean asksForPackageName(Site site) {
        String name = site.target().name();
        String owner = site.target().owner().name();
        return (name.equals("getPackageName") && owner.equals("java/lang/Class")
                        || name.equals("getName") && owner.equals("java/lang/Package"))
                && scope.application().contains(site.method().owner())
                && !ConstantUses.namesLogger(site.result())
                && !ConstantUses.isCompared(site.result());
    }

    private static boolean mayScanPackages(String className) {
        for (String prefix : WITHOUT_SCANS) {
            if (className.startsWith(prefix)) {
                return false;
            }
        }
        return true;
    }

    private void cross(Site site, String callee) {
        if (scanners.size() == 0 && mayScanPackages(callee)) {
            scanners.add(site);
            scans.findNamedPackages();
        }
        if (!isCrossed) {
            isCrossed = true;
            scans.findAnnotated();
            read.forEach(type -> guesses.useProperties(type, false, site.mayUse()));
            written.forEach(type -> {
                classUses.allocate(type, site.mayUse());
                guesses.useProperties(type, true, site.mayUse());
            });
            classLoading.loadUnknown(site);
            for (Kind kind : Lookup.KINDS) {
                guesses.inEveryClass(Lookup.of(kind, Visibility.RESOLVED), site.mayUse());
            }
            guesses.allInNamedClasses(site.mayUse());
            if (anyLibraryReflects()) {
                reflectOnAnything(site);
            }
        }
    }

    private boolean anyLibraryReflects() {
        for (Resource file : scope.graph().thirdPartyClasses()) {
            ClassData data = ClassData.ofLibrary(file);
            if (data == null) {
                continue;
            }
            for (int index = 1; index < data.constantCount(); index++) {
                if (data.tag(index) == ClassData.METHOD_TAG
                        && LOOK_UPS.contains(data.referenceName(index))
                        && data.className(data.referenceOwner(index)).startsWith("java/")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Objects reach such a library inside collections and results too, so it gets what it would among the inputs. */
    private void reflectOnAnything(Site site) {
        for (Kind kind : Lookup.KINDS) {
            members.lookUp(site, Traced.UNKNOWN, Lookup.of(kind, Visibility.RESOLVED));
        }
        Reason reason = site.mayUse();
        exposure.subjects().forEach(type -> {
            classUses.allocate(type, reason);
            classUses.listMemberClasses(type, reason);
            classUses.listClasses(type, "PermittedSubclasses", reason);
        });
    }

    private void handArguments(
            Site site, String name, String descriptor, boolean isStatic, IntFunction<Flow> operands) {
        if (isStatic && ConstantUses.makesLogger(name, descriptor)) {
            return;
        }
        int operand = isStatic ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            switch (parameter.getDescriptor()) {
                case "Ljava/lang/Class;", "Ljava/lang/reflect/Type;" ->
                    operands.apply(operand).forEach(type -> handClass(site, type));
                case "Ljava/lang/Object;" -> operands.apply(operand).forEach(object -> handObject(site, object));
                case "[Ljava/lang/Class;" ->
                    exposure.literals().forEach(type -> handClass(site, Traced.ofClass(type.name())));
                default -> {}
            }
            operand++;
        }
    }

    /** A mapper goes on to the types of the fields, and makes objects with or without their constructors. */
    private void handClass(Site site, Traced type) {
        if (type.kind() == Traced.Kind.CLASS && scope.graph().findInProgram(type.text()) == null) {
            return;
        }
        for (Kind kind : Lookup.KINDS) {
            members.lookUp(site, type, Lookup.of(kind, Visibility.RESOLVED));
        }
        classUses.apply(site, type, exposure.subjects(), (handed, reason) -> {
            classUses.proxy(handed, reason);
            written.add(handed);
        });
    }

    private void handObject(Site site, Traced object) {
        Traced type = LibraryCalls.classOf(object);
        ClassInfo known = scope.graph().findInProgram(type.text());
        if (known != null) {
            read.add(known);
        }
        if (type.kind() != Traced.Kind.CLASS && handedSupertypes.add(type.text())) {
            scope.instantiated().forEach(instance -> {
                if (Scope.isSubtype(instance, type.text())) {
                    read.add(instance);
                }
            });
        }
    }
}
