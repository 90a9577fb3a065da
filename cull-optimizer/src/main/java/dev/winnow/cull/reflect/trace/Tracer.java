package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.trace.Traced.Form;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Proves which strings, classes and objects a step can give: through variables, to the arguments of live callers, into
 * the methods whose result it is, and to the writes of fields.
 *
 * <p>A step's values cover all that can occur. Wherever the trace cannot see every source, or gives up to save time, it
 * adds {@link Traced#UNKNOWN}. The values keep growing as more code becomes live.
 */
public final class Tracer {
    private static final String LOOKUP = "java/lang/invoke/MethodHandles$Lookup";

    /** How far a trace may go. A hop to another method costs 1 for a string or class, and more for an object. */
    private static final int REACH = 12;

    private static final int OBJECT_HOP = 4;
    private static final int MAX_OBJECT_CALLERS = 16;
    private static final int MAX_CALLERS = 300;
    private static final int MAX_TARGETS = 8;

    private final LiveProgram program;
    private final Wiring wiring;
    private final ClassesByName classes;
    private final JdkResults jdk;
    private final Map<Object, TracedSet> traced = new HashMap<>();

    public Tracer(LiveProgram program, ClassesByName classes) {
        this.program = program;
        this.wiring = program.wiring;
        this.classes = classes;
        this.jdk = new JdkResults(program, this);
    }

    public Feed<Traced> values(Step step) {
        return values(step, REACH);
    }

    /** The values of {@code getClass} on a step. */
    public Feed<Traced> classesOf(Step object) {
        TracedSet types = newSet();
        values(object).subscribe(value -> types.add(value.itsClass()));
        return types;
    }

    Feed<Traced> values(Step step, int reach) {
        return traceOnce(step, values -> trace(step, reach, values));
    }

    TracedSet newSet() {
        return new TracedSet(program.agenda);
    }

    private TracedSet traceOnce(Object source, Consumer<TracedSet> filler) {
        TracedSet known = traced.get(source);
        if (known != null) {
            return known;
        }
        TracedSet values = newSet();
        traced.put(source, values);
        program.agenda.later(() -> filler.accept(values));
        return values;
    }

    /** The operand that names a class, if the call loads one by its name, and otherwise -1. */
    public int nameOperand(MethodInfo callee) {
        if (callee.name().equals("forName") && callee.owner().name().equals("java/lang/Class")) {
            return callee.descriptor().startsWith("(Ljava/lang/Module;") ? 1 : 0;
        }
        return isLoading(callee) ? 1 : -1;
    }

    /** Whether this is one of the methods by which a class loader, or a look-up object, is asked for a class. */
    public static boolean isLoading(MethodInfo method) {
        String name = method.name();
        return (name.equals("loadClass") || name.equals("findClass") || name.equals("findSystemClass"))
                && !method.isStatic()
                && method.descriptor().startsWith("(Ljava/lang/String;")
                && method.descriptor().endsWith(")Ljava/lang/Class;")
                && (method.owner().isSubtypeOf("java/lang/ClassLoader")
                        || method.owner().name().equals(LOOKUP));
    }

    private void trace(Step step, int reach, TracedSet values) {
        String type = step.type;
        switch (step.opcode) {
            case Opcodes.ACONST_NULL -> {}
            case Opcodes.LDC -> values.add(constant(step.constant()));
            case Opcodes.NEW ->
                values.add(isTraced(type) ? Traced.UNKNOWN : new Traced(Form.NEW_INSTANCE, String.valueOf(type)));
            case Step.JOIN -> step.operands.forEach(operand -> values.include(values(operand, reach)));
            case Opcodes.INVOKEDYNAMIC -> {
                if (!jdk.traceConcatenation(step, reach, values)) {
                    values.add(instanceOf(type));
                }
            }
            case Opcodes.CHECKCAST -> {
                if (isTraced(type)) {
                    values.include(values(step.operand(0), reach));
                } else {
                    values.add(instanceOf(type));
                }
            }
            default -> {
                Member member = step.name().isEmpty() ? null : wiring.member(step);
                int nameOperand = member instanceof MethodInfo callee ? nameOperand(callee) : -1;
                if (nameOperand >= 0) {
                    values(step.operand(nameOperand), reach)
                            .subscribe(name -> values.include(classes.named(name.pattern())));
                } else if (member == null || !Wiring.isForeign(member.owner()) || !jdk.trace(step, reach, values)) {
                    hop(step, member, reach - (ClassGraph.OBJECT.equals(type) ? OBJECT_HOP : 1), values);
                }
            }
        }
    }

    private void hop(Step step, @Nullable Member member, int reach, TracedSet values) {
        boolean isOwn = member != null && !Wiring.isForeign(member.owner());
        if (!isTraced(step.type) || reach < 0) {
            values.add(instanceOf(step.type));
        } else if (step.opcode == Step.PARAMETER
                && (step.number > 0 || step.method().isStatic())) {
            traceParameter(step, reach, values);
        } else if (isOwn && member instanceof FieldInfo field) {
            values.include(traceOnce(field, written -> traceField(field, reach, written)));
        } else if (isOwn && member instanceof MethodInfo callee && !givesAnything(callee)) {
            traceResult(step, callee, reach, values);
        } else {
            values.add(Traced.UNKNOWN);
        }
    }

    /** What comes out of a container or {@code toString} is too many things to be worth the search. */
    private static boolean givesAnything(MethodInfo callee) {
        return callee.isVirtual()
                && (callee.descriptor().endsWith(")Ljava/lang/Object;")
                        || callee.name().equals("toString"));
    }

    private static Traced constant(@Nullable Object constant) {
        if (constant instanceof Type type && type.getSort() != Type.METHOD) {
            return Traced.ofClass(type.getInternalName());
        }
        return constant instanceof String text ? Traced.text(text) : Traced.UNKNOWN;
    }

    /** Whether a declared type says too little about its values. Any other type ends the trace. */
    private static boolean isTraced(@Nullable String type) {
        return "java/lang/String".equals(type) || "java/lang/Class".equals(type) || ClassGraph.OBJECT.equals(type);
    }

    private static Traced instanceOf(@Nullable String type) {
        return type == null || isTraced(type) ? Traced.UNKNOWN : new Traced(Form.INSTANCE, type);
    }

    private void traceParameter(Step parameter, int reach, TracedSet values) {
        int maxCallers = ClassGraph.OBJECT.equals(parameter.type) ? MAX_OBJECT_CALLERS : MAX_CALLERS;
        int[] callers = {0};
        wiring.calledAs(parameter.method()).subscribe(named -> {
            wiring.unseenUses(named).subscribe(unseen -> values.add(Traced.UNKNOWN));
            if (Wiring.isForeign(named.owner()) && named != parameter.method()) {
                values.add(Traced.UNKNOWN);
                return;
            }
            wiring.uses(named).subscribe(call -> {
                if (++callers[0] > maxCallers || parameter.number >= call.operandCount()) {
                    values.add(Traced.UNKNOWN);
                } else {
                    values.include(values(call.operand(parameter.number), reach));
                }
            });
        });
    }

    private void traceField(FieldInfo field, int reach, TracedSet values) {
        if (field.constantValue() instanceof String text) {
            values.add(Traced.text(text));
        } else {
            wiring.unseenUses(field).subscribe(unseen -> values.add(Traced.UNKNOWN));
        }
        wiring.writes(field).subscribe(write -> values.include(values(write.operand(0), reach)));
    }

    /** A parameter that is returned is taken from this call alone, so that a null check does not mix all its callers. */
    private void traceResult(Step call, MethodInfo callee, int reach, TracedSet values) {
        if (callee.isVirtual()) {
            // The class of a proxy, of an annotation or of generated code is not among the inputs.
            program.instancesOf(callee.owner().name()).subscribe(type -> {
                if (!type.isConcrete() || type.hasMissingSupertype()) {
                    values.add(Traced.UNKNOWN);
                }
            });
        }
        Feed<MethodInfo> targets = wiring.targets(callee);
        targets.subscribe(target -> {
            if (targets.size() > MAX_TARGETS || target.isNative()) {
                values.add(Traced.UNKNOWN);
                return;
            }
            for (MethodSteps body : wiring.bodies(target)) {
                for (Step result : body.returned) {
                    boolean isArgument = result.opcode == Step.PARAMETER && result.number < call.operandCount();
                    values.include(values(isArgument ? call.operand(result.number) : result, reach));
                }
            }
        });
    }
}
