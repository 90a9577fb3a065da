package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.References.MethodReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Keeps the classes that live methods mention in branches that are never taken, or that the methods called there do.
 * That is how an app keeps a class for {@code Class.forName} where only linked classes exist. Only the class is marked:
 * what loading it could run is for the guesses about reflection to say.
 */
public final class DeadMentions implements MarkListener {
    private final List<Mark> unread = new ArrayList<>();
    private final Set<MethodInfo> followed = new HashSet<>();
    private final Deque<MethodInfo> callees = new ArrayDeque<>();
    private @Nullable Marker marker;
    private boolean loadsByName;

    @Override
    public void start(Marker run) {
        marker = run;
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.LIVE) {
            if (!mark.item().owner().isOfPlatform()) {
                unread.add(mark);
            }
            loadsByName |= mark.item().name().equals("forName")
                    && mark.item().owner().name().equals("java/lang/Class");
        }
    }

    @Override
    public void drained() {
        if (marker == null || !loadsByName) {
            return;
        }
        for (Mark live : unread) {
            for (Body body : marker.states.of((MethodInfo) live.item()).bodies) {
                if (!body.isWhole()) {
                    Reason reason = new Reason.ImpliedBy(live, "could be loaded by name, and is in a dead branch of");
                    read(marker, body.code(), body, reason);
                    while (!callees.isEmpty()) {
                        Code code = callees.pop().attributes().code();
                        if (code != null) {
                            read(marker, code, null, reason);
                        }
                    }
                }
            }
        }
        unread.clear();
    }

    private void read(Marker marker, Code code, @Nullable Body live, Reason reason) {
        References references = marker.scanner.referencesOf(code.data());
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            if (live != null && live.isReached(pc)) {
                continue;
            }
            int opcode = code.u1(pc);
            ClassState mentioned = references.mentionedClass(code, pc);
            if (mentioned != null && canLoad(mentioned.info)) {
                marker.keep(mentioned, reason);
            }
            if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEINTERFACE) {
                MethodReference call = references.method(code.u2(pc + 1));
                if (call.resolved() != null
                        && !call.resolved().info.owner().isOfPlatform()
                        && call.resolved().live == null
                        && followed.add(call.resolved().info)) {
                    callees.add(call.resolved().info);
                }
            }
        }
    }

    private static boolean canLoad(ClassInfo type) {
        return !type.hasMissingSupertype();
    }
}
