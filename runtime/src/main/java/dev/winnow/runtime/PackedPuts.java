package dev.winnow.runtime;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns the hundreds of statements that put two strings into one of the CLDR's static maps into one call. */
final class PackedPuts extends MethodNode {
    static final String CLASSES = "sun/util/cldr/CLDRBaseLocaleDataMetaInfo";

    /** The map, the key, the value, the call, and dropping its result. */
    private static final int PUT_LENGTH = 5;

    private final MethodVisitor writer;

    PackedPuts(int access, String name, String descriptor, MethodVisitor writer) {
        super(Opcodes.ASM9, access, name, descriptor, null, null);
        this.writer = writer;
    }

    static boolean applies(String className, String name) {
        return className.startsWith(CLASSES) && name.equals("<clinit>");
    }

    @Override
    public void visitEnd() {
        List<AbstractInsnNode> code = new ArrayList<>(List.of(instructions.toArray()));
        code.removeIf(instruction -> instruction.getOpcode() < 0);
        if (code.stream().anyMatch(instruction -> instruction.getType() == AbstractInsnNode.JUMP_INSN)) {
            accept(writer);
            return;
        }
        writer.visitCode();
        for (int i = 0; i < code.size(); ) {
            AbstractInsnNode first = code.get(i);
            first.accept(writer);
            List<Object> pairs = new ArrayList<>();
            for (; isPut(code, i, first); i += PUT_LENGTH) {
                pairs.add(new Object[] {((LdcInsnNode) code.get(i + 1)).cst, ((LdcInsnNode) code.get(i + 2)).cst});
            }
            if (pairs.isEmpty()) {
                i++;
            } else {
                LongText.push(writer, PackedContents.text(pairs.toArray(new Object[0][])));
                writer.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        PackedContents.READER,
                        "putAll",
                        "(Ljava/util/Map;Ljava/lang/String;)V",
                        false);
            }
        }
        writer.visitMaxs(maxStack, maxLocals);
        writer.visitEnd();
    }

    private static boolean isPut(List<AbstractInsnNode> code, int start, AbstractInsnNode map) {
        return start + PUT_LENGTH <= code.size()
                && map instanceof FieldInsnNode wanted
                && code.get(start) instanceof FieldInsnNode field
                && field.getOpcode() == Opcodes.GETSTATIC
                && field.name.equals(wanted.name)
                && code.get(start + 1) instanceof LdcInsnNode
                && code.get(start + 2) instanceof LdcInsnNode
                && code.get(start + 3) instanceof MethodInsnNode call
                && call.name.equals("put")
                && code.get(start + 4).getOpcode() == Opcodes.POP;
    }
}
