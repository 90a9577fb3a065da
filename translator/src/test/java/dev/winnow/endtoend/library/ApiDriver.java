package dev.winnow.endtoend.library;

import dev.winnow.runtime.ClassLibrary;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes a program that calls every public member that a class has both in the JDK and in the patched library, as far
 * as {@code programs/api/Values} has arguments for it.
 */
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
            source.append("Values.wide = " + wide + ";\n").append(subject(subject, List.of()));
        }
        for (View view : views) {
            source.append(subject(view.type(), List.of(view.expression())));
        }
        return source.append("}\n}\n").toString();
    }

    private String subject(Class<?> type, List<String> makers) {
        Set<String> known = libraryMembers(type);
        List<Executable> members = new ArrayList<>(usable(type, Stream.of(type.getConstructors()), known));
        int constructors = makers.size() + members.size();
        Stream<Method> methods = Stream.of(type.getMethods()).filter(method -> !method.isBridge() || !hasTwin(method));
        members.addAll(usable(type, methods, known));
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

    private List<Executable> usable(Class<?> type, Stream<? extends Executable> members, Set<String> known) {
        return members.filter(member -> member.getDeclaringClass() != Object.class && known.contains(key(member)))
                .filter(member ->
                        Stream.of(member.getParameterTypes()).allMatch(p -> values.contains(" " + supplier(p))))
                .filter(member -> leftOut.stream().noneMatch(signature(type, member)::matches))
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

    private static String key(Executable member) {
        return member instanceof Method method
                ? method.getName() + Type.getMethodDescriptor(method)
                : "<init>" + Type.getConstructorDescriptor((Constructor<?>) member);
    }

    private static Set<String> libraryMembers(Class<?> type) {
        Set<String> members = new HashSet<>();
        List<String> supertypes = new ArrayList<>(List.of(Type.getInternalName(type)));
        for (int i = 0; i < supertypes.size(); i++) {
            String name = supertypes.get(i);
            ClassNode node = new ClassNode();
            new ClassReader(ClassLibrary.find(name)).accept(node, ClassReader.SKIP_CODE);
            for (MethodNode method : node.methods) {
                if (i == 0 || !method.name.equals("<init>")) {
                    members.add(method.name + method.desc);
                }
            }
            supertypes.addAll(node.interfaces);
            if (node.superName != null) {
                supertypes.add(node.superName);
            }
        }
        return members;
    }
}
