package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.InnerClass;
import dev.winnow.translate.world.World;
import org.objectweb.asm.Opcodes;

/** The flags of a class object, as the runtime's {@code winnow_types.h} numbers them. */
final class ClassFlags {
    private static final int INTERFACE = 1;
    private static final int ABSTRACT = 2;
    private static final int ENUM = 4;
    private static final int ANNOTATION = 8;
    private static final int SYNTHETIC = 16;
    private static final int ANONYMOUS = 32;
    private static final int CLONEABLE = 128;

    private ClassFlags() {}

    static int of(ClassInfo type) {
        int flags = (type.isInterface() ? INTERFACE : 0)
                | (type.has(Opcodes.ACC_ABSTRACT) ? ABSTRACT : 0)
                | (type.has(Opcodes.ACC_ENUM) && "java/lang/Enum".equals(type.superName()) ? ENUM : 0)
                | (type.has(Opcodes.ACC_ANNOTATION) ? ANNOTATION : 0)
                | (type.has(Opcodes.ACC_SYNTHETIC) ? SYNTHETIC : 0)
                | (simpleName(type).isEmpty() ? ANONYMOUS : 0);
        for (ClassInfo supertype : type.supertypes()) {
            flags |= supertype.name().equals(World.CLONEABLE) ? CLONEABLE : 0;
        }
        return flags;
    }

    /** With this many, the runtime finds where the simple name starts within the full one. */
    static int dollarsInSimpleName(ClassInfo type) {
        String name = simpleName(type);
        return name.length() - name.replace("$", "").length();
    }

    /** JVMS 4.7.6: a nested class has an entry among its own inner classes, without a name if it is anonymous. */
    private static String simpleName(ClassInfo type) {
        if (type.name().indexOf('$') >= 0) {
            for (InnerClass inner : InnerClass.listedIn(type.data())) {
                if (inner.name().equals(type.name())) {
                    return inner.simpleName();
                }
            }
        }
        return type.name().substring(type.name().lastIndexOf('/') + 1);
    }
}
