package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One fact that the analysis found about an item, and why it holds. Marks are compared by identity. */
public final class Mark {
    public enum Kind {
        /** The class, field or method is in the output. A method that is only kept is a declaration. */
        KEPT,
        INSTANTIATED,
        /** The class's static initializer may run. */
        INITIALIZED,
        /** The method's body may run. */
        LIVE,
        /** A virtual call resolves to the method. There is one such mark for each {@link #receiver()}. */
        CALLED
    }

    private final int id;
    private final Kind kind;
    private final Item item;
    private final ClassInfo receiver;
    private final Reason reason;
    private @Nullable List<Reason> reasons;

    Mark(int id, Kind kind, Item item, ClassInfo receiver, Reason reason) {
        this.id = id;
        this.kind = kind;
        this.item = item;
        this.receiver = receiver;
        this.reason = reason;
    }

    void addReason(Reason another) {
        if (reasons == null) {
            reasons = new ArrayList<>(4);
            reasons.add(reason);
        }
        reasons.add(another);
    }

    /** The index in {@link Reachability#marks()}. The marks in a first reason have lower ones. */
    public int id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    public Item item() {
        return item;
    }

    /** The class that a virtual call names; for other kinds, the item's owner. */
    public ClassInfo receiver() {
        return receiver;
    }

    /** Why the mark was first made. */
    public Reason reason() {
        return reason;
    }

    /** Every reason if the analysis was asked to record them all, otherwise the first. */
    public List<Reason> reasons() {
        return reasons != null ? reasons : List.of(reason);
    }

    @Override
    public String toString() {
        return kind + " " + item;
    }
}
