package dev.winnow.translate;

import static dev.winnow.translate.Assembler.emit;
import static org.objectweb.asm.Opcodes.*;

import java.util.Random;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * A method whose blocks jump anywhere, so that most of its loops are irreducible. Two values stay on the stack across
 * the jumps, variables are swapped, and handlers cover any range of blocks, their own too.
 */
final class RandomFlow {
    private static final int BLOCKS = 9;
    private static final int VARIABLES = 4;
    private static final int FUEL = VARIABLES;
    private static final int SUM = FUEL + 1;

    private final MethodVisitor code;
    private final Random random;
    private final Label[] blocks = new Label[BLOCKS + 1];
    private final Label end = new Label();

    RandomFlow(MethodVisitor code, long seed) {
        this.code = code;
        this.random = new Random(seed);
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new Label();
        }
    }

    void write() {
        Label[] handlers = new Label[random.nextInt(4)];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = new Label();
            int first = random.nextInt(BLOCKS);
            Label last = blocks[first + 1 + random.nextInt(BLOCKS - first)];
            String[] types = {null, "java/lang/ArithmeticException", "java/lang/NullPointerException"};
            code.visitTryCatchBlock(blocks[first], last, handlers[i], types[random.nextInt(types.length)]);
        }
        for (int variable = 1; variable <= FUEL; variable++) {
            code.visitLdcInsn(variable == FUEL ? 60 : random.nextInt());
            code.visitVarInsn(ISTORE, variable);
        }
        code.visitInsn(LCONST_1);
        code.visitVarInsn(LSTORE, SUM);
        emit(code, ICONST_2, ICONST_3);
        for (int i = 0; i < BLOCKS; i++) {
            code.visitLabel(blocks[i]);
            writeBlock(handlers.length > 0);
        }
        code.visitLabel(blocks[BLOCKS]);
        code.visitJumpInsn(GOTO, anyBlock());
        for (Label handler : handlers) {
            code.visitLabel(handler);
            code.visitInsn(POP);
            load();
            load();
            code.visitJumpInsn(GOTO, anyBlock());
        }
        code.visitLabel(end);
        emit(code, ISUB, I2L);
        code.visitVarInsn(LLOAD, SUM);
        emit(code, LXOR, LRETURN);
    }

    private void writeBlock(boolean throwsToo) {
        code.visitIincInsn(FUEL, -1);
        code.visitVarInsn(ILOAD, FUEL);
        code.visitJumpInsn(IFLT, end);
        for (int i = random.nextInt(4); i >= 0; i--) {
            writeStatement(throwsToo);
        }
        load();
        emit(code, ICONST_3, IAND);
        switch (random.nextInt(3)) {
            case 0 -> code.visitTableSwitchInsn(0, 2, anyBlock(), anyBlock(), anyBlock(), anyBlock());
            case 1 -> code.visitJumpInsn(IFEQ, anyBlock());
            default -> code.visitJumpInsn(IFNE, anyBlock());
        }
    }

    private void writeStatement(boolean throwsToo) {
        switch (random.nextInt(throwsToo ? 6 : 5)) {
            case 0 -> code.visitInsn(SWAP);
            case 1 -> {
                int first = load();
                int second = load();
                code.visitVarInsn(ISTORE, first);
                code.visitVarInsn(ISTORE, second);
            }
            case 2 -> {
                code.visitVarInsn(ISTORE, random.nextInt(VARIABLES));
                load();
                code.visitLdcInsn(random.nextInt());
                code.visitInsn(random.nextBoolean() ? IADD : IXOR);
            }
            case 3 -> code.visitIincInsn(random.nextInt(VARIABLES), random.nextInt(2000) - 1000);
            case 4 -> {
                code.visitVarInsn(LLOAD, SUM);
                code.visitLdcInsn(31L);
                code.visitInsn(LMUL);
                load();
                emit(code, I2L, LADD);
                code.visitVarInsn(LSTORE, SUM);
            }
            default -> {
                load();
                emit(code, ICONST_3, IAND, IDIV);
            }
        }
    }

    private int load() {
        int variable = random.nextInt(VARIABLES);
        code.visitVarInsn(ILOAD, variable);
        return variable;
    }

    private Label anyBlock() {
        return blocks[random.nextInt(BLOCKS)];
    }
}
