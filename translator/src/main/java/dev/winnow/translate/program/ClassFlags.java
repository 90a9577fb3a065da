package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.InnerClass;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.runtime.Contract;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The flags of a class object. */
final class ClassFlags {
    private ClassFlags() {}

    static int of(ClassInfo type) {
        InnerClass nested = ownEntry(type);
        int modifiers = nested == null ? type.access() : nested.access();
        return modifiers & Contract.MODIFIERS & ~Opcodes.ACC_SUPER
                | (simpleName(type).isEmpty() ? Contract.ANONYMOUS : 0)
                | (type.origin() == ClassInfo.Origin.SYNTHETIC ? Contract.HIDDEN : 0)
                | (type.isOfPlatform() ? Contract.OF_LIBRARY : 0)
                | (isComparableToItself(type) ? Contract.SELF_COMPARABLE : 0);
    }

    /** What making an instance, or initializing the class by its name, has to know. */
    static int forReflection(World world, JavaType type) {
        ClassInfo info = type.info();
        MethodInfo constructor = info.method("<init>", "()V");
        boolean lacksInitializer = !world.reachability().isInitialized(info)
                && (info.isInterface() ? List.of(info) : info.supertypes())
                        .stream()
                                .anyMatch(each -> each.isInterface() == info.isInterface()
                                        && !world.reachability().isInitialized(each)
                                        && each.method("<clinit>", "()V") != null);
        return (constructor == null
                        ? 0
                        : Contract.HAS_CONSTRUCTOR | (constructor.access() & 7) << Contract.CONSTRUCTOR_ACCESS_SHIFT)
                | (lacksInitializer ? Contract.LACKS_INITIALIZER : 0)
                | (world.loading().failure(type) != null ? Contract.UNLOADABLE : 0)
                | (info.isRecord() && info.data().attributes().has("Record") ? Contract.RECORD : 0);
    }

    private static boolean isComparableToItself(ClassInfo type) {
        String signature = type.data().attributes().text("Signature");
        return signature != null && signature.contains(";Ljava/lang/Comparable<L" + type.name() + ";>;");
    }

    /** An array is as visible as its elements, and comes from where they do. */
    static int ofArray(JavaType type) {
        JavaType element = type.element();
        int inherited = element == null ? Opcodes.ACC_PUBLIC | Contract.OF_LIBRARY : of(element.info());
        return inherited & Contract.OF_ELEMENTS | Opcodes.ACC_FINAL | Contract.ABSTRACT;
    }

    /** With this many, the runtime finds where the simple name starts within the full one. */
    static int dollarsInSimpleName(ClassInfo type) {
        String name = simpleName(type);
        return name.length() - name.replace("$", "").length();
    }

    private static String simpleName(ClassInfo type) {
        InnerClass nested = ownEntry(type);
        return nested != null
                ? nested.simpleName()
                : type.name().substring(type.name().lastIndexOf('/') + 1);
    }

    /** JVMS 4.7.6: a nested class has an entry among its own inner classes, without a name if it is anonymous. */
    private static @Nullable InnerClass ownEntry(ClassInfo type) {
        if (type.name().indexOf('$') >= 0) {
            for (InnerClass inner : InnerClass.listedIn(type.data())) {
                if (inner.name().equals(type.name())) {
                    return inner;
                }
            }
        }
        return null;
    }
}
