package dev.winnow.endtoend.library;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a program that calls every public member of some classes, with arguments from {@code programs/api/Values}. */
final class ApiDriver {
    private static final Set<Class<?>> BOXES = Set.of(
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private final String values;
    private final List<String> leftOut;
    private final List<String> withoutArguments = new ArrayList<>();

    /**
     * @param values the source of {@code app.Values}
     * @param leftOut patterns for signatures such as {@code String.getBytes(String)}
     */
    ApiDriver(String values, List<String> leftOut) {
        this.values = values;
        this.leftOut = leftOut;
    }

    /** An object that has no constructor of its own, by its interface and the expression that makes it. */
    record View(Class<?> type, String expression) {}

    /** The program takes the number of episodes for each member. */
    String source(List<Class<?>> subjects, List<View> views) {
        StringBuilder source = new StringBuilder("package app;\nimport java.util.*;\npublic class Main {\n");
        source.append("public static void main(String[] args) {\nint episodes = Integer.parseInt(args[0]);\n");
        for (Class<?> subject : subjects) {
            boolean wide = BOXES.contains(subject) || subject == Math.class;
            source.append("Values.wide = " + wide + ";\nValues.mixed = " + (subject == Array.class) + ";\n")
                    .append(subject(subject, List.of()));
        }
        for (View view : views) {
            source.append(subject(view.type(), List.of(view.expression())));
        }
        return source.append("}\n}\n").toString();
    }

    private String subject(Class<?> type, List<String> makers) {
        List<Executable> members = new ArrayList<>(usable(type, Stream.of(type.getConstructors())));
        int constructors = makers.size() + members.size();
        Stream<Method> methods = Stream.of(type.getMethods()).filter(method -> !method.isBridge() || !hasTwin(method));
        members.addAll(usable(type, methods));
        List<String> names = new ArrayList<>();
        StringBuilder cases = new StringBuilder();
        for (String maker : makers) {
            cases.append("case " + names.size() + ": return " + maker + ";\n");
            names.add('"' + maker.replace(' ', '_') + '"');
        }
        for (Executable member : members) {
            cases.append("case " + names.size() + ": " + call(type, member) + "\n");
            names.add('"' + signature(type, member) + '"');
        }
        return """
                new Subject() {
                String[] members() { return new String[] {%s}; }
                int constructors() { return %d; }
                Object call(int member, Object receiver) throws Throwable { switch (member) {
                %sdefault: throw new AssertionError(); } }
                }.exercise("%s", episodes);
                """.formatted(String.join(", ", names), constructors, cases, type.getSimpleName());
    }

    /** A bridge without a twin makes public what a hidden superclass declares. */
    private static boolean hasTwin(Method bridge) {
        return Stream.of(bridge.getDeclaringClass().getDeclaredMethods())
                .anyMatch(other -> !other.isBridge()
                        && other.getName().equals(bridge.getName())
                        && other.getParameterCount() == bridge.getParameterCount());
    }

    private List<Executable> usable(Class<?> type, Stream<? extends Executable> members) {
        return members.filter(member -> member.getDeclaringClass() != Object.class)
                .filter(member -> leftOut.stream().noneMatch(signature(type, member)::matches))
                .filter(member -> hasArguments(type, member))
                .sorted(Comparator.comparing(member -> signature(type, member)))
                .map(Executable.class::cast)
                .toList();
    }

    private static String call(Class<?> type, Executable member) {
        String arguments = Stream.of(member.getParameterTypes())
                .map(parameter -> "Values." + supplier(parameter))
                .collect(Collectors.joining(", ", "(", ")"));
        if (!(member instanceof Method method)) {
            return "return new " + type.getName() + arguments + ";";
        }
        String target =
                Modifier.isStatic(method.getModifiers()) ? type.getName() : "((" + type.getName() + ") receiver)";
        String call = target + "." + method.getName() + arguments + ";";
        if (method.getName().equals("compareToIgnoreCase")) {
            return "return 0 < " + call;
        }
        return method.getReturnType() == void.class ? call + " return null;" : "return " + call;
    }

    private static String supplier(Class<?> type) {
        String name = type.getSimpleName().replace("[]", "s");
        return "any" + (BOXES.contains(type) ? "Boxed" : "") + Character.toUpperCase(name.charAt(0)) + name.substring(1)
                + "()";
    }

    private static String signature(Class<?> type, Executable member) {
        return type.getSimpleName() + "." + (member instanceof Method ? member.getName() : "new")
                + Stream.of(member.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(",", "(", ")"));
    }

    private boolean hasArguments(Class<?> type, Executable member) {
        boolean has = Stream.of(member.getParameterTypes()).allMatch(p -> values.contains(" " + supplier(p)));
        if (!has) {
            withoutArguments.add(signature(type, member));
        }
        return has;
    }

    /** The members that {@link #source} could not call. */
    List<String> withoutArguments() {
        return withoutArguments;
    }
}
