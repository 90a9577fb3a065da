package dev.winnow.cull.lower;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** String concatenation, as {@code StringConcatFactory} specifies it. */
final class Concatenations {
    private static final String BUILDER = "java/lang/StringBuilder";
    private static final char ARGUMENT = '\1';
    private static final char CONSTANT = '\2';

    private Concatenations() {}

    static SyntheticClass generate(String name, CallSite site) {
        SyntheticClass made = new SyntheticClass(name);
        MethodVisitor code = made.entryPoint(site.descriptor());
        Type[] parameters = Type.getArgumentTypes(site.descriptor());
        String recipe = site.arguments().isEmpty()
                ? String.valueOf(ARGUMENT).repeat(parameters.length)
                : site.argument(0, String.class);
        begin(code);
        int parameter = 0;
        int slot = 0;
        int constant = 1;
        int textStart = 0;
        for (int i = 0; i < recipe.length(); i++) {
            char tag = recipe.charAt(i);
            if (tag == ARGUMENT || tag == CONSTANT) {
                appendText(code, recipe.substring(textStart, i));
                textStart = i + 1;
            }
            if (tag == ARGUMENT) {
                site.require(parameter < parameters.length);
                Type type = parameters[parameter++];
                code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
                slot += type.getSize();
                appendValue(code, type);
            } else if (tag == CONSTANT) {
                appendText(code, String.valueOf(site.argument(constant++, Object.class)));
            }
        }
        appendText(code, recipe.substring(textStart));
        returnString(code);
        return made;
    }

    static void begin(MethodVisitor code) {
        code.visitTypeInsn(Opcodes.NEW, BUILDER);
        code.visitInsn(Opcodes.DUP);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, BUILDER, "<init>", "()V", false);
    }

    static void appendText(MethodVisitor code, String text) {
        if (!text.isEmpty()) {
            code.visitLdcInsn(text);
            appendValue(code, Type.getObjectType("java/lang/String"));
        }
    }

    static void appendValue(MethodVisitor code, Type type) {
        String parameter =
                switch (type.getSort()) {
                    case Type.BYTE, Type.SHORT -> "I";
                    case Type.ARRAY, Type.OBJECT ->
                        type.getInternalName().equals("java/lang/String") ? type.getDescriptor() : "Ljava/lang/Object;";
                    default -> type.getDescriptor();
                };
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, BUILDER, "append", "(" + parameter + ")L" + BUILDER + ";", false);
    }

    static void returnString(MethodVisitor code) {
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, BUILDER, "toString", "()Ljava/lang/String;", false);
        code.visitInsn(Opcodes.ARETURN);
    }
}
