package dev.winnow.translate.program;

import dev.winnow.translate.abi.NativeCalls;
import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.CFunction;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.FunctionWriter;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.optimize.Optimizer;
import dev.winnow.translate.optimize.PassContext;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.LinkageFailure.Cause;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/** The C function of each routine. */
public final class Functions {
    private final World world;
    private final Symbols symbols;
    private final boolean debug;
    private final NativeCalls nativeCalls;
    private final Bodies bodies;
    private final Optimizer optimizer;
    private final UnsupportedUses unsupported;
    private final ConcurrentMap<Routine, CFunction> translated = new ConcurrentHashMap<>(32768);
    private final Set<String> warnings = new ConcurrentSkipListSet<>();

    public Functions(PassContext program, Optimizer optimizer, Symbols symbols, NativeCalls nativeCalls) {
        this.world = program.world();
        this.symbols = symbols;
        this.debug = program.debug();
        this.nativeCalls = nativeCalls;
        this.bodies = program.bodies();
        this.optimizer = optimizer;
        unsupported = new UnsupportedUses(world);
    }

    /** Translates, on all cores, the live methods that will probably need a function. The others wait until they do. */
    public void translateAhead() {
        bodies.forEach(this::translateAhead);
    }

    private void translateAhead(Bytecode code) {
        if (code.routine().owner().info().isOfPlatform()) {
            unsupported.add(code);
        } else {
            warnings.addAll(code.warnings());
        }
        if (isLikelyNeeded(code)) {
            translated.put(code.routine(), translate(code.routine()));
        } else if (code.hasBranches()) {
            // Only a graph of its own shows whether it reads a variable that is not assigned.
            warnings.addAll(GraphBuilder.build(world, code).warnings());
        }
    }

    /** What does not link in the methods that have been looked at, sorted; then what the class library cannot do. */
    public List<String> warnings() {
        return Stream.concat(warnings.stream(), unsupported.warnings().stream()).toList();
    }

    private boolean isLikelyNeeded(Bytecode code) {
        Routine routine = code.routine();
        return routine.isInitializer()
                ? world.initialization().initializer(routine.owner().info()) != null
                : !optimizer.inlinesEverywhere(code);
    }

    private CFunction translate(Routine routine) {
        Graph graph = optimizer.optimize(routine);
        warnings.addAll(graph.warnings());
        return FunctionWriter.write(world, symbols, routine, graph, debug);
    }

    /** The function of any routine but the runtime's own. One that cannot run says so, with its name, if it does. */
    CFunction of(Routine routine) {
        if (routine.hasBody()) {
            CFunction function = translated.remove(routine);
            return function != null ? function : translate(routine);
        }
        if (routine.isLive() && routine.method().isNative()) {
            return CFunction.of(routine, nativeCalls.write(routine));
        }
        Fragment stub = new Fragment();
        Accesses.openFunction(stub, routine, symbols.function(routine));
        Cause cause = routine.method().isAbstract() ? Cause.ABSTRACT_METHOD : Cause.REMOVED_CODE;
        Accesses.fail(stub, new LinkageFailure(cause, routine.toString()));
        return CFunction.of(routine, stub.add(";\n}\n"));
    }
}
