package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.lower.CallSite;
import dev.winnow.cull.reflect.trace.Traced.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What the class library's methods make of strings and classes. */
final class JdkResults {
    private static final int MAX_PAIRS = 100;
    private static final char RECIPE_ARGUMENT = '\1';
    private static final String RECIPE_CONSTANT = "\2";

    private final LiveProgram program;
    private final Tracer tracer;

    JdkResults(LiveProgram program, Tracer tracer) {
        this.program = program;
        this.tracer = tracer;
    }

    /** Adds the results of a call or a read, and returns whether it is one that this class knows. */
    boolean trace(Step step, int reach, TracedSet results) {
        if (!step.isCall()) {
            // The class of a primitive type has no members.
            return step.name().equals("TYPE") && step.owner().startsWith("java/lang/");
        }
        Consumer<Traced> function =
                switch (step.name().equals("getClass") ? ClassGraph.OBJECT : step.owner()) {
                    case ClassGraph.OBJECT ->
                        step.name().equals("getClass") ? object -> results.add(object.itsClass()) : null;
                    case "java/lang/String" -> ofString(step, results);
                    case "java/lang/Class" -> ofClass(step.name(), results);
                    case "java/lang/Package" -> step.name().equals("getName") ? results::add : null;
                    case "java/util/Objects" -> step.name().equals("requireNonNull") ? results::add : null;
                    default -> null;
                };
        if (function != null && step.operandCount() > 0) {
            boolean hasLocale = !step.hasReceiver() && step.descriptor().startsWith("(Ljava/util/Locale;");
            tracer.values(step.operand(hasLocale ? 1 : 0), reach).subscribe(function);
            return true;
        }
        switch (step.owner() + "." + step.name()) {
            case "java/lang/String.concat" ->
                results.include(concat(tracer.values(step.operand(0), reach), tracer.values(step.operand(1), reach)));
            case "java/lang/StringBuilder.toString", "java/lang/StringBuffer.toString" ->
                results.include(built(step, reach));
            case "java/lang/StackTraceElement.getClassName", "java/lang/StackWalker$StackFrame.getClassName" ->
                results.add(Traced.text(NamePattern.CALLER_NAME));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Consumer<Traced> ofString(Step call, TracedSet results) {
        Consumer<String> text = pattern -> results.add(Traced.text(pattern));
        return switch (call.name()) {
            case "intern", "toString", "valueOf" -> value -> text.accept(value.pattern());
            case "format", "formatted" -> value -> text.accept(NamePattern.ofFormat(value.pattern()));
            // No name holds white space, so one that is only known in part has none left.
            case "trim", "strip" ->
                value -> text.accept(
                        NamePattern.isExact(value.pattern())
                                ? value.pattern().trim()
                                : value.pattern().replaceAll("\\s", ""));
            case "toLowerCase" ->
                value -> text.accept(NamePattern.blurred(value.pattern().toLowerCase(Locale.ROOT)));
            case "toUpperCase" ->
                value -> text.accept(NamePattern.blurred(value.pattern().toUpperCase(Locale.ROOT)));
            case "replace" -> value -> replace(value.pattern(), constantText(call, 1), constantText(call, 2), text);
            case "replaceAll", "replaceFirst" ->
                value -> {
                    // The text after the last reference to a group is there as it stands, if anything was replaced.
                    String after = constantText(call, 2);
                    int group = after.lastIndexOf('$');
                    text.accept(NamePattern.containing(
                            after.substring(group < 0 ? 0 : Math.min(group + 2, after.length()))));
                    text.accept(value.pattern());
                    text.accept(NamePattern.CUT_NAME);
                };
            case "substring" -> value -> cut(value.pattern(), call, text);
            default -> null;
        };
    }

    private static void replace(String pattern, String before, String after, Consumer<String> results) {
        if (!NamePattern.isExact(before)) {
            results.accept(NamePattern.ANY);
            return;
        }
        String replaced = pattern.replace(before, after);
        boolean keepsNames = (before + after).equals("./") || (before + after).equals("/.");
        results.accept(keepsNames ? replaced : NamePattern.blurred(replaced));
        if (!NamePattern.isExact(pattern) && before.length() != 1) {
            // What is replaced may lie across a known part and an unknown one.
            results.accept(NamePattern.CUT_NAME);
            results.accept(NamePattern.containing(after));
        }
    }

    /** Bounds that are not constants leave the result unknown. */
    private static void cut(String pattern, Step call, Consumer<String> results) {
        Object start = call.operand(1).constant();
        Object end = call.operandCount() > 2 ? call.operand(2).constant() : (Object) pattern.length();
        if (!NamePattern.isExact(pattern)) {
            results.accept(pattern.startsWith(NamePattern.CLASS_NAME) ? NamePattern.CUT_NAME : NamePattern.ANY);
        } else if (start instanceof Integer from && end instanceof Integer to) {
            if (from >= 0 && from <= to && to <= pattern.length()) {
                results.accept(pattern.substring(from, to));
            }
        } else {
            results.accept(NamePattern.CUT_NAME);
        }
    }

    /** An operand that is a string or a character. */
    private static String constantText(Step call, int operand) {
        Object constant = call.operand(operand).constant();
        if (constant instanceof Integer character) {
            return String.valueOf((char) character.intValue());
        }
        return constant instanceof String text ? text : NamePattern.ANY;
    }

    private @Nullable Consumer<Traced> ofClass(String method, TracedSet results) {
        return switch (method) {
            case "asSubclass" -> results::add;
            case "getSuperclass" -> type -> addSuperclass(type, results);
            case "getName", "getTypeName" ->
                type -> results.add(
                        Traced.text(isClass(type) ? type.text().replace('/', '.') : NamePattern.CLASS_NAME));
            case "getPackage", "getPackageName" ->
                type -> results.add(
                        isClass(type)
                                ? Traced.text(LiveProgram.packageOf(type.text()).replace('/', '.'))
                                : Traced.UNKNOWN);
            default -> null;
        };
    }

    /** The name of an array has another form, and that of a lambda's class is made at run time. */
    private static boolean isClass(Traced type) {
        return type.form() == Form.CLASS && !type.text().startsWith("[");
    }

    private void addSuperclass(Traced type, TracedSet results) {
        if (type.form() == Form.CLASS_OF_INSTANCE) {
            program.instancesOf(type.text())
                    .subscribe(instance -> addSuperclass(Traced.ofClass(instance.name()), results));
        } else if (type.form() != Form.CLASS) {
            results.add(Traced.UNKNOWN);
        } else {
            ClassInfo known = program.wiring.find(type.text());
            String superName = known == null ? null : known.superName();
            results.add(Traced.ofClass(superName == null ? ClassGraph.OBJECT : superName));
        }
    }

    private Feed<Traced> built(Step toString, int reach) {
        Feed<Traced> text = text("");
        for (Step append : LocalFacts.appends(toString)) {
            Type[] parameters = append == null ? null : Type.getArgumentTypes(append.descriptor());
            if (append == null || parameters == null || parameters.length > 1) {
                text = concat(text, text(NamePattern.ANY));
            } else if (parameters.length == 1 && !append.descriptor().equals("(I)V")) {
                text = concat(text, part(append, 1, parameters[0], reach));
            }
        }
        return text;
    }

    /** Returns whether the call site joins strings. */
    boolean traceConcatenation(Step step, int reach, TracedSet results) {
        CallSite call = CallSite.read(step.body.data, step.number);
        if (!call.bootstrap().getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            return false;
        }
        Type[] parameters = Type.getArgumentTypes(call.descriptor());
        String recipe = !call.arguments().isEmpty() && call.arguments().get(0) instanceof String given
                ? given.replace(RECIPE_CONSTANT, NamePattern.ANY)
                : String.valueOf(RECIPE_ARGUMENT).repeat(parameters.length);
        Feed<Traced> text = text("");
        int from = 0;
        for (int i = 0, to; i < parameters.length && (to = recipe.indexOf(RECIPE_ARGUMENT, from)) >= 0; i++) {
            text = concat(concat(text, text(recipe.substring(from, to))), part(step, i, parameters[i], reach));
            from = to + 1;
        }
        results.include(concat(text, text(recipe.substring(from))));
        return true;
    }

    private Feed<Traced> part(Step call, int operand, Type type, int reach) {
        if (type.getSort() != Type.OBJECT) {
            return text(type.getSort() == Type.CHAR ? constantText(call, operand) : NamePattern.ANY);
        }
        return tracer.values(call.operand(operand), reach);
    }

    private Feed<Traced> text(String pattern) {
        TracedSet text = tracer.newSet();
        text.add(Traced.text(pattern));
        return text;
    }

    private Feed<Traced> concat(Feed<Traced> first, Feed<Traced> second) {
        TracedSet joined = tracer.newSet();
        List<String> starts = new ArrayList<>();
        List<String> ends = new ArrayList<>();
        first.subscribe(start -> join(start.pattern(), starts, ends, joined, true));
        second.subscribe(end -> join(end.pattern(), ends, starts, joined, false));
        return joined;
    }

    /** Beyond a number of pairs, a new part is joined with an unknown one, which covers the other side for good. */
    private static void join(String part, List<String> side, List<String> others, TracedSet joined, boolean isStart) {
        side.add(part);
        for (String other : side.size() * others.size() > MAX_PAIRS ? List.of(NamePattern.ANY) : others) {
            joined.add(Traced.text(isStart ? NamePattern.concat(part, other) : NamePattern.concat(other, part)));
        }
    }
}
