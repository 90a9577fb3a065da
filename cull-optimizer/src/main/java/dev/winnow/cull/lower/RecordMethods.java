package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.InnerClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A record's {@code toString}, {@code hashCode} and {@code equals}, with the results that the JDK gives. */
final class RecordMethods {
    private final MethodVisitor code;
    private final String record;
    private final List<Handle> components = new ArrayList<>();

    private RecordMethods(MethodVisitor code, CallSite site) {
        this.code = code;
        this.record = site.argument(0, Type.class).getInternalName();
        for (int i = 2; i < site.arguments().size(); i++) {
            components.add(site.argument(i, Handle.class));
        }
    }

    static @Nullable SyntheticClass generate(String name, CallSite site) {
        SyntheticClass made = new SyntheticClass(name);
        RecordMethods generator = new RecordMethods(made.entryPoint(site.descriptor()), site);
        if (generator.components.stream().anyMatch(getter -> getter.getTag() != Opcodes.H_GETFIELD)) {
            return null;
        }
        switch (site.name()) {
            case "toString" -> generator.describe(site);
            case "hashCode" -> generator.hash();
            case "equals" -> generator.compare();
            default -> {
                return null;
            }
        }
        return made;
    }

    private void describe(CallSite site) {
        String[] names = site.argument(1, String.class).split(";");
        site.require(names.length >= components.size());
        Concatenations.begin(code);
        Concatenations.appendText(code, simpleName(site.host()) + "[");
        for (int i = 0; i < components.size(); i++) {
            Concatenations.appendText(code, (i == 0 ? "" : ", ") + names[i] + "=");
            Concatenations.appendValue(code, load(0, components.get(i)));
        }
        Concatenations.appendText(code, "]");
        Concatenations.returnString(code);
    }

    private String simpleName(ClassData host) {
        for (InnerClass inner : InnerClass.listedIn(host)) {
            if (inner.name().equals(record) && !inner.simpleName().isEmpty()) {
                return inner.simpleName();
            }
        }
        return record.substring(record.lastIndexOf('/') + 1);
    }

    private void hash() {
        code.visitInsn(Opcodes.ICONST_0);
        for (Handle component : components) {
            code.visitIntInsn(Opcodes.BIPUSH, 31);
            code.visitInsn(Opcodes.IMUL);
            Type type = loadBits(0, component);
            if (type.getSort() == Type.BOOLEAN) {
                // 1231 for true and 1237 for false.
                code.visitIntInsn(Opcodes.BIPUSH, -6);
                code.visitInsn(Opcodes.IMUL);
                code.visitIntInsn(Opcodes.SIPUSH, 1237);
                code.visitInsn(Opcodes.IADD);
            } else if (type.getSort() == Type.LONG) {
                code.visitInsn(Opcodes.DUP2);
                code.visitIntInsn(Opcodes.BIPUSH, 32);
                code.visitInsn(Opcodes.LUSHR);
                code.visitInsn(Opcodes.LXOR);
                code.visitInsn(Opcodes.L2I);
            } else if (!Conversions.isPrimitive(type)) {
                callStatic("java/util/Objects", "hashCode", "(Ljava/lang/Object;)I");
            }
            code.visitInsn(Opcodes.IADD);
        }
        code.visitInsn(Opcodes.IRETURN);
    }

    private void compare() {
        Label same = new Label();
        Label different = new Label();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitJumpInsn(Opcodes.IF_ACMPEQ, same);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitTypeInsn(Opcodes.INSTANCEOF, record);
        code.visitJumpInsn(Opcodes.IFEQ, different);
        for (Handle component : components) {
            loadBits(0, component);
            Type type = loadBits(1, component);
            if (type.getSort() == Type.LONG) {
                code.visitInsn(Opcodes.LCMP);
                code.visitJumpInsn(Opcodes.IFNE, different);
            } else if (Conversions.isPrimitive(type)) {
                code.visitJumpInsn(Opcodes.IF_ICMPNE, different);
            } else {
                callStatic("java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
                code.visitJumpInsn(Opcodes.IFEQ, different);
            }
        }
        code.visitLabel(same);
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(Opcodes.IRETURN);
        code.visitLabel(different);
        code.visitInsn(Opcodes.ICONST_0);
        code.visitInsn(Opcodes.IRETURN);
    }

    private Type load(int slot, Handle component) {
        code.visitVarInsn(Opcodes.ALOAD, slot);
        code.visitFieldInsn(Opcodes.GETFIELD, component.getOwner(), component.getName(), component.getDesc());
        return Type.getType(component.getDesc());
    }

    /** Floating-point components are hashed and compared by their bits, so NaN equals NaN and the zeros differ. */
    private Type loadBits(int slot, Handle component) {
        Type type = load(slot, component);
        if (type.getSort() == Type.FLOAT) {
            callStatic("java/lang/Float", "floatToIntBits", "(F)I");
            return Type.INT_TYPE;
        }
        if (type.getSort() == Type.DOUBLE) {
            callStatic("java/lang/Double", "doubleToLongBits", "(D)J");
            return Type.LONG_TYPE;
        }
        return type;
    }

    private void callStatic(String owner, String name, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    }
}
