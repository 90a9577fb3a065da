package dev.winnow.translate.program;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The parts of the JDK that a program may reach and that cannot work once it is translated. Thread-safe. */
final class UnsupportedUses {
    private static final int LISTED = 8;

    private final World world;
    private final @Nullable Routine unsupported;

    /** For each part, the first of the program's methods that lead to it. */
    private final Map<String, String> users = new ConcurrentSkipListMap<>();

    UnsupportedUses(World world) {
        this.world = world;
        unsupported = world.liveMethod(World.VM, "unsupported");
    }

    /** Takes a method of the class library. One that does not link uses what a patch has removed. */
    void add(Bytecode code) {
        MethodInfo method = code.routine().method();
        if (!code.warnings().isEmpty()) {
            add(method.toString(), method);
        }
        for (int at = 1; unsupported != null && at < code.length(); at++) {
            if (code.opcode(at) == Opcodes.INVOKESTATIC && code.reference(at) == unsupported) {
                boolean isNamed = code.opcode(at - 1) == Opcodes.LDC;
                add((isNamed ? code.reference(at - 1) : method.owner()).toString(), method);
            }
        }
    }

    private void add(String part, MethodInfo method) {
        Mark mark = Objects.requireNonNull(world.reachability().mark(method, Mark.Kind.LIVE));
        for (Mark cause = mark; cause != null; cause = causeOf(cause.reason())) {
            mark = cause;
            if (mark.kind() == Mark.Kind.LIVE && mark.item().isInput()) {
                break;
            }
        }
        Item user = mark.item();
        users.merge(part, user.toString(), BinaryOperator.minBy(String::compareTo));
    }

    /** Of a call and its receiver, the one that came later made the method live. */
    private static @Nullable Mark causeOf(Reason reason) {
        if (reason instanceof Reason.Dispatched dispatch) {
            return dispatch.call().id() > dispatch.allocation().id() ? dispatch.call() : dispatch.allocation();
        }
        return reason instanceof Reason.UsedBy use
                ? use.user()
                : reason instanceof Reason.ImpliedBy implication ? implication.cause() : null;
    }

    /** One warning, or none. */
    List<String> warnings() {
        StringBuilder list = new StringBuilder("these parts of the JDK throw if the translated program reaches them:");
        users.entrySet().stream().limit(LISTED).forEach(use -> list.append("\n  ")
                .append(use.getKey())
                .append(", from ")
                .append(use.getValue()));
        if (users.size() > LISTED) {
            list.append("\n  and ").append(users.size() - LISTED).append(" more");
        }
        return users.isEmpty() ? List.of() : List.of(list.toString());
    }
}
