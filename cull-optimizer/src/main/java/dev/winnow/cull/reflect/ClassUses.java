package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.InnerClass;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.Opcodes;

/** What the JDK does with a whole class that it is given, apart from looking up members. */
final class ClassUses {
    private final Scope scope;
    private final Exposure exposure;
    private final Set<String> guessed = new HashSet<>();
    private final Set<ClassInfo> proxied = new HashSet<>();
    private final Set<ClassInfo> openTypes = new HashSet<>();

    ClassUses(Scope scope, Exposure exposure) {
        this.scope = scope;
        this.exposure = exposure;
    }

    /** Applies the action to the class, or to each of the candidates if it is unknown. */
    void apply(Site site, Traced value, Feed<ClassInfo> candidates, BiConsumer<ClassInfo, Reason> action) {
        if (value.kind() == Traced.Kind.CLASS) {
            ClassInfo type = scope.graph().findInProgram(value.text());
            if (type != null) {
                action.accept(type, site.uses());
            }
        } else if (guessed.add(site.call())) {
            Reason reason = site.mayUse();
            candidates.forEach(type -> action.accept(type, reason));
        }
    }

    /**
     * The proxy has instances of the interface, and may run its default methods. Its handler may pass a call on to any
     * instance of the interface that declares the method.
     */
    void proxy(ClassInfo type, Reason reason) {
        if (type.isInterface() && !type.has(Opcodes.ACC_ANNOTATION)) {
            scope.marker().instantiate(type, reason);
            for (ClassInfo receiver : type.supertypes()) {
                if (proxied.add(receiver)) {
                    scope.inheritedCalls(receiver).forEach(method -> scope.use(method.owner(), method, reason));
                }
            }
        }
    }

    /** An object is made without any constructor. */
    void allocate(ClassInfo type, Reason reason) {
        if (type.isConcrete()) {
            scope.marker().instantiate(type, reason);
        }
    }

    /** A fork-join pool makes an exception anew for the thread that waits for it. */
    void rethrow(ClassInfo type, Reason reason) {
        for (String descriptor : Scope.isSubtype(type, "java/lang/Throwable")
                ? List.of("()V", "(Ljava/lang/Throwable;)V")
                : List.<String>of()) {
            MethodInfo constructor = type.method("<init>", descriptor);
            if (constructor != null && constructor.has(Opcodes.ACC_PUBLIC)) {
                scope.use(type, constructor, reason);
            }
        }
    }

    void listMemberClasses(ClassInfo outer, Reason reason) {
        for (ClassInfo type : outer.supertypes()) {
            if (type.isOpaque()) {
                continue;
            }
            for (InnerClass inner : InnerClass.listedIn(type.data())) {
                if (type.name().equals(inner.outerName())) {
                    hand(inner.name(), outer, reason);
                }
            }
        }
    }

    /** @param attribute one that is a table of classes */
    void listClasses(ClassInfo type, String attribute, Reason reason) {
        type.data().attributes().classNames(attribute).forEach(name -> hand(name, type, reason));
    }

    /** Kotlin lists the subclasses of a sealed class in its metadata, among all other classes that it mentions. */
    void listSealedSubclasses(ClassInfo type, Reason reason) {
        for (Annotation use : Annotations.visible(type.data().attributes())) {
            for (String text : use.type().equals("kotlin/Metadata") ? use.strings() : List.<String>of()) {
                ClassInfo named = text.startsWith("L") && text.endsWith(";")
                        ? scope.graph().findInProgram(text.substring(1, text.length() - 1))
                        : null;
                if (named != null && named.directSupertypes().contains(type)) {
                    hand(named.name(), type, reason);
                }
            }
        }
    }

    void listEnclosingClasses(ClassInfo inner, Reason reason) {
        for (int end = inner.name().indexOf('$'); end >= 0; end = inner.name().indexOf('$', end + 1)) {
            hand(inner.name().substring(0, end), inner, reason);
        }
    }

    private void hand(String name, ClassInfo holder, Reason reason) {
        ClassInfo type = scope.graph().findInProgram(name);
        if (type != null) {
            scope.marker().keep(type, reason);
            exposure.add(type, holder);
        }
    }

    void keepEnclosingMethod(ClassInfo type, Reason reason) {
        ClassData.EnclosingMethod enclosing = type.data().enclosingMethod();
        if (enclosing == null) {
            return;
        }
        ClassInfo outer = scope.graph().findInProgram(enclosing.owner());
        MethodInfo method = outer == null ? null : outer.method(enclosing.name(), enclosing.descriptor());
        if (method != null) {
            scope.marker().keep(method, reason);
        }
    }

    /** JMX and RMI call every method of an object's management and remote interfaces. */
    void export(ClassInfo type, Reason reason) {
        for (ClassInfo supertype : type.supertypes()) {
            if (supertype.isInterface() && isExported(supertype)) {
                callAll(supertype, reason);
            }
        }
    }

    private static boolean isExported(ClassInfo type) {
        for (Annotation use : Annotations.visible(type.data().attributes())) {
            if (use.type().equals("javax/management/MXBean")) {
                return true;
            }
        }
        return type.name().endsWith("MBean")
                || type.name().endsWith("MXBean")
                || Scope.isSubtype(type, "java/rmi/Remote");
    }

    /** Calls an interface's methods, and uses the classes that they take and give as an MXBean's open types are. */
    void callAll(ClassInfo type, Reason reason) {
        for (ClassInfo declaring : type.supertypes()) {
            if (declaring.isOpaque()) {
                continue;
            }
            for (MethodInfo method : declaring.methods()) {
                if (method.isVirtual()) {
                    scope.use(type, method, reason);
                    for (ClassInfo data : exposure.typesIn(method.attributes(), method.descriptor())) {
                        useAsOpenType(data, reason);
                    }
                }
            }
        }
    }

    private void useAsOpenType(ClassInfo type, Reason reason) {
        if (!openTypes.add(type)) {
            return;
        }
        for (Member member :
                Lookup.of(Lookup.Kind.CONSTRUCTOR, Lookup.Visibility.PUBLIC).findIn(type, false)) {
            scope.use(type, member, reason);
        }
        for (Member member :
                Lookup.of(Lookup.Kind.METHOD, Lookup.Visibility.PUBLIC).findIn(type, true)) {
            scope.use(type, member, reason);
            boolean isGetter =
                    member.name().startsWith("get") && member.descriptor().startsWith("()");
            for (ClassInfo part :
                    isGetter ? exposure.typesIn(member.attributes(), member.descriptor()) : List.<ClassInfo>of()) {
                scope.agenda().later(() -> useAsOpenType(part, reason));
            }
        }
    }
}
