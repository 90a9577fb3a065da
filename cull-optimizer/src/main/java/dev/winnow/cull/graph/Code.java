package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** A method's {@code Code} attribute (JVMS 4.7.3). Positions named {@code pc} count from its first instruction. */
public final class Code {
    /* The opcodes that ASM folds into others, and so does not name. */
    public static final int LDC_W = 19;
    public static final int LDC2_W = 20;
    public static final int ILOAD_0 = 26;
    public static final int ALOAD_3 = 45;
    public static final int ISTORE_0 = 59;
    public static final int ASTORE_3 = 78;
    public static final int WIDE = 196;
    public static final int GOTO_W = 200;
    public static final int JSR_W = 201;

    /** Each opcode's length in bytes, sixteen to a row; 0 where it depends on the operands. */
    private static final String LENGTHS = "1111111111111111"
            + "2323322222111111"
            + "1111111111111111"
            + "1111112222211111"
            + "1111111111111111"
            + "1111111111111111"
            + "1111111111111111"
            + "1111111111111111"
            + "1111311111111111"
            + "1111111113333333"
            + "3333333332001111"
            + "1133333335532311"
            + "3311043355";

    private static final int MAX_LENGTH = 65535;

    /** Two counts follow the code, so even a last instruction that is cut short has its first operands in the file. */
    private static final int TRAILER = 4;

    private static final int OBJECT_VARIABLE = 7;
    private static final int UNINITIALIZED_VARIABLE = 8;

    private final ClassData data;
    private final byte[] bytes;
    private final int offset;
    private final int start;
    private final int length;

    Code(ClassData data, int offset) {
        this.data = data;
        this.bytes = data.bytes();
        this.offset = offset;
        this.start = offset + 8;
        this.length = data.s4(offset + 4);
        if (length <= 0 || length > MAX_LENGTH || length > bytes.length - start - TRAILER) {
            throw data.malformed("a method's code is " + length + " bytes long");
        }
    }

    public ClassData data() {
        return data;
    }

    public int maxStack() {
        return data.u2(offset);
    }

    public int maxLocals() {
        return data.u2(offset + 2);
    }

    public int length() {
        return length;
    }

    /** Whether the other has the same instructions and handlers, given the same constant pool. */
    public boolean isSameAs(Code other) {
        int end = attributes().offset;
        return Arrays.equals(data.bytes(), offset, end, other.data.bytes(), other.offset, other.attributes().offset);
    }

    public int u1(int pc) {
        return bytes[start + pc] & 0xFF;
    }

    public int u2(int pc) {
        return data.u2(start + pc);
    }

    public int s4(int pc) {
        return data.s4(start + pc);
    }

    /** The position of the instruction after the one at {@code pc}. */
    public int next(int pc) {
        int opcode = u1(pc);
        if (opcode >= LENGTHS.length()) {
            throw data.malformed("it has the unknown opcode " + opcode);
        }
        int fixed = LENGTHS.charAt(opcode) - '0';
        if (fixed != 0) {
            return pc + fixed;
        }
        if (opcode == WIDE) {
            return pc + (u1(pc + 1) == Opcodes.IINC ? 6 : 4);
        }
        return switchOperands(pc) + (opcode == Opcodes.TABLESWITCH ? 12 + 4 * cases(pc) : 8 + 8 * cases(pc));
    }

    /** Whether the instruction has one target, which {@link #jumpTarget} gives. */
    public static boolean isJump(int opcode) {
        return opcode >= Opcodes.IFEQ && opcode <= Opcodes.JSR || opcode >= Opcodes.IFNULL;
    }

    public int jumpTarget(int pc) {
        return pc + (u1(pc) >= GOTO_W ? s4(pc + 1) : (short) u2(pc + 1));
    }

    /** The number of cases of the switch at {@code pc}, without its default. */
    public int cases(int pc) {
        int operands = switchOperands(pc);
        long cases = u1(pc) == Opcodes.TABLESWITCH ? 1L + s4(operands + 8) - s4(operands + 4) : s4(operands + 4);
        if (cases < 0 || cases > length) {
            throw data.malformed("a switch has " + cases + " cases");
        }
        return (int) cases;
    }

    public int caseKey(int pc, int index) {
        int operands = switchOperands(pc);
        return u1(pc) == Opcodes.TABLESWITCH ? s4(operands + 4) + index : s4(operands + 8 + 8 * index);
    }

    public int caseTarget(int pc, int index) {
        return pc + s4(switchOperands(pc) + 12 + (u1(pc) == Opcodes.TABLESWITCH ? 4 : 8) * index);
    }

    public int defaultTarget(int pc) {
        return pc + s4(switchOperands(pc));
    }

    private static int switchOperands(int pc) {
        return (pc + 4) & ~3;
    }

    public int handlers() {
        return u2(length);
    }

    public int tryStart(int handler) {
        return u2(length + 2 + 8 * handler);
    }

    public int tryEnd(int handler) {
        return u2(length + 4 + 8 * handler);
    }

    public int handlerStart(int handler) {
        return u2(length + 6 + 8 * handler);
    }

    /** The constant pool index of the class that a handler catches; 0 if it catches all. */
    public int catchType(int handler) {
        return u2(length + 8 + 8 * handler);
    }

    /** The source line of the instruction at {@code pc}; 0 if the class was compiled without lines. */
    public int line(int pc) {
        int table = attributes().find("LineNumberTable");
        int line = 0;
        int nearest = -1;
        for (int i = 0; i < data.count(table); i++) {
            int entry = table + 2 + 4 * i;
            int first = data.u2(entry);
            if (first <= pc && first > nearest) {
                nearest = first;
                line = data.u2(entry + 2);
            }
        }
        return line;
    }

    /** The source lines of the instructions (JVMS 4.7.12). */
    public IntStream lines() {
        int table = attributes().find("LineNumberTable");
        return IntStream.range(0, data.count(table)).map(entry -> data.u2(table + 4 + 4 * entry));
    }

    /** The classes and array descriptors in the stack map frames (JVMS 4.7.4), which the verifier may load. */
    public List<String> frameClasses() {
        int table = attributes().find("StackMapTable");
        List<String> names = new ArrayList<>(0);
        for (int left = data.count(table), next = table + 2; left > 0; left--) {
            int frameType = data.u1(next);
            next += frameType < 128 ? 1 : 3;
            if (frameType == 255) {
                next = addVariables(next + 2, data.u2(next), names);
                next = addVariables(next + 2, data.u2(next), names);
            } else if (frameType > 251) {
                next = addVariables(next, frameType - 251, names);
            } else if (frameType >= 64 && frameType <= 247) {
                next = addVariables(next, 1, names);
            }
        }
        return names;
    }

    private int addVariables(int first, int count, List<String> names) {
        int next = first;
        for (int i = 0; i < count; i++) {
            int tag = data.u1(next);
            if (tag == OBJECT_VARIABLE) {
                names.add(data.className(data.u2(next + 1)));
            }
            next += tag == OBJECT_VARIABLE || tag == UNINITIALIZED_VARIABLE ? 3 : 1;
        }
        return next;
    }

    private Attributes attributes() {
        return new Attributes(data, start + length + 2 + 8 * handlers());
    }
}
