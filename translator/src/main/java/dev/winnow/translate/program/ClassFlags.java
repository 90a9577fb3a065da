package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.InnerClass;
import dev.winnow.runtime.Contract;
import dev.winnow.translate.world.World;
import org.objectweb.asm.Opcodes;

/** The flags of a class object. */
final class ClassFlags {
    private ClassFlags() {}

    static int of(ClassInfo type) {
        int flags = (type.isInterface() ? Contract.INTERFACE : 0)
                | (type.has(Opcodes.ACC_ABSTRACT) ? Contract.ABSTRACT : 0)
                | (type.has(Opcodes.ACC_ENUM) && "java/lang/Enum".equals(type.superName()) ? Contract.ENUM : 0)
                | (type.has(Opcodes.ACC_ANNOTATION) ? Contract.ANNOTATION : 0)
                | (type.has(Opcodes.ACC_SYNTHETIC) ? Contract.SYNTHETIC : 0)
                | (simpleName(type).isEmpty() ? Contract.ANONYMOUS : 0);
        for (ClassInfo supertype : type.supertypes()) {
            flags |= supertype.name().equals(World.CLONEABLE) ? Contract.CLONEABLE : 0;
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
