package dev.winnow.translate.facts;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StartState;
import dev.winnow.translate.world.Usage;
import dev.winnow.translate.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Runs static initializers during translation. Their classes then start out initialized, their objects are static data,
 * and their fields are constants unless something stores to them later.
 *
 * <p>Invariant: an initializer is run only if no program can tell when that happens. It finishes without an exception,
 * calls only {@link PureNatives}, writes only its class's fields and its own new objects, reads nothing that can change, and
 * sets off no initializer of which the same is not true. {@link Sandbox} gives up at the first step outside that,
 * and where static data could keep garbage alive.
 */
public final class Preinitializer {
    /** Bounds the recursion through initializers that need one another. */
    private static final int MAX_NESTING = 6;

    private final World world;
    private final Bodies bodies;
    private final Usage usage;
    private final Map<Routine, Graph> graphs = new HashMap<>();
    private final Set<JavaType> tried = new HashSet<>();
    private final StartState state = new StartState(new HashSet<>(), new HashMap<>());
    private int nesting;

    private Preinitializer(World world, Bodies bodies, Usage usage) {
        this.world = world;
        this.bodies = bodies;
        this.usage = usage;
    }

    /** @param world one that takes no field for a constant, since the initializers have yet to give them their values */
    public static StartState run(World world, Bodies bodies, Usage usage) {
        Preinitializer pass = new Preinitializer(world, bodies, usage);
        for (JavaType type : world.classes()) {
            if (world.initialization().initializer(type.info()) != null) {
                pass.attempt(type);
            }
        }
        return pass.state;
    }

    /** Whether initializing the type, from within the initializer of another, has nothing left to run. */
    boolean prepare(JavaType type, JavaType running) {
        return world.initialization().triggeredBy(type).stream().allMatch(other -> other == running || attempt(other));
    }

    private boolean attempt(JavaType type) {
        if (nesting < MAX_NESTING && tried.add(type)) {
            nesting++;
            Routine initializer = world.initialization().initializer(type.info());
            if (initializer != null && prepare(type, type)) {
                Sandbox sandbox = new Sandbox(world, usage, state, this, type);
                if (new Evaluator(world, this, sandbox).run(initializer) && sandbox.commit()) {
                    state.initialized().add(type);
                }
            }
            nesting--;
        }
        return state.initialized().contains(type);
    }

    Graph graph(Routine routine) {
        return graphs.computeIfAbsent(routine, key -> GraphBuilder.build(world, bodies.of(key)));
    }
}
