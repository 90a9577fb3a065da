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
    private boolean jumped;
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
        Code code = path.body.code();
        int opcode = code.u1(pc);
        if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            openCases(code);
            return;
        }
        if (!jumped && Constants.mayJump(opcode, true, left.set(), right.set())) {
            jumped = true;
            open(code.jumpTarget(pc));
        }
        if (!fellThrough && Constants.mayJump(opcode, false, left.set(), right.set())) {
            fellThrough = true;
            scanner.resume(path);
        }
    }

    private void openCases(Code code) {
        long unmatched = left.set();
        for (int i = 0, cases = code.cases(pc); i < cases; i++) {
            int key = code.caseKey(pc, i);
            if ((left.set() & Constants.of(key)) != 0) {
                open(code.caseTarget(pc, i));
                unmatched = Constants.without(unmatched, key);
            }
        }
        if (unmatched != Constants.NONE) {
            open(code.defaultTarget(pc));
        }
    }

    private void open(int target) {
        scanner.enterBlock(path.body, target, stack, stack.length);
    }
}
