package dev.winnow.cull;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.MarkListener;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A build that runs the analysis by conventions of its own, as Codename One's does. */
public interface Host {
    /** The program's inputs, which the build has had to read already. */
    Inputs inputs();

    /** Files that an earlier translation has put beside the native sources. What they declare keeps nothing. */
    default Set<Path> generatedFiles() {
        return Set.of();
    }

    /** @throws BadInputException if the classes have no main class by the build's rule */
    String mainClass(ClassGraph graph);

    /** Further roots. They may mark several times, so they hold no state. */
    List<MarkListener> roots();
}
