package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassGraph;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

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
