package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** A name may be put together from constants and then stored where no trace follows it. It counts as a live string. */
public final class ComputedTexts {
    private static final int MAX_CALLERS = 16;

    private final LiveProgram program;
    private final Tracer tracer;
    private final Set<MethodInfo> sites = new HashSet<>();
    private final Set<MethodInfo> read = new HashSet<>();

    public ComputedTexts(LiveProgram program, Tracer tracer) {
        this.program = program;
        this.tracer = tracer;
    }

    /** Reads the site's method, its first callers, and their lambdas. */
    public void addAround(Site site) {
        if (sites.add(site.method())) {
            addIn(site.method());
            int[] callers = {0};
            program.wiring.uses(site.method()).subscribe(call -> {
                if (callers[0]++ < MAX_CALLERS) {
                    addIn(call.method());
                }
            });
        }
    }

    public void add(Mark user, Step step) {
        tracer.values(step).subscribe(text -> {
            if (NamePattern.isExact(text.pattern())) {
                program.strings.add(new LiveProgram.Loaded<>(user, step.offset, text.pattern()));
            }
        });
    }

    private void addIn(MethodInfo method) {
        Mark live = program.marker.mark(method, Mark.Kind.LIVE);
        if (live == null || !read.add(method)) {
            return;
        }
        for (MethodSteps body : program.wiring.bodies(method)) {
            for (Step step : body.references.values()) {
                if (step.isString()
                        && (step.opcode == Opcodes.INVOKEDYNAMIC || step.owner().startsWith("java/lang/String"))) {
                    add(live, step);
                }
            }
        }
        for (MethodInfo lambda : method.owner().methods()) {
            if (lambda.has(Opcodes.ACC_SYNTHETIC) && lambda.name().contains(method.name())) {
                program.wiring.targets(lambda).onFirst(same -> addIn(lambda));
            }
        }
    }
}
