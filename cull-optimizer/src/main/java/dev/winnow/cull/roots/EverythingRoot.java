package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;

/** Keeps all of the inputs, for a build that has switched the cull off. */
public final class EverythingRoot implements MarkListener {
    public static final Reason.Root REASON = new Reason.NeededByRuntime("everything, since the cull is off");

    @Override
    public void start(Marker marker) {
        for (ClassInfo type : marker.graph().inputClasses()) {
            // What is left of another VM's class library is written for that VM's private parts.
            if (!marker.graph().platform().isAheadOfTime() || !type.name().startsWith("java/")) {
                marker.useAll(type, REASON);
            }
        }
    }
}
