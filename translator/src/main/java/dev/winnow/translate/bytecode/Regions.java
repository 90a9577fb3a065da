package dev.winnow.translate.bytecode;

import dev.winnow.translate.bytecode.Bytecode.Handler;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the handlers that cover each span, and gives each handler that is in use a block to land in. */
final class Regions {
    private final Graph graph;
    private final Bytecode code;
    private final Map<BitSet, Region> byHandlers = new HashMap<>();
    private final Map<Integer, Block> landings = new TreeMap<>();
    private final BitSet unentered = new BitSet(0);

    Regions(Graph graph, Bytecode code) {
        this.graph = graph;
        this.code = code;
    }

    @Nullable
    Region of(int span) {
        BitSet covering = new BitSet();
        for (int i = 0; i < code.handlers.size(); i++) {
            Handler handler = code.handlers.get(i);
            if (handler.first() <= span && span < handler.end()) {
                covering.set(i);
                if (handler.type() == null) {
                    break;
                }
            }
        }
        Region region = byHandlers.get(covering);
        if (region == null && !covering.isEmpty()) {
            region = new Region(graph.regions().size() + 1, new ArrayList<>());
            for (int i = covering.nextSetBit(0); i >= 0; i = covering.nextSetBit(i + 1)) {
                Handler handler = code.handlers.get(i);
                if (!landings.containsKey(handler.target())) {
                    landings.put(handler.target(), new Block(new Block.Surroundings(null, false, true)));
                    unentered.set(handler.target());
                }
                region.catches().add(new Region.Catch(handler.type(), landing(handler.target())));
            }
            graph.regions().add(region);
            byHandlers.put(covering, region);
        }
        return region;
    }

    /** The first span of a handler that has got its landing since the last call, or -1. */
    int nextUnentered() {
        int target = unentered.nextSetBit(0);
        if (target >= 0) {
            unentered.clear(target);
        }
        return target;
    }

    Block landing(int target) {
        return Objects.requireNonNull(landings.get(target));
    }

    Collection<Block> landings() {
        return landings.values();
    }
}
