package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.bytecode.Bytecode.Span;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stores that fill a new primitive array with constants into one copy from a table.
 *
 * <p>Invariant: the stores follow the creation at once, go to the indexes from zero up, and lie within its constant
 * length. So none of them could throw, and nothing sees the array between them.
 */
final class ArrayLiterals {
    private static final int MIN_ELEMENTS = 4;
    private static final int INSTRUCTIONS_PER_STORE = 4;

    private ArrayLiterals() {}

    static void collapse(Bytecode code) {
        for (Span span : code.spans) {
            for (int i = span.start + 1; i < span.end; i++) {
                if (code.opcodes[i] == MULTIANEWARRAY && code.opcodes[i - 1] == SIPUSH) {
                    String type = code.type(i).name();
                    if (type.length() == 2) {
                        collapse(code, i + 1, span.end, code.operands[i - 1], type.charAt(1));
                    }
                }
            }
        }
    }

    private static void collapse(Bytecode code, int start, int end, int length, char element) {
        int most = Math.min(length, (end - start) / INSTRUCTIONS_PER_STORE);
        int count = 0;
        while (count < most && storedBits(code, start + count * INSTRUCTIONS_PER_STORE, count, element) != null) {
            count++;
        }
        if (count < MIN_ELEMENTS) {
            return;
        }
        long[] values = new long[count];
        for (int i = 0; i < count; i++) {
            Long bits = storedBits(code, start + i * INSTRUCTIONS_PER_STORE, i, element);
            values[i] = bits == null ? 0 : Field.narrow(bits, element);
        }
        Arrays.fill(code.opcodes, start, start + count * INSTRUCTIONS_PER_STORE, NOP);
        code.opcodes[start] = Bytecode.FILL_ARRAY;
        code.operands[start] = element;
        code.references[start] = values;
    }

    /** The constant in {@code dup; index; constant; store}, if that is what stands at the position. */
    private static @Nullable Long storedBits(Bytecode code, int at, int index, char element) {
        int store = code.opcodes[at + 3];
        boolean stores = code.opcodes[at] == DUP
                && code.opcodes[at + 1] == SIPUSH
                && code.operands[at + 1] == index
                && store >= IASTORE
                && store <= SASTORE;
        return stores && PushedNumbers.kind(code, at + 2) == ValueKind.of(element)
                ? PushedNumbers.bits(code, at + 2)
                : null;
    }
}
