package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.nio.file.Path;
import java.util.Set;

/**
 * Keeps the classes at the top of an input that has nested ones. They are its launcher, which is small, and which the
 * JDK enters by names that it computes: URL handlers, file systems, modes of the jar.
 */
public record LauncherRoots(Inputs inputs) implements MarkListener {
    @Override
    public void start(Marker marker) {
        Set<Path> nesting = inputs.nestingInputs();
        for (ClassInfo type : marker.graph().inputClasses()) {
            ClassFile file = type.file();
            if (file != null && nesting.contains(file.input())) {
                marker.useAll(type, new Reason.NamedInResource(file.input() + "!/" + EntryNames.MANIFEST));
            }
        }
    }
}
