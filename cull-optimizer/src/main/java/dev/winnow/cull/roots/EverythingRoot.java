package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;

/** Keeps all of the inputs, for a build that has switched the cull off. */
public final class EverythingRoot implements MarkListener {
    public static final Reason.Root REASON = new Reason.NeededByRuntime("everything, since the cull is off");

    @Override
    public void start(Marker marker) {
        Platform platform = marker.graph().platform();
        for (ClassInfo type : marker.graph().inputClasses()) {
            // What is left of another VM's class library is written for that VM's private parts.
            boolean isLeftOver = platform.isAheadOfTime()
                    && type.name().startsWith("java/")
                    && !platform.classNames().contains(type.name());
            if (!isLeftOver) {
                marker.useAll(type, REASON);
            }
        }
    }
}
