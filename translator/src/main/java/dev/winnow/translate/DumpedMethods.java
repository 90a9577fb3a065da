package dev.winnow.translate;

import dev.winnow.cull.explain.ItemNames;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Finds the methods whose graphs a user wants to see. */
final class DumpedMethods {
    private DumpedMethods() {}

    /** At least one. A class stands for its methods. */
    static List<Routine> named(String name, ClassGraph graph, World world) {
        List<Routine> found = ItemNames.find(graph, name).stream()
                .flatMap(item -> item instanceof ClassInfo type ? type.methods().stream() : Stream.of(item))
                .filter(MethodInfo.class::isInstance)
                .map(method -> world.routine((MethodInfo) method))
                .filter(Routine::hasBody)
                .distinct()
                .toList();
        if (found.isEmpty()) {
            throw new BadInputException("there is nothing to dump: " + name + " names no method whose body is kept");
        }
        return found;
    }
}
