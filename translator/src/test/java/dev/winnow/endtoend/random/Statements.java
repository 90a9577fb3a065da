package dev.winnow.endtoend.random;

import dev.winnow.endtoend.random.Expressions.Local;
import dev.winnow.endtoend.random.Plan.Field;
import dev.winnow.endtoend.random.Plan.Slot;
import dev.winnow.endtoend.random.Plan.Variety;
import java.util.ArrayList;
import java.util.List;

/** Writes the statements of one body. Every jump is conditional, so javac finds nothing unreachable. */
final class Statements {
    private static final List<String> CAUGHT = List.of(
            "ArithmeticException",
            "NullPointerException",
            "IndexOutOfBoundsException | ClassCastException",
            "IllegalStateException",
            "LinkageError",
            "RuntimeException",
            "RuntimeException");

    private final Plan plan;
    private final Expressions expressions;
    private final Slot result;
    private final List<String> loops = new ArrayList<>();
    private int names;

    /** @param result null where the body cannot return */
    Statements(Plan plan, Expressions expressions, Slot result) {
        this.plan = plan;
        this.expressions = expressions;
        this.result = result;
    }

    /** Declares some locals, works on them, and records them. With {@code guarded}, no exception ends that early. */
    String body(int count, boolean guarded) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < count + 1; i++) {
            Type type = plan.pick(Type.ANY);
            String value = expressions.of(type, 0);
            code.append(expressions.declare(type)).append(" = ").append(value).append(";\n");
        }
        for (int i = 0; i < count; i++) {
            String statement = statement(2);
            boolean guard = guarded || plan.chance(30);
            code.append(guard ? "try {\n" + statement + "} catch (Throwable t) { Trace.add(t); }\n" : statement);
        }
        expressions.locals().forEach(local -> code.append(traced(local.name())));
        return code.toString();
    }

    private String block(int depth) {
        return "{\n" + statement(depth) + (plan.chance(40) ? statement(depth) : "") + "}\n";
    }

    private String statement(int depth) {
        return switch (plan.below(depth > 0 ? 16 : 8)) {
            case 0, 1 -> assignment();
            case 2, 3 -> store();
            case 4 -> traced(expressions.of(plan.pick(Type.ANY), 3));
            case 5, 6 -> expressions.callable().isEmpty() ? assignment() : call();
            case 7 -> "if (" + condition() + ") " + jump() + ";\n";
            case 8, 9, 10 -> "if (" + condition() + ") " + block(depth - 1) + "else " + block(depth - 1);
            case 11, 12 -> loop(depth - 1);
            case 13 -> choice(depth - 1);
            case 14 -> attempt(depth - 1);
            default ->
                plan.chance(70)
                        ? attempt(depth - 1)
                        : "synchronized (" + expressions.of(Type.NODE, 1) + ") " + block(depth - 1);
        };
    }

    private static String traced(String value) {
        return "Trace.add(" + value + ");\n";
    }

    private String condition() {
        return expressions.of(Type.BOOLEAN, 1 + plan.below(2));
    }

    private String call() {
        String call = expressions.call(plan.pick(expressions.callable()), 1);
        return plan.chance(70) ? traced(call) : call + ";\n";
    }

    private String assignment() {
        Local local = plan.pick(expressions.locals());
        Type type = local.type();
        String operator = type.isNumber() && plan.chance(50) ? expressions.operator(type.isWhole()) : "";
        return local.name() + " " + operator + "= " + expressions.of(type, 2) + ";\n";
    }

    private String store() {
        Field field = plan.pick(plan.fields);
        if (field.slot().variety() == Variety.NEVER_SET) {
            Type array = plan.pick(Type.ARRAYS);
            return expressions.element(array, 1) + " = " + expressions.of(array.element(), 1) + ";\n";
        }
        return expressions.access(field, 1) + " = " + expressions.of(field.slot(), 2) + ";\n";
    }

    private String jump() {
        if (!loops.isEmpty() && plan.chance(70)) {
            return (plan.chance(50) ? "break " : "continue ") + plan.pick(loops);
        }
        return result != null && plan.chance(60)
                ? "return " + expressions.of(result, 1)
                : "throw new IllegalStateException()";
    }

    private String loop(int depth) {
        String counter = "i" + names++;
        String label = "loop" + counter;
        String head =
                switch (plan.below(4)) {
                    case 0 -> "for (int %1$s = 0; %1$s < 3 && %2$s; %1$s++)".formatted(counter, condition());
                    case 1 -> "for (int %1$s = 0x7ffffffd; %1$s > 0; %1$s++)".formatted(counter);
                    case 2 -> "for (int %s : %s)".formatted(counter, expressions.of(Type.INTS, 1));
                    default -> "for (int %1$s = %2$s & 3; %1$s >= 0; %1$s--)".formatted(counter, number());
                };
        loops.add(label);
        String body = (plan.chance(40) ? traced(indexed(counter)) : "") + statement(depth) + statement(0);
        loops.remove(label);
        return label + ": " + head + " {\n" + body + "}\n";
    }

    /** An access whose bounds check a loop's range might seem to make needless. */
    private String indexed(String counter) {
        return expressions.of(plan.pick(Type.ARRAYS), 0) + "[" + counter + plan.pick(List.of("", " + 1", " - 1")) + "]";
    }

    private String number() {
        return expressions.of(Type.INT, 1);
    }

    private String choice(int depth) {
        boolean dense = plan.chance(60);
        StringBuilder code = new StringBuilder("switch (" + number() + (plan.chance(50) ? " % 4" : "") + ") {\n");
        for (String key : dense ? List.of("0", "1", "2") : List.of("-1", "0", "255", "0x80000000")) {
            code.append("case ").append(key).append(":\n").append(statement(plan.chance(30) ? depth : 0));
            code.append(plan.chance(70) ? "break;\n" : "");
        }
        return code.append("default:\n").append(statement(0)).append("}\n").toString();
    }

    private String attempt(int depth) {
        String name = "e" + names++;
        boolean catches = plan.chance(75);
        return "try " + block(depth)
                + (catches
                        ? "catch (" + plan.pick(CAUGHT) + " " + name + ") {\n" + traced(name) + statement(0) + "}\n"
                        : "")
                + (!catches || plan.chance(30) ? "finally " + block(0) : "");
    }
}
