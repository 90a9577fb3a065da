package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A declared method, constructor or static initializer. */
public final class MethodInfo extends Member {

    MethodInfo(ClassInfo owner, int index, int access, String name, String descriptor, Attributes attributes) {
        super(owner, index, access, name, descriptor, attributes);
    }

    public boolean isAbstract() {
        return (access() & Opcodes.ACC_ABSTRACT) != 0;
    }

    public boolean isNative() {
        return (access() & Opcodes.ACC_NATIVE) != 0;
    }

    public boolean hasBody() {
        return !isAbstract() && !isNative();
    }

    public boolean isConstructor() {
        return name().equals("<init>");
    }

    /** Whether the method takes part in overriding. */
    public boolean isVirtual() {
        return (access() & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0 && !name().startsWith("<");
    }

    /** Such as {@code com.foo.Bar.add(int, java.lang.String)}. */
    @Override
    public String toString() {
        List<String> parameters = new ArrayList<>();
        for (Type parameter : Type.getArgumentTypes(descriptor())) {
            parameters.add(parameter.getClassName());
        }
        return owner() + "." + name() + "(" + String.join(", ", parameters) + ")";
    }
}
