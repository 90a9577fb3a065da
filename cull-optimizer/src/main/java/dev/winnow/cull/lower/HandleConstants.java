package dev.winnow.cull.lower;

import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** A constant that is a method type or a method handle, as the look-up that it stands for (JVMS 5.4.3.5). */
final class HandleConstants {
    private static final Type LOOKUP = Type.getObjectType("java/lang/invoke/MethodHandles$Lookup");
    private static final String VALUE = "value";

    /** By the kind of reference, from 1. */
    private static final List<String> FINDERS = List.of(
            "Getter",
            "StaticGetter",
            "Setter",
            "StaticSetter",
            "Virtual",
            "Static",
            "Special",
            "Constructor",
            "Virtual");

    /** {@code Lookup.lookupModes} of a class's own look-up. */
    private static final int ALL_RIGHTS = 0x5f;

    private HandleConstants() {}

    static String descriptorOf(Object constant) {
        return "()Ljava/lang/invoke/" + (constant instanceof Handle ? "MethodHandle;" : "MethodType;");
    }

    static byte[] generate(String name, String host, Object constant) {
        String descriptor = descriptorOf(constant);
        Type result = Type.getReturnType(descriptor);
        Type holder = Type.getObjectType(name);
        SyntheticClass made = new SyntheticClass(name);
        made.field(Opcodes.ACC_STATIC | Opcodes.ACC_VOLATILE, VALUE, result.getDescriptor());
        GeneratorAdapter code = new GeneratorAdapter(
                made.entryPoint(descriptor), Opcodes.ACC_STATIC, SyntheticClass.ENTRY_POINT, descriptor);
        Label known = code.newLabel();
        code.getStatic(holder, VALUE, result);
        code.ifNonNull(known);
        if (constant instanceof Handle handle) {
            find(code, Type.getObjectType(host), handle);
        } else {
            Conversions.pushMethodType(code, (Type) constant);
        }
        code.putStatic(holder, VALUE, result);
        code.mark(known);
        code.getStatic(holder, VALUE, result);
        code.returnValue();
        return made.finish();
    }

    private static void find(GeneratorAdapter code, Type host, Handle handle) {
        code.newInstance(LOOKUP);
        code.dup();
        code.push(host);
        code.push((String) null);
        code.push(ALL_RIGHTS);
        code.invokeConstructor(LOOKUP, Method.getMethod("void <init>(Class, Class, int)"));
        StringBuilder parameters = new StringBuilder("Class");
        code.push(Type.getObjectType(handle.getOwner()));
        if (handle.getTag() != Opcodes.H_NEWINVOKESPECIAL) {
            code.push(handle.getName());
            parameters.append(", String");
        }
        if (handle.getTag() <= Opcodes.H_PUTSTATIC) {
            code.push(Type.getType(handle.getDesc()));
            parameters.append(", Class");
        } else {
            Conversions.pushMethodType(code, Type.getMethodType(handle.getDesc()));
            parameters.append(", java.lang.invoke.MethodType");
        }
        if (handle.getTag() == Opcodes.H_INVOKESPECIAL) {
            code.push(host);
            parameters.append(", Class");
        }
        String finder = "find" + FINDERS.get(handle.getTag() - 1);
        code.invokeVirtual(
                LOOKUP, Method.getMethod("java.lang.invoke.MethodHandle " + finder + "(" + parameters + ")"));
    }
}
