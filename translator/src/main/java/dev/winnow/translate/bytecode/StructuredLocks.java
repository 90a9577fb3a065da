package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.bytecode.Bytecode.Handler;
import dev.winnow.translate.bytecode.Bytecode.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@code synchronized} blocks into holds, which a throw releases by itself, so that they need no {@code setjmp}
 * and their method can be inlined.
 *
 * <p>Invariant: every handler of the method does nothing but leave a monitor and throw again, and on every path the
 * monitors are left in the reverse order of entering, through variables that have not changed, before any return.
 */
final class StructuredLocks {
    private static final int[] RELEASING_HANDLER = {ASTORE, ALOAD, MONITOREXIT, ALOAD, ATHROW};

    private StructuredLocks() {}

    static void convert(Bytecode code) {
        if (code.handlers.isEmpty()) {
            return;
        }
        for (Handler handler : code.handlers) {
            if (handler.type() != null || !onlyReleases(code, code.spans.get(handler.target()).start)) {
                return;
            }
        }
        if (!isNested(code)) {
            return;
        }
        code.handlers.clear();
        for (int i = 0; i < code.length; i++) {
            if (code.opcodes[i] == MONITORENTER || code.opcodes[i] == MONITOREXIT) {
                code.opcodes[i] = code.opcodes[i] == MONITORENTER ? Bytecode.HOLD : Bytecode.RELEASE;
            }
        }
    }

    private static boolean onlyReleases(Bytecode code, int start) {
        for (int i = 0; i < RELEASING_HANDLER.length; i++) {
            if (start + i >= code.length || code.opcodes[start + i] != RELEASING_HANDLER[i]) {
                return false;
            }
        }
        return code.operands[start] == code.operands[start + 3];
    }

    private static boolean isNested(Bytecode code) {
        List<@Nullable List<Integer>> heldAtStart = new ArrayList<>(Collections.nCopies(code.spans.size(), null));
        Deque<Integer> unvisited = new ArrayDeque<>();
        heldAtStart.set(0, List.of());
        unvisited.add(0);
        while (!unvisited.isEmpty()) {
            int number = unvisited.remove();
            List<Integer> held = new ArrayList<>(heldAtStart.get(number));
            if (!follow(code, code.spans.get(number), held)) {
                return false;
            }
            for (int successor : Successors.of(code, number)) {
                if (heldAtStart.get(successor) == null) {
                    heldAtStart.set(successor, held);
                    unvisited.add(successor);
                } else if (!held.equals(heldAtStart.get(successor))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Updates the variables whose objects are locked, innermost last; false where the span breaks the nesting. */
    private static boolean follow(Bytecode code, Span span, List<Integer> held) {
        int[] opcodes = code.opcodes;
        for (int i = span.start; i < span.end; i++) {
            int opcode = opcodes[i];
            if (opcode == MONITORENTER) {
                if (i - 2 < span.start || opcodes[i - 2] != DUP || opcodes[i - 1] != ASTORE) {
                    return false;
                }
                held.add(code.operands[i - 1]);
            } else if (opcode == MONITOREXIT) {
                if (i == span.start
                        || opcodes[i - 1] != ALOAD
                        || held.isEmpty()
                        || held.remove(held.size() - 1) != code.operands[i - 1]) {
                    return false;
                }
            } else if (opcode == ASTORE && held.contains(code.operands[i])
                    || opcode >= IRETURN && opcode <= RETURN && !held.isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
