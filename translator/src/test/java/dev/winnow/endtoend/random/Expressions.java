package dev.winnow.endtoend.random;

import dev.winnow.endtoend.random.Plan.Field;
import dev.winnow.endtoend.random.Plan.Method;
import dev.winnow.endtoend.random.Plan.Slot;
import dev.winnow.endtoend.random.Plan.Variety;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the expressions of one body. Each has exactly the type that was asked for, and needs no more brackets. */
final class Expressions {
    record Local(String name, Type type) {}

    private final Plan plan;
    private final int level;
    private final boolean hasThis;
    private final List<Local> locals = new ArrayList<>();

    Expressions(Plan plan, int level, boolean hasThis) {
        this.plan = plan;
        this.level = level;
        this.hasThis = hasThis;
    }

    String declare(Type type) {
        locals.add(new Local("v" + locals.size(), type));
        return type + " v" + (locals.size() - 1);
    }

    List<Local> locals() {
        return locals;
    }

    String of(Type type, int depth) {
        if (depth <= 0) {
            return leaf(type);
        }
        int below = depth - 1;
        return switch (plan.below(12)) {
            case 0 -> "(" + of(Type.BOOLEAN, below) + " ? " + of(type, below) + " : " + of(type, below) + ")";
            case 1, 2 -> call(type, below);
            case 3, 4 -> field(type, below);
            case 5 -> update(type, below);
            default -> type.isNumber() ? number(type, below) : type == Type.BOOLEAN ? test(below) : object(type, below);
        };
    }

    /** A value for a field, a parameter or a result, which is as constant as the plan says. */
    String of(Slot slot, int depth) {
        return switch (slot.variety()) {
            case NEVER_SET, CONSTANT -> slot.constant();
            case NEARLY_CONSTANT -> plan.chance(75) ? slot.constant() : of(slot.type(), 1);
            case FREE -> of(slot.type(), depth);
        };
    }

    private String leaf(Type type) {
        List<Local> fitting =
                locals.stream().filter(local -> local.type() == type).toList();
        if (!fitting.isEmpty() && plan.chance(75)) {
            return plan.pick(fitting).name();
        }
        if (type.isNumber() || type == Type.BOOLEAN) {
            return plan.chance(75) ? plan.literal(type) : unknown(type);
        }
        return plan.chance(8) ? plan.literal(type) : object(type, 0);
    }

    /** A value that depends on all that has run so far. */
    private static String unknown(Type type) {
        return type == Type.BOOLEAN ? "(Trace.next() > 0)" : "((" + type + ") Trace.next())";
    }

    private String number(Type type, int depth) {
        Type other = plan.chance(70) ? type : plan.pick(Type.NUMBERS);
        boolean whole = type.isWhole() && other.isWhole();
        String expression =
                switch (plan.below(10)) {
                    case 0 -> of(plan.pick(Type.NUMBERS), depth);
                    case 1 -> (whole && plan.chance(50) ? "~" : "-") + of(other, depth);
                    case 2 -> element(plan.pick(List.of(Type.INTS, Type.LONGS, Type.BYTES)), depth);
                    case 3 -> plan.chance(50) ? of(plan.pick(Type.ARRAYS), depth) + ".length" : step(depth);
                    default -> of(type, depth) + " " + operator(whole) + " " + of(other, depth);
                };
        return "((" + type + ") (" + expression + "))";
    }

    private String step(int depth) {
        if (level == 0) {
            return leaf(Type.INT);
        }
        return of(Type.STEP, depth) + (plan.chance(70) ? ".apply(" : ".twice(") + of(Type.INT, depth) + ")";
    }

