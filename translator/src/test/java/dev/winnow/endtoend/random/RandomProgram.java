package dev.winnow.endtoend.random;

import dev.winnow.endtoend.random.Plan.Field;
import dev.winnow.endtoend.random.Plan.Method;
import dev.winnow.endtoend.random.Plan.Variety;
import java.util.stream.Collectors;

/** The source of the package {@code p<seed>}, whose {@code Start.run()} gives a digest of all that happened. */
final class RandomProgram {
    private static final String FIXED_CLASSES = """
            interface Step {
                int apply(int x);
                default int twice(int x) { return apply(apply(x)); }
            }

            class Trace {
                static long digest, traces;
                static C0 last;

                static int next() { add(1); return (int) (digest >> 40); }
                static void add(long value) { digest = (digest + value + 1) * 6364136223846793005L; }
                static void add(double value) { add(Double.doubleToLongBits(value)); }
                static void add(boolean value) { add(value ? 1 : 2); }
                static void add(Object value) { add(value == null ? 3 : value instanceof C0 node ? node.id() : 4); }
                // Where a branch is never taken, winnow can name a source that HotSpot cannot.
                static String action(String message) { return message.substring(0, (message + " because").indexOf(" because")); }
                static void add(Throwable thrown) {
                    add(thrown.getClass().getName().hashCode());
                    for (StackTraceElement frame : thrown.getStackTrace()) {
                        traces = 31 * traces + (frame.getClassName().startsWith("java.") ? 0 : frame.toString().hashCode());
                    }
                    traces += thrown instanceof NullPointerException ? action(String.valueOf(thrown.getMessage())).hashCode() : 0;
                }
            }
            """;

    private final Plan plan;
    private final StringBuilder source = new StringBuilder();

    private RandomProgram(long seed) {
        plan = new Plan(seed);
    }

    static String source(long seed) {
        RandomProgram program = new RandomProgram(seed);
        program.source.append("package p").append(seed).append(";\n\n").append(FIXED_CLASSES);
        for (int i = 0; i < Plan.CLASSES; i++) {
            program.writeClass(i);
        }
        program.writeStart();
        return program.source.toString();
    }

    private void writeClass(int id) {
        line("class C" + id + (id == 0 ? " implements Step {" : " extends C" + plan.superclasses.get(id) + " {"));
        if (plan.chance(20)) {
            // It runs before the fields below get their values, and it may fail.
            line("static {\n" + new Statements(plan, new Expressions(plan, 2, false), null).body(1, id == 0) + "}");
        }
        for (Field field : plan.fields) {
            if (field.owner() == id) {
                boolean initialized = field.slot().variety() != Variety.NEVER_SET && plan.chance(60);
                line((field.isStatic() ? "static " : "") + (plan.chance(10) ? "volatile " : "")
                        + field.slot().type() + " " + field.name()
                        + (initialized ? " = " + field.slot().constant() : "") + ";");
            }
        }
        Expressions inConstructor = new Expressions(plan, Plan.CONSTRUCTOR_LEVEL, true);
        String work = plan.chance(30) ? new Statements(plan, inConstructor, null).body(1, id == 0) : "";
        line("C" + id + "() {\n" + work + (plan.chance(50) || id == 0 ? "Trace.last = this;\n}" : "}"));
        line("int id() { return " + (10 + id) + "; }");
        if (id == 0 || plan.chance(40)) {
            line("public int apply(int x) { return x ^ " + new Expressions(plan, 0, true).of(Type.INT, 1) + "; }");
        }
        for (Method method : plan.methods) {
            if (method.owner() == id || (!method.isStatic() && plan.chance(25))) {
                writeMethod(method, method.owner() != id);
            }
        }
        line("}\n");
    }

    private void writeMethod(Method method, boolean overrides) {
        Expressions expressions = new Expressions(plan, method.level(), !method.isStatic());
        String parameters = method.parameters().stream()
                .map(slot -> expressions.declare(slot.type()))
                .collect(Collectors.joining(", ", "(", ") {"));
        line((method.isStatic() ? "static " : "") + (plan.chance(10) ? "synchronized " : "")
                + method.result().type() + " " + method.name() + parameters);
        if (overrides && plan.chance(40)) {
            line("Trace.add(super." + method.name() + expressions.arguments(method, 1) + ");");
        }
        source.append(new Statements(plan, expressions, method.result()).body(plan.below(overrides ? 2 : 4), false));
        line("return " + expressions.of(method.result(), 2) + ";\n}");
    }

    private void writeStart() {
        line("public class Start {\npublic static long traces() { return Trace.traces; }\npublic static long run() {");
        line("try { new C0(); } catch (Throwable t) { Trace.add(t); }");
        line("for (int round = 0; round < 4; round++) {");
        line("try { play(); } catch (Throwable t) { Trace.add(t); }\n}\nreturn Trace.digest;\n}");
        line("static void play() {");
        Expressions expressions = new Expressions(plan, Plan.TOP_LEVEL, false);
        source.append(new Statements(plan, expressions, null).body(4, true));
        for (Method method : plan.methods) {
            if (method.level() > 0) {
                line("try { Trace.add(" + expressions.call(method, 1) + "); } catch (Throwable t) { Trace.add(t); }");
            }
        }
        line("}\n}");
    }

    private void line(String text) {
        source.append(text).append('\n');
    }
}
