package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.Conversions;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** The code that stands for a call of a {@code MethodHandle}. {@code MethodHandlePatch} has what it calls. */
final class InvokeBridges {
    private static final Type HANDLE = Type.getObjectType("java/lang/invoke/MethodHandle");
    private static final Type METHOD_TYPE = Type.getObjectType("java/lang/invoke/MethodType");
    private static final Type OBJECT = Type.getType(Object.class);

    /** The static field that keeps the call's type, once it has been made. */
    private static final String TYPE = "type";

    private InvokeBridges() {}

    static byte[] write(String className, MethodInfo polymorphic, String descriptor) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
        writer.visit(Opcodes.V1_5, access, className, null, OBJECT.getInternalName(), null);
        writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_VOLATILE, TYPE, METHOD_TYPE.getDescriptor(), null, null);
        Method call = new Method("call", "(" + HANDLE + descriptor.substring(1));
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, call, null, null, writer);
        Type bridge = Type.getObjectType(className);
        Label known = code.newLabel();
        code.getStatic(bridge, TYPE, METHOD_TYPE);
        code.ifNonNull(known);
        Conversions.pushMethodType(code, Type.getMethodType(descriptor));
        code.putStatic(bridge, TYPE, METHOD_TYPE);
        code.mark(known);

        code.loadArg(0);
        code.getStatic(bridge, TYPE, METHOD_TYPE);
        code.push(polymorphic.name().equals("invokeExact"));
        Conversions.pushArguments(code, 1);
        code.invokeVirtual(HANDLE, Method.getMethod("Object invokeAs(java.lang.invoke.MethodType, boolean, Object[])"));
        Conversions.unboxResult(code);
        code.returnValue();
        code.endMethod();
        return writer.toByteArray();
    }
}
