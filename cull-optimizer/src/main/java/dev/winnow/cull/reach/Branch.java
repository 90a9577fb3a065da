package dev.winnow.cull.reach;

import dev.winnow.cull.graph.Code;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;

/** A conditional jump or switch whose operands are not yet known to vary. Each way opens when a value allows it. */
final class Branch implements Watcher {
    private final BodyScanner scanner;
    private final Path path;
    private final int pc;
    private final Value[] stack;
    private final Value left;
    private final Value right;
    private boolean fellThrough;

    /** @param right zero for the instructions that have one operand */
    Branch(BodyScanner scanner, Path path, int pc, Value left, Value right) {
        this.scanner = scanner;
        this.path = path;
        this.pc = pc;
        this.stack = Arrays.copyOf(path.stack, path.depth);
        this.left = left;
        this.right = right;
    }

    void start(Values values) {
        left.watch(this);
        right.watch(this);
        changed(left, values);
    }

    @Override
    public void changed(Value source, Values values) {
        boolean varies = left.isAny() || right.isAny();
        if (!varies && (left.state() == Value.EMPTY || right.state() == Value.EMPTY)) {
            return;
        }
        Code code = path.body.code();
        int opcode = code.u1(pc);
        if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            openCases(code, varies);
            return;
        }
        boolean taken = isTaken(opcode, left.state(), right.state());
        if (varies || taken) {
            open(code.jumpTarget(pc));
        }
        if ((varies || !taken) && !fellThrough) {
            fellThrough = true;
            scanner.resume(path);
        }
    }

    private void openCases(Code code, boolean varies) {
        boolean matched = false;
        for (int i = 0, cases = code.cases(pc); i < cases; i++) {
            if (varies || code.caseKey(pc, i) == left.state()) {
                open(code.caseTarget(pc, i));
                matched = true;
            }
        }
        if (varies || !matched) {
            open(code.defaultTarget(pc));
        }
    }

    private void open(int target) {
        scanner.enterBlock(path.body, target, stack, stack.length);
    }

    private static boolean isTaken(int opcode, long left, long right) {
        return switch (opcode) {
            case Opcodes.IFEQ, Opcodes.IF_ICMPEQ, Opcodes.IFNULL -> left == right;
            case Opcodes.IFNE, Opcodes.IF_ICMPNE, Opcodes.IFNONNULL -> left != right;
            case Opcodes.IFLT, Opcodes.IF_ICMPLT -> left < right;
            case Opcodes.IFGE, Opcodes.IF_ICMPGE -> left >= right;
            case Opcodes.IFGT, Opcodes.IF_ICMPGT -> left > right;
            default -> left <= right;
        };
    }
}
