package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reflect.Traced.Kind;
import dev.winnow.cull.reflect.ValueTracer.Place;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the class library's methods make of strings and classes. */
final class LibraryCalls {
    private static final int MAX_PAIRS = 200;
    private static final char RECIPE_ARGUMENT = '\1';
    private static final char RECIPE_CONSTANT = '\2';

    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;

    LibraryCalls(Scope scope, ValueTracer tracer, ClassLoading classLoading) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
    }

    /** Fills the flow with the call's results, and returns whether the call is one that this class knows. */
    boolean trace(Place place, MethodInsnNode call, Flow flow) {
        int nameOperand = classLoading.nameOperand(call.owner, call.name, call.desc);
        if (nameOperand >= 0) {
            tracer.operand(place, nameOperand).forEach(name -> flow.include(classLoading.classes(name.pattern())));
            return true;
        }
        if (call.name.equals("getClass") && call.desc.equals("()Ljava/lang/Class;")) {
            return map(place, flow, LibraryCalls::classOf);
        }
        if (call.name.equals("annotationType") && call.desc.equals("()Ljava/lang/Class;")) {
            return is(flow, new Traced(Kind.CLASS_OF_INSTANCE, "java/lang/annotation/Annotation"));
        }
        return switch (call.owner) {
            case "java/lang/String" -> traceString(place, call, flow);
            case "java/lang/Class" -> traceClass(place, call, flow);
            case "java/lang/StringBuilder", "java/lang/StringBuffer" ->
                call.name.equals("toString") && traceBuilder(place, call, flow);
            case "java/lang/Package" -> call.name.equals("getName") && map(place, flow, name -> name);
            case "java/util/Objects" -> call.name.equals("requireNonNull") && map(place, flow, value -> value);
            case "java/lang/reflect/Field", "java/lang/reflect/RecordComponent" ->
                call.name.equals("getName") && is(flow, Traced.text(NamePattern.FIELD_NAME));
            case "java/lang/StackTraceElement", "java/lang/StackWalker", "java/lang/StackWalker$StackFrame" ->
                traceCaller(call.name, flow);
            default -> false;
        };
    }

    private boolean traceCaller(String method, Flow flow) {
        if (method.equals("getCallerClass") || method.equals("getDeclaringClass")) {
            flow.include(classLoading.classes(NamePattern.CALLER_NAME));
            return true;
        }
        return method.equals("getClassName") && is(flow, Traced.text(NamePattern.CALLER_NAME));
    }

    private boolean map(Place place, Flow flow, UnaryOperator<Traced> function) {
        tracer.operand(place, 0).forEach(value -> flow.add(function.apply(value)));
        return true;
    }

    private static boolean is(Flow flow, Traced value) {
        flow.add(value);
        return true;
    }

    static Traced classOf(Traced object) {
        return switch (object.kind()) {
            case TEXT -> Traced.ofClass("java/lang/String");
            case CLASS, CLASS_OF_INSTANCE, NAMED_CLASS -> Traced.ofClass("java/lang/Class");
            case NEW_INSTANCE -> Traced.ofClass(object.text());
            case INSTANCE -> new Traced(Kind.CLASS_OF_INSTANCE, object.text());
            case UNKNOWN -> new Traced(Kind.CLASS_OF_INSTANCE, ClassGraph.OBJECT);
        };
    }

    private boolean traceString(Place place, MethodInsnNode call, Flow flow) {
        switch (call.name) {
            case "intern", "toString", "valueOf" -> map(place, flow, value -> Traced.text(value.pattern()));
            case "trim", "strip" ->
                map(place, flow, value -> Traced.text(value.pattern().strip()));
            case "concat" -> flow.include(concat(tracer.operand(place, 0), tracer.operand(place, 1)));
            case "replace" -> {
                String before = constantText(place, 1);
                String after = constantText(place, 2);
                boolean isKnown = !before.equals(NamePattern.ANY) && !after.equals(NamePattern.ANY);
                if (!isKnown) {
                    return false;
                }
                tracer.operand(place, 0).forEach(value -> {
                    flow.add(Traced.text(value.pattern().replace(before, after)));
                    // A word may stand in the part that is not known. A separator leaves it the same name.
                    if (!NamePattern.isExact(value.pattern()) && NamePattern.hasLetterOrDigit(before + after)) {
                        flow.add(containing(after));
                    }
                });
            }
            case "replaceAll", "replaceFirst" -> {
                String after = constantText(place, 2);
                flow.add(Traced.UNKNOWN);
                // The text after the last reference to a group is there as it stands.
                int group = after.lastIndexOf('$');
                flow.add(containing(group < 0 ? after : after.substring(Math.min(group + 2, after.length()))));
            }
            case "format", "formatted" ->
                tracer.operand(place, call.desc.startsWith("(Ljava/util/Locale;") ? 1 : 0)
                        .forEach(format -> flow.add(Traced.text(NamePattern.ofFormat(format.pattern()))));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Traced containing(String text) {
        return Traced.text(NamePattern.concat(NamePattern.concat(NamePattern.ANY, text), NamePattern.ANY));
    }

    /** An operand that is a string or a character. */
    private static String constantText(Place place, int operand) {
        Object constant = LocalFacts.constant(place.body(), place.instruction(), operand);
        if (constant instanceof Integer character) {
            return String.valueOf((char) character.intValue());
        }
        return constant instanceof String text ? text : NamePattern.ANY;
    }

    private boolean traceClass(Place place, MethodInsnNode call, Flow flow) {
        return switch (call.name) {
            case "asSubclass" -> map(place, flow, type -> type);
            case "getSuperclass" -> map(place, flow, this::superclass);
            case "getName", "getTypeName" -> map(place, flow, type -> Traced.text(name(type, NamePattern.CLASS_NAME)));
            case "getPackage", "getPackageName" ->
                map(place, flow, type -> {
                    String name = name(type, NamePattern.ANY);
                    return type.kind() == Kind.CLASS
                            ? Traced.text(name.substring(0, Math.max(0, name.lastIndexOf('.'))))
                            : Traced.UNKNOWN;
                });
            default -> false;
        };
    }

    private static String name(Traced type, String otherwise) {
        return type.kind() == Kind.CLASS ? type.text().replace('/', '.') : otherwise;
    }

    private Traced superclass(Traced type) {
        if (type.kind() != Kind.CLASS) {
            return type;
        }
        ClassInfo known = scope.graph().findInProgram(type.text());
        String superName = known == null ? null : known.superName();
        return Traced.ofClass(superName == null ? ClassGraph.OBJECT : superName);
    }

    private boolean traceBuilder(Place place, MethodInsnNode toString, Flow flow) {
        Flow text = text("");
        for (MethodInsnNode append : LocalFacts.appends(place.body(), toString)) {
            Type[] parameters = append == null ? null : Type.getArgumentTypes(append.desc);
            if (append == null || parameters == null || parameters.length > 1) {
                text = concat(text, text(NamePattern.ANY));
            } else if (parameters.length == 1 && !(append.name.equals("<init>") && append.desc.equals("(I)V"))) {
                text = concat(text, part(place.at(append), 1, parameters[0]));
            }
        }
        flow.include(text);
        return true;
    }

    void trace(Place place, InvokeDynamicInsnNode call, Flow flow) {
        if (!call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            Type result = Type.getReturnType(call.desc);
            flow.add(
                    result.getSort() == Type.OBJECT
                            ? new Traced(Kind.INSTANCE, result.getInternalName())
                            : Traced.UNKNOWN);
            return;
        }
        Type[] parameters = Type.getArgumentTypes(call.desc);
        String recipe = call.bsmArgs.length > 0 && call.bsmArgs[0] instanceof String given
                ? given.replace(String.valueOf(RECIPE_CONSTANT), NamePattern.ANY)
                : String.valueOf(RECIPE_ARGUMENT).repeat(parameters.length);
        Flow text = text("");
        int from = 0;
        for (int operand = 0, to; operand < parameters.length && (to = recipe.indexOf(RECIPE_ARGUMENT, from)) >= 0; ) {
            text = concat(concat(text, text(recipe.substring(from, to))), part(place, operand, parameters[operand++]));
            from = to + 1;
        }
        flow.include(concat(text, text(recipe.substring(from))));
    }

    private Flow part(Place place, int operand, Type type) {
        if (type.getSort() == Type.OBJECT) {
            return tracer.operand(place, operand);
        }
        return text(type.getSort() == Type.CHAR ? constantText(place, operand) : NamePattern.ANY);
    }

    private Flow text(String pattern) {
        Flow flow = tracer.newFlow();
        flow.add(Traced.text(pattern));
        return flow;
    }

    private Flow concat(Flow first, Flow second) {
        Flow joined = tracer.newFlow();
        ValueTracer.forEachPair(first, second, (left, right) -> {
            // Beyond a number of pairs, the side with more values counts as unknown.
            boolean isLarge = first.size() * second.size() > MAX_PAIRS;
            String start = isLarge && first.size() >= second.size() ? NamePattern.ANY : left.pattern();
            String end = isLarge && first.size() < second.size() ? NamePattern.ANY : right.pattern();
            joined.add(joined.isFull() ? Traced.UNKNOWN : Traced.text(NamePattern.concat(start, end)));
        });
        return joined;
    }
}
