package dev.winnow.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns the code that fills a bundle's arrays into one text, a tenth of its size in C. {@code jdk.internal.data.Packed}
 * reads the text and describes it. Code that does anything else stays as it is.
 */
final class PackedContents extends MethodNode {
    private final MethodVisitor writer;
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final StringBuilder text = new StringBuilder();

    PackedContents(int access, String name, String descriptor, MethodVisitor writer) {
        super(Opcodes.ASM9, access, name, descriptor, null, null);
        this.writer = writer;
    }

    static boolean isBundle(String className) {
        return className.startsWith("sun/text/resources/") || className.startsWith("sun/util/resources/");
    }

    static boolean applies(String name, String descriptor) {
        return name.equals("getContents") && descriptor.equals("()[[Ljava/lang/Object;");
    }

    @Override
    public void visitEnd() {
        Object contents = evaluate();
        if (contents == null) {
            accept(writer);
            return;
        }
        write(contents);
        writer.visitCode();
        LongText.push(writer, text.toString());
        writer.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                "jdk/internal/data/Packed",
                "contents",
                "(Ljava/lang/String;)[[Ljava/lang/Object;",
                false);
        writer.visitInsn(Opcodes.ARETURN);
        writer.visitMaxs(LongText.MAX_STACK, 1);
        writer.visitEnd();
    }

    private @Nullable Object evaluate() {
        Deque<Object> stack = new ArrayDeque<>();
        Object[] locals = new Object[maxLocals];
        for (AbstractInsnNode instruction : instructions) {
            int opcode = instruction.getOpcode();
            switch (opcode) {
                case -1 -> {}
                case Opcodes.LDC -> stack.push(((LdcInsnNode) instruction).cst);
                case Opcodes.BIPUSH, Opcodes.SIPUSH -> stack.push(((IntInsnNode) instruction).operand);
                case Opcodes.DUP -> stack.push(stack.element());
                case Opcodes.ASTORE -> locals[((VarInsnNode) instruction).var] = stack.pop();
                case Opcodes.ALOAD -> stack.push(locals[((VarInsnNode) instruction).var]);
                case Opcodes.ANEWARRAY ->
                    stack.push(newArray(((TypeInsnNode) instruction).desc, (Integer) stack.pop()));
                case Opcodes.AASTORE -> {
                    Object value = stack.pop();
                    int index = (Integer) stack.pop();
                    ((Object[]) stack.pop())[index] = value;
                }
                case Opcodes.ARETURN -> {
                    return stack.pop();
                }
                default -> {
                    if (opcode < Opcodes.ICONST_0 || opcode > Opcodes.ICONST_5) {
                        return null;
                    }
                    stack.push(opcode - Opcodes.ICONST_0);
                }
            }
        }
        return null;
    }

    private static Object[] newArray(String element, int length) {
        return switch (element) {
            case "java/lang/String" -> new String[length];
            case "java/lang/Object" -> new Object[length];
            case "[Ljava/lang/String;" -> new String[length][];
            default -> new Object[length][];
        };
    }

    private void write(Object value) {
        Integer earlier = numbers.putIfAbsent(value, numbers.size());
        if (earlier != null) {
            mark('=', earlier);
        } else if (value instanceof Object[] array) {
            mark(array instanceof String[] ? '[' : array instanceof Object[][] ? '#' : '{', array.length);
            for (Object element : array) {
                write(element);
            }
        } else {
            mark('$', ((String) value).length());
            text.append(value);
        }
    }

    private void mark(char kind, int number) {
        text.append(kind).append((char) (' ' + number));
    }
}