    String operator(boolean whole) {
        return plan.pick(
                whole
                        ? List.of("+", "+", "-", "*", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>")
                        : List.of("+", "-", "*", "/", "%"));
    }

    private String test(int depth) {
        Type number = plan.pick(Type.NUMBERS);
        String expression =
                switch (plan.below(8)) {
                    case 0 -> "!" + of(Type.BOOLEAN, depth);
                    case 1 -> binary(Type.BOOLEAN, List.of("&&", "||", "^", "&", "=="), depth);
                    case 2 -> of(plan.pick(List.of(Type.NODE, Type.STEP, Type.INTS)), depth) + " == null";
                    case 3 -> binary(Type.NODE, List.of("==", "!="), depth);
                    case 4 -> of(plan.chance(75) ? Type.NODE : Type.STEP, depth) + " instanceof " + anyClass();
                    case 5 -> plan.chance(50) ? of(Type.NODES, depth) + " instanceof " + anyClass() + "[]" : "false";
                    default -> binary(number, List.of("<", "<=", ">", ">=", "==", "!="), depth);
                };
        return "(" + expression + ")";
    }

    private String binary(Type type, List<String> operators, int depth) {
        return of(type, depth) + " " + plan.pick(operators) + " " + of(type, depth);
    }

    private String object(Type type, int depth) {
        if (type == Type.NODE) {
            return node(depth);
        }
        if (type == Type.STEP) {
            Expressions body = new Expressions(plan, 0, false);
            return level == 0 || plan.chance(50)
                    ? "((Step) " + node(depth) + ")"
                    : "((Step) x -> x + " + body.of(Type.INT, 1) + ")";
        }
        String element = type == Type.NODES && plan.chance(30) ? anyClass() : type.element() + "";
        if (element.equals(type.element() + "") && depth > 0 && plan.chance(50)) {
            return "(new " + type + " {" + of(type.element(), depth - 1) + ", " + leaf(type.element()) + "})";
        }
        String length = depth > 0 && plan.chance(25) ? of(Type.INT, depth - 1) + " % 6" : "4";
        return "((" + type + ") new " + element + "[" + length + "])";
    }

    private String node(int depth) {
        if (depth > 0 && plan.chance(25)) {
            return plan.chance(50)
                    ? element(Type.NODES, depth - 1)
                    : "((C0) (" + anyClass() + ") " + of(Type.NODE, depth - 1) + ")";
        }
        if (level <= Plan.CONSTRUCTOR_LEVEL || plan.chance(30)) {
            return hasThis && plan.chance(70) ? "((C0) this)" : "Trace.last";
        }
        int made = plan.below(Plan.CLASSES);
        return switch (plan.allocations.get(made)) {
            case NEVER_SET -> "new C0()";
            case CONSTANT -> "(" + field(Type.BOOLEAN, 0) + " ? new C" + made + "() : new C0())";
            case NEARLY_CONSTANT -> "(Trace.next() % 8 == 0 ? new C" + made + "() : new C0())";
            case FREE -> "((C0) new C" + made + "())";
        };
    }

    private String anyClass() {
        return "C" + plan.below(Plan.CLASSES);
    }

    String element(Type array, int depth) {
        String index = plan.chance(12) ? of(Type.INT, depth) : of(Type.INT, depth) + " & " + (plan.chance(70) ? 1 : 3);
        return of(array, depth) + "[" + index + "]";
    }

    private String field(Type type, int depth) {
        List<Field> fitting = plan.fields.stream()
                .filter(field -> field.slot().type() == type)
                .toList();
        return fitting.isEmpty() ? leaf(type) : access(plan.pick(fitting), depth);
    }

    String access(Field field, int depth) {
        return (field.isStatic() ? "C" + field.owner() : of(Type.NODE, depth)) + "." + field.name();
    }

    /** An assignment whose value is used, for which javac emits the forms of dup. */
    private String update(Type type, int depth) {
        List<String> targets = new ArrayList<>();
        locals.stream().filter(local -> local.type() == type).forEach(local -> targets.add(local.name()));
        for (Field field : plan.fields) {
            if (field.slot().type() == type && field.slot().variety() == Variety.FREE) {
                targets.add(access(field, 0));
            }
        }
        Type.ARRAYS.stream().filter(array -> array.element() == type).forEach(array -> targets.add(element(array, 0)));
        if (targets.isEmpty()) {
            return leaf(type);
        }
        String target = plan.pick(targets);
        if (type.isNumber() && plan.chance(40)) {
            return plan.chance(50) ? "(" + target + "++)" : "(--" + target + ")";
        }
        String operator = type.isNumber() && plan.chance(60) ? operator(type.isWhole()) : "";
        return "(" + target + " " + operator + "= " + of(type, depth) + ")";
    }

    private String call(Type type, int depth) {
        List<Method> fitting = callable().stream()
                .filter(method -> method.result().type() == type
                        || (type.isNumber() && method.result().type().isNumber()))
                .toList();
        return fitting.isEmpty() ? field(type, depth) : "((" + type + ") " + call(plan.pick(fitting), depth) + ")";
    }

    List<Method> callable() {
        return plan.methods.stream().filter(method -> method.level() < level).toList();
    }

    String call(Method method, int depth) {
        String receiver = method.isStatic() ? "C" + method.owner() : of(Type.NODE, depth);
        return receiver + "." + method.name() + arguments(method, depth);
    }

    String arguments(Method method, int depth) {
        return method.parameters().stream().map(slot -> of(slot, depth)).collect(Collectors.joining(", ", "(", ")"));
    }
}
