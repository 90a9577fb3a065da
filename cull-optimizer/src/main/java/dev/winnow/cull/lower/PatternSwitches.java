package dev.winnow.cull.lower;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Pattern switches, as {@code SwitchBootstraps} specifies them: the index of the first label that matches, from a
 * restart index on; -1 for null, and the number of labels if none matches.
 */
public final class PatternSwitches {
    private PatternSwitches() {}

    /** The enums whose constants the labels name. The JDK finds those constants by reflection. */
    public static List<String> enumsNamed(CallSite site) {
        return site.arguments().stream()
                .flatMap(label -> Stream.ofNullable(EnumConstant.of(site, label)))
                .map(EnumConstant::type)
                .toList();
    }

    private static Type selector(CallSite site) {
        site.require(site.descriptor().endsWith("I)I") && Type.getArgumentCount(site.descriptor()) == 2);
        return Type.getArgumentTypes(site.descriptor())[0];
    }

    static @Nullable SyntheticClass generate(String name, CallSite site) {
        Type selector = selector(site);
        if (Conversions.isPrimitive(selector)) {
            return overPrimitive(name, site, selector);
        }
        SyntheticClass made = new SyntheticClass(name);
        MethodVisitor code = made.entryPoint(site.descriptor());
        Label notNull = new Label();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitJumpInsn(Opcodes.IFNONNULL, notNull);
        returnIndex(code, -1);
        code.visitLabel(notNull);
        List<Object> labels = site.arguments();
        for (int i = 0; i < labels.size(); i++) {
            Label noMatch = new Label();
            code.visitVarInsn(Opcodes.ILOAD, 1);
            code.visitLdcInsn(i);
            code.visitJumpInsn(Opcodes.IF_ICMPGT, noMatch);
            if (!test(code, site, labels.get(i), noMatch)) {
                return null;
            }
            returnIndex(code, i);
            code.visitLabel(noMatch);
        }
        returnIndex(code, labels.size());
        return made;
    }

    /**
     * From release 23 on, javac switches over a primitive component that several record patterns share. Each label is
     * then the component's own type, so the one at the restart index matches. Only preview features use other labels.
     */
    private static @Nullable SyntheticClass overPrimitive(String name, CallSite site, Type selector) {
        for (Object label : site.arguments()) {
            if (!(label instanceof ConstantDynamic type
                    && type.getBootstrapMethod().getName().equals("primitiveClass")
                    && type.getName().equals(selector.getDescriptor()))) {
                return null;
            }
        }
        SyntheticClass made = new SyntheticClass(name);
        MethodVisitor code = made.entryPoint(site.descriptor());
        code.visitVarInsn(Opcodes.ILOAD, selector.getSize());
        code.visitInsn(Opcodes.IRETURN);
        return made;
    }

    /** False if the label is of a kind that only preview features use. */
    private static boolean test(MethodVisitor code, CallSite site, Object label, Label noMatch) {
        EnumConstant constant = EnumConstant.of(site, label);
        if (constant != null) {
            loadIfInstance(code, constant.type(), noMatch);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/Enum", "name", "()Ljava/lang/String;", false);
            testEquals(code, constant.name(), noMatch);
        } else if (label instanceof Type type) {
            testInstance(code, type.getInternalName(), noMatch);
        } else if (label instanceof String text) {
            loadIfInstance(code, "java/lang/String", noMatch);
            testEquals(code, text, noMatch);
        } else if (label instanceof Integer number) {
            testNumber(code, number, noMatch);
        } else {
            return false;
        }
        return true;
    }

    private static void testNumber(MethodVisitor code, Integer number, Label noMatch) {
        Label notCharacter = new Label();
        Label unboxed = new Label();
        loadIfInstance(code, "java/lang/Character", notCharacter);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/Character", "charValue", "()C", false);
        code.visitJumpInsn(Opcodes.GOTO, unboxed);
        code.visitLabel(notCharacter);
        loadIfInstance(code, "java/lang/Number", noMatch);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/Number", "intValue", "()I", false);
        code.visitLabel(unboxed);
        code.visitLdcInsn(number);
        code.visitJumpInsn(Opcodes.IF_ICMPNE, noMatch);
    }

    private static void testInstance(MethodVisitor code, String type, Label noMatch) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitTypeInsn(Opcodes.INSTANCEOF, type);
        code.visitJumpInsn(Opcodes.IFEQ, noMatch);
    }

    private static void loadIfInstance(MethodVisitor code, String type, Label noMatch) {
        testInstance(code, type, noMatch);
        code.visitVarInsn(Opcodes.ALOAD, 0);
    }

    private static void testEquals(MethodVisitor code, String text, Label noMatch) {
        code.visitLdcInsn(text);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
        code.visitJumpInsn(Opcodes.IFEQ, noMatch);
    }

    private static void returnIndex(MethodVisitor code, int index) {
        code.visitLdcInsn(index);
        code.visitInsn(Opcodes.IRETURN);
    }

    private static @Nullable Object argument(ConstantDynamic constant, int index) {
        return index < constant.getBootstrapMethodArgumentCount() ? constant.getBootstrapMethodArgument(index) : null;
    }

    private record EnumConstant(String type, String name) {
        /** A label names a constant by a string in {@code enumSwitch}, or by {@code EnumDesc.of(ClassDesc.of(..), ..)}. */
        static @Nullable EnumConstant of(CallSite site, Object label) {
            if (label instanceof String name && site.bootstrap().getName().equals("enumSwitch")) {
                return new EnumConstant(selector(site).getInternalName(), name);
            }
            if (label instanceof ConstantDynamic description
                    && description.getDescriptor().equals("Ljava/lang/Enum$EnumDesc;")
                    && argument(description, 1) instanceof ConstantDynamic type
                    && argument(type, 1) instanceof String className
                    && argument(description, 2) instanceof String name) {
                return new EnumConstant(className.replace('.', '/'), name);
            }
            return null;
        }
    }
}
