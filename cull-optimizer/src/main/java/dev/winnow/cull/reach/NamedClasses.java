package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the classes named in descriptors, generic signatures and stack map frames. One that is missing is no fault. */
final class NamedClasses {

    private final Marker marker;

    NamedClasses(Marker marker) {
        this.marker = marker;
    }

    /** @param name an internal name, an array's descriptor, or null for none */
    void keep(@Nullable String name, Reason reason) {
        if (name == null) {
            return;
        }
        if (name.startsWith("[")) {
            keepInDescriptor(name, reason);
            return;
        }
        ClassInfo type = marker.graph().findInProgram(name);
        if (type != null) {
            marker.keep(marker.states.of(type), reason);
        }
    }

    void keepInDescriptor(String descriptor, Reason reason) {
        keepAll(Descriptors.classNames(descriptor), reason);
    }

    void keepAll(List<String> names, Reason reason) {
        for (String name : names) {
            keep(name, reason);
        }
    }
}
