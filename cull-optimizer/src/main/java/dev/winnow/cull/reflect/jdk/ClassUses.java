package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.MemberQuery;
import dev.winnow.cull.reflect.guess.MemberQuery.Sort;
import dev.winnow.cull.reflect.guess.MemberQuery.Visibility;
import dev.winnow.cull.reflect.trace.Feeds;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** What the JDK does with a whole class, apart from looking up the members that it is asked for. */
final class ClassUses {
    /** The methods that live code calls on an interface which inherits them. */
    final Feeds<ClassInfo, MethodInfo> inheritedCalls;

    private final LiveProgram program;
    private final Set<ClassInfo> proxied = new HashSet<>();
    private final Set<ClassInfo> openTypes = new HashSet<>();
    private final Set<Effect> done = EnumSet.noneOf(Effect.class);

    ClassUses(LiveProgram program) {
        this.program = program;
        this.inheritedCalls = new Feeds<>(program.agenda);
    }

    /**
     * The proxy has instances of the interface, and may run its default methods. Its handler may pass a call on to any
     * instance of the interface that declares the method.
     */
    void proxy(ClassInfo type, Reason reason) {
        if (type.isInterface() && !type.has(Opcodes.ACC_ANNOTATION)) {
            program.marker.instantiate(type, reason);
            for (ClassInfo receiver : type.supertypes()) {
                if (proxied.add(receiver)) {
                    inheritedCalls.of(receiver).subscribe(method -> program.marker.use(method.owner(), method, reason));
                }
            }
        }
    }

    /** A proxy's handler is given each method that is called, and its arguments. */
    void relayCalls(ClassInfo type, Reason unused) {
        for (Member method : type.isInterface()
                ? MemberQuery.of(Sort.METHOD, Visibility.PUBLIC).findIn(type, true)
                : List.<Member>of()) {
            program.proxied.add((MethodInfo) method);
        }
    }

    /** Where two of a proxy's interfaces have the same method, its handler gets the first, whichever was called. */
    void shareMethods(ClassInfo type, Reason reason) {
        MemberQuery.of(Sort.METHOD, Visibility.PUBLIC).findIn(type, true).stream()
                .filter(method -> method.has(Opcodes.ACC_ABSTRACT))
                .forEach(method -> program.marker.use(method.owner(), method, reason));
    }

    void allocate(ClassInfo type, Reason reason) {
        if (type.isConcrete()) {
            program.marker.instantiate(type, reason);
        }
    }

    /** A fork-join pool makes an exception anew for the thread that waits for it. */
    void rethrow(Site site) {
        if (done.add(Effect.RETHROW)) {
            MemberQuery constructors = MemberQuery.of(Sort.CONSTRUCTOR, Visibility.PUBLIC);
            program.instancesOf("java/lang/Throwable").subscribe(type -> {
                constructors.taking(List.of()).useIn(program, type, false, site.mayUse());
                constructors.taking(List.of("Ljava/lang/Throwable;")).useIn(program, type, false, site.mayUse());
            });
        }
    }

    /** The flight recorder makes an event's settings, and calls the methods that define them. */
    void recordEvents(Site site) {
        if (done.add(Effect.RECORD_EVENTS)) {
            program.keptSubtypes("jdk/jfr/SettingControl").subscribe(type -> program.construct(type, site.mayUse()));
            program.keptSubtypes("jdk/jfr/Event").subscribe(type -> {
                for (MethodInfo method : type.methods()) {
                    if (!method.attributes().annotations().isEmpty()) {
                        program.marker.enter(method, site.mayUse());
                    }
                }
            });
        }
    }

    /** A library may register all the native methods of a class as it loads, and fails if one is missing. */
    void keepNativeDeclarations(Site site) {
        if (done.add(Effect.LOAD_NATIVE_LIBRARY)) {
            program.kept.subscribe(type -> {
                for (MethodInfo method : type.methods()) {
                    if (method.isNative()) {
                        program.marker.keep(method, site.mayUse());
                    }
                }
            });
        }
    }

    /** A record's components are its instance fields. */
    void useAccessors(ClassInfo type, Reason reason) {
        for (FieldInfo field : "java/lang/Record".equals(type.superName()) ? type.fields() : List.<FieldInfo>of()) {
            MethodInfo accessor = field.isStatic() ? null : type.method(field.name(), "()" + field.descriptor());
            if (accessor != null) {
                program.useFound(accessor, reason);
            }
        }
    }

    void keepEnclosingMethod(ClassInfo type, Reason reason) {
        ClassData.EnclosingMethod enclosing = type.data().enclosingMethod();
        ClassInfo outer = enclosing == null ? null : program.graph.findInProgram(enclosing.owner());
        MethodInfo method =
                enclosing == null || outer == null ? null : outer.method(enclosing.name(), enclosing.descriptor());
        if (method != null) {
            program.marker.keep(method, reason);
        }
    }

    /** JMX and RMI call every method of an object's management and remote interfaces. */
    void export(ClassInfo type, Reason reason) {
        if (type.isInterface() && isExported(type)) {
            callAll(type, reason);
        }
        if (type.isSubtypeOf("java/rmi/Remote")) {
            proxy(type, reason);
        }
    }

    private static boolean isExported(ClassInfo type) {
        for (Annotation use : type.data().attributes().annotations()) {
            if (use.type().equals("javax/management/MXBean")) {
                return true;
            }
        }
        return type.name().endsWith("MBean") || type.name().endsWith("MXBean") || type.isSubtypeOf("java/rmi/Remote");
    }

    void manage(ClassInfo type, Reason reason) {
        if (type.isInterface()) {
            proxy(type, reason);
            callAll(type, reason);
        }
    }

    /** Calls an interface's methods, and uses the classes that they take and give as an MXBean's open types are. */
    private void callAll(ClassInfo type, Reason reason) {
        for (Member method : MemberQuery.of(Sort.METHOD, Visibility.PUBLIC).findIn(type, true)) {
            if (!method.isStatic()) {
                program.marker.use(type, method, reason);
                program.typesIn(method.attributes(), method.descriptor()).forEach(data -> useAsOpenType(data, reason));
            }
        }
    }

    private void useAsOpenType(ClassInfo type, Reason reason) {
        if (!openTypes.add(type)) {
            return;
        }
        for (Sort sort : List.of(Sort.CONSTRUCTOR, Sort.METHOD)) {
            for (Member member : MemberQuery.of(sort, Visibility.PUBLIC).findIn(type, true)) {
                program.marker.use(type, member, reason);
                if ((type.isRecord() || member.name().startsWith("get"))
                        && member.descriptor().startsWith("()")) {
                    for (ClassInfo part : program.typesIn(member.attributes(), member.descriptor())) {
                        program.agenda.later(() -> useAsOpenType(part, reason));
                    }
                }
            }
        }
    }
}
