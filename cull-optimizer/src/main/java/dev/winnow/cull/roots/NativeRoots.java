package dev.winnow.cull.roots;

import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.List;

/** Marks what native text names. */
public final class NativeRoots {
    private NativeRoots() {}

    public static void mark(Marker marker, List<NativeUse> uses) {
        for (NativeUse use : uses) {
            mark(marker, use, new Reason.NamedInNative(use.location(), use.symbol()));
        }
    }

    private static void mark(Marker marker, NativeUse use, Reason reason) {
        ClassInfo type = use.namedUnder();
        switch (use.kind()) {
            case CLASS, NEW_ARRAY -> marker.keep(type, reason);
            case STATIC_INITIALIZER -> marker.initialize(type, reason);
            case NEW, NEW_INSTANCE -> marker.instantiate(type, reason);
            default -> {}
        }
        Member member = use.member();
        if (member instanceof MethodInfo method && !dispatches(use, method)) {
            if (method.isNative()) {
                // The name is the C function's own: naming it runs no Java code.
                marker.keep(method, reason);
            } else {
                marker.enter(method, reason);
            }
        } else if (member != null) {
            marker.use(type, member, reason);
        }
    }

    /** A plain name does so where it has no body of its own to call, as {@code equals} has none under an interface. */
    private static boolean dispatches(NativeUse use, MethodInfo method) {
        return use.kind() == NativeUse.Kind.VIRTUAL_CALL
                || method.isAbstract()
                || use.namedUnder().isInterface() && !method.owner().isInterface();
    }
}
