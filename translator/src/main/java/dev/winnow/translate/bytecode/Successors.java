package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.bytecode.Bytecode.Span;
import dev.winnow.translate.ir.SwitchTable;
import java.util.BitSet;

/** Where control goes from a span, exceptions aside. */
final class Successors {
    private static final int[] NONE = {};

    private Successors() {}

    /** The distinct successors; those of a switch in ascending order. */
    static int[] of(Bytecode code, int number) {
        Span span = code.spans.get(number);
        int last = span.end - 1;
        int opcode = span.end > span.start ? code.opcodes[last] : NOP;
        if (opcode == GOTO) {
            return new int[] {code.operands[last]};
        }
        if (opcode == LOOKUPSWITCH) {
            return of(code.table(last));
        }
        if (opcode >= IRETURN && opcode <= RETURN || opcode == ATHROW || number + 1 == code.spans.size()) {
            return NONE;
        }
        boolean branches = opcode >= IFEQ && opcode <= IF_ACMPNE || opcode == IFNULL || opcode == IFNONNULL;
        return branches && code.operands[last] != number + 1
                ? new int[] {number + 1, code.operands[last]}
                : new int[] {number + 1};
    }

    static int[] of(SwitchTable table) {
        BitSet distinct = new BitSet();
        distinct.set(table.otherwise());
        for (int target : table.targets()) {
            distinct.set(target);
        }
        return distinct.stream().toArray();
    }
}
