package dev.winnow.cull.reflect;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded programs that build names, pass them around and reflect on them. HotSpot must print the same after the cull. */
class RandomReflectionTest {
    private static final int TARGETS = 8;

    /** Each gives its operand back by another way. {@code T} is the operand's type, and {@code #} a new number. */
    private static final List<String> WAYS = List.of(
            "same(%s)",
            "List.of(%s).get(0)",
            "Optional.of(%s).get()",
            "Map.of(1, %s).get(1)",
            "new T[] {%s}[0]",
            "(T) new Cell(%s).value",
            "(new Random().nextInt(1) == 0 ? %s : null)",
            "((Supplier<T>) () -> %s).get()",
            "new AtomicReference<T>(%s).get()",
            "java.util.stream.Stream.of(%s).map(x# -> x#).findFirst().get()",
            "(T) queued(%s)",
            "Objects.requireNonNull(%s)");

    /** Each makes a name of its two halves. */
    private static final List<String> NAMES = List.of(
            "\"%s%s\"",
            "\"%s\" + same(\"%s\")",
            "same(\"%s\").concat(\"%s\")",
            "String.format(\"%s%%s\", \"%s\")",
            "new StringBuilder(\"%s\").append(\"%s\").toString()",
            "\"%s-%s\".replace(\"-\", \"\")",
            "\" %s%s \".trim()",
            "\"::%s%s\".substring(2)",
            "\"%s%s=1\".split(\"=\")[0]");

    private static final List<String> USES = List.of(
            "print(CLASS.getDeclaredMethod(NAME).invoke(CLASS.getDeclaredConstructor().newInstance()));",
            "for (Method method : CLASS.getDeclaredMethods()) print(method.invoke(CLASS.newInstance()));",
            "print(MethodHandles.lookup().findVirtual(CLASS, NAME, MethodType.methodType(int.class)).invoke(CLASS.newInstance()));",
            "print(CLASS.getSuperclass().newInstance());",
            "print(CLASS.getDeclaredFields()[0].get(null));",
            "print(((Method) Class.class.getMethod(\"getMethod\", String.class, Class[].class).invoke(CLASS, NAME, null)).getName());");

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("winnow.seeds", 25));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void printsTheSameAfterTheCull(int seed, @TempDir Path folder) {
        Random random = new Random(seed * 7919L);
        StringBuilder classes = new StringBuilder("""
                class Unused { void dead() { } }
                class Cell { final Object value; Cell(Object value) { this.value = value; } }
                """);
        for (int i = 0; i < TARGETS; i++) {
            classes.append("""
                    class Base# { public String toString() { return "base #"; } }
                    class Order#Job extends Base# {
                        static String state = "state #".trim();
                        public int start#Now() { return #; }
                    }
                    """.replace("#", String.valueOf(i)));
        }
        // Few statements, so that one's guess seldom covers for another's.
        StringBuilder statements = new StringBuilder();
        for (int count = 1 + random.nextInt(2); count > 0; count--) {
            int target = random.nextInt(TARGETS);
            String type =
                    switch (random.nextInt(3)) {
                        case 0 -> "Order" + target + "Job.class";
                        case 1 -> pass("new Order" + target + "Job()", "Object", random) + ".getClass()";
                        default -> "forName(" + name("Order" + target, "Job", random) + ")";
                    };
            statements.append(pick(USES, random)
                    .replace("NAME", name("start" + target, "Now", random))
                    .replace("CLASS", pass(type, "Class", random)));
        }
        classes.append("""
                class Ways {
                    static <T> T same(T value) { return value; }
                    static Object queued(Object value) { Deque<Object> queue = new ArrayDeque<>(); queue.add(value); return queue.poll(); }
                    static Class<?> forName(String name) {
                        try { return Class.forName(name); } catch (ClassNotFoundException e) { throw new AssertionError(e); }
                    }
                }""");
        Snippet.check(
                folder, classes.toString(), statements.toString().replaceAll("\\b(same|queued|forName)\\(", "Ways.$0"));
    }

    private static String name(String start, String end, Random random) {
        return pass(pick(NAMES, random).formatted(start, end), "String", random);
    }

    private static String pass(String value, String type, Random random) {
        String passed = value;
        for (int ways = random.nextInt(3); ways > 0; ways--) {
            String way = pick(WAYS, random)
                    .replaceAll("\\bT\\b", type)
                    .replace("#", String.valueOf(random.nextInt(1 << 30)));
            passed = "((" + type + ") " + way.formatted(passed) + ")";
        }
        return "(" + passed + ")";
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
