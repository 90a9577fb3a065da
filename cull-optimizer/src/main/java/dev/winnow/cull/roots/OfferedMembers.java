package dev.winnow.cull.roots;

import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.abi.Offers;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Assumes the worst of each member that {@link Offers} includes, once it is used: it may get any argument, any value
 * and any receiver. So whatever a header declares works for callers that the analysis has not seen.
 */
public final class OfferedMembers implements MarkListener {
    private final Supplier<List<NativeUse>> uses;
    private final List<Mark> waiting = new ArrayList<>();
    private @Nullable Marker marker;
    private @Nullable Set<ClassInfo> classes;

    /** @param uses asked for only once the other roots are used up */
    public OfferedMembers(Supplier<List<NativeUse>> uses) {
        this.uses = uses;
    }

    @Override
    public void start(Marker marker) {
        this.marker = marker;
    }

    @Override
    public void marked(Mark mark) {
        if (classes == null) {
            waiting.add(mark);
        } else if (mark.item() instanceof Member member
                && classes.contains(member.owner())
                && Offers.includes(member)) {
            offer(Objects.requireNonNull(marker), member, mark);
        }
    }

    @Override
    public void drained() {
        if (classes == null) {
            classes = Set.copyOf(Offers.classes(Objects.requireNonNull(marker).graph(), uses.get()));
            for (Mark mark : waiting) {
                marked(mark);
            }
        }
    }

    private static void offer(Marker marker, Member member, Mark mark) {
        if (member instanceof MethodInfo && mark.kind() == Mark.Kind.KEPT) {
            return;
        }
        Reason reason = new Reason.ImpliedBy(mark, "is offered to native code by the header that declares");
        marker.use(member.owner(), member, reason);
        if (member instanceof MethodInfo method && method.isVirtual() && mark.kind() == Mark.Kind.LIVE) {
            marker.enter(method, reason);
        }
    }
}
