package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassGraph;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.commons.Method;

/** The casts, boxing and widening that {@code LambdaMetafactory} applies to arguments and results. */
public final class Conversions {
    /** In the order of {@link Type#getSort}, from {@code BOOLEAN}. */
    private static final List<String> BOXES = List.of(
            "java/lang/Boolean",
            "java/lang/Character",
            "java/lang/Byte",
            "java/lang/Short",
            "java/lang/Integer",
            "java/lang/Float",
            "java/lang/Long",
            "java/lang/Double");

    private static final String PRIMITIVES = "ZCBSIFJD";

    private Conversions() {}

    public static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    public static void convert(MethodVisitor code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            widen(code, from, to);
        } else if (isPrimitive(from)) {
            Type boxed = primitiveOf(to, from);
            widen(code, from, boxed);
            String descriptor = "(" + boxed.getDescriptor() + ")L" + boxOf(boxed) + ";";
            code.visitMethodInsn(Opcodes.INVOKESTATIC, boxOf(boxed), "valueOf", descriptor, false);
        } else if (isPrimitive(to)) {
            unbox(code, from, to);
        } else if (!to.getInternalName().equals(ClassGraph.OBJECT)) {
            code.visitTypeInsn(Opcodes.CHECKCAST, to.getInternalName());
        }
    }

    /** Turns the object on the stack into the method's result. A primitive has to be in its own box. */
    public static void unboxResult(GeneratorAdapter code) {
        Type result = code.getReturnType();
        if (result.getSort() != Type.VOID) {
            Type box = isPrimitive(result) ? Type.getObjectType(boxOf(result)) : result;
            convert(code, Type.getType(Object.class), box);
            convert(code, box, result);
        }
    }

    /** Pushes the {@code MethodType}. */
    public static void pushMethodType(GeneratorAdapter code, Type method) {
        Type[] parameters = method.getArgumentTypes();
        code.push(method.getReturnType());
        code.push(parameters.length);
        code.newArray(Type.getType(Class.class));
        for (int i = 0; i < parameters.length; i++) {
            code.dup();
            code.push(i);
            code.push(parameters[i]);
            code.arrayStore(Type.getType(Class.class));
        }
        code.invokeStatic(
                Type.getObjectType("java/lang/invoke/MethodType"),
                Method.getMethod("java.lang.invoke.MethodType methodType(Class, Class[])"));
    }

    /** Pushes an array of the method's arguments from that index on, each boxed. */
    public static void pushArguments(GeneratorAdapter code, int first) {
        Type object = Type.getType(Object.class);
        Type[] parameters = code.getArgumentTypes();
        code.push(parameters.length - first);
        code.newArray(object);
        for (int i = first; i < parameters.length; i++) {
            code.dup();
            code.push(i - first);
            code.loadArg(i);
            convert(code, parameters[i], object);
            code.arrayStore(object);
        }
    }

    private static void unbox(MethodVisitor code, Type from, Type to) {
        Type unboxed = primitiveOf(from, to);
        String box = boxOf(unboxed);
        if (!from.getInternalName().equals(box)) {
            box = unboxed.getSort() >= Type.BYTE ? "java/lang/Number" : box;
            code.visitTypeInsn(Opcodes.CHECKCAST, box);
        }
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL, box, unboxed.getClassName() + "Value", "()" + unboxed.getDescriptor(), false);
        widen(code, unboxed, to);
    }

    private static void widen(MethodVisitor code, Type from, Type to) {
        if (to.getSort() > Type.INT) {
            new InstructionAdapter(code).cast(from, to);
        }
    }

    private static String boxOf(Type primitive) {
        return BOXES.get(primitive.getSort() - Type.BOOLEAN);
    }

    private static Type primitiveOf(Type reference, Type ifNoBox) {
        int index = BOXES.indexOf(reference.getInternalName());
        return index < 0 ? ifNoBox : Type.getType(PRIMITIVES.substring(index, index + 1));
    }
}
