package dev.winnow.cull.reflect;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A look-up of which nothing is known keeps more of a class the more directly that reaches it. */
class ReachingTest {
    private static final String MAPPER = """
            class Mapper {
                static void show(Object thing) throws Exception {
                    if (thing instanceof Map<?, ?> map) for (Object value : map.values()) show(value);
                    else if (thing instanceof Iterable<?> all) for (Object each : all) show(each);
                    else if (!(thing instanceof String)) for (Method method : methods(thing.getClass())) show(call(method, thing));
                    else Main.print(thing);
                }
                static Object call(Method method, Object thing) throws Exception { return method.invoke(thing); }
                static Collection<Method> methods(Class<?> type) {
                    Map<String, Method> sorted = new TreeMap<>();
                    for (Method method : type.getDeclaredMethods()) sorted.put(method.getName(), method);
                    return sorted.values();
                }
                static void quietly(Object thing) {
                    try { show(thing); } catch (Exception e) { throw new AssertionError(e); }
                }
            }
            class Other { String deadText() { return ""; } String getComputed() { return deadText(); } }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mapper.show(new Order());",
                "Mapper.show(Map.of(1, List.of(new Order())));",
                "Map<Integer, List<Object>> all = new HashMap<>(); all.computeIfAbsent(1, k -> new ArrayList<>()).add(new Order()); Mapper.show(all);",
                "Model model = new Model(); model.items().add(new Order()); Mapper.show(model.items());",
                "Model model = new Model(); Model.fill(model.items); Mapper.show(model.items);",
                "List<Object> all = new ArrayList<>(); Collections.addAll(all, new Order()); all.forEach(Mapper::quietly);",
                "Mapper.show(List.of(1).stream().map(n -> (Object) new Order()).toList());",
                "Supplier<Object> later = Order::new; Mapper.show(Optional.of(later).get().get());",
                "Object[] from = {new Order()}, to = {null}; System.arraycopy(from, 0, to, 0, 1); Mapper.show(to[0]);",
                "Mapper.show(new Pair<>(new Order()).first());",
                "((Sink) Proxy.newProxyInstance(Sink.class.getClassLoader(), new Class<?>[] {Sink.class},"
                        + " (proxy, method, given) -> { Mapper.show(given[0]); return null; })).take(new Order());"
            })
    void anObjectThatIsPassedKeepsEveryMethod(String statements) {
        Snippet.check(folder, MAPPER + """
                class Order { String total() { return "total"; } }
                interface Sink { void take(Object thing); }
                record Pair<T>(T first) { }
                class Model {
                    final List<Object> items = new ArrayList<>();
                    List<Object> items() { return items; }
                    static void fill(List<Object> list) { list.add(new Order()); }
                }""", "new Other();" + statements);
    }

    @Test
    void whatAPropertyHoldsKeepsItsProperties() {
        Snippet.check(folder, MAPPER + """
                class Order { Object getLines() { return List.of(new Line()); } }
                class Line { String getSum() { return "sum"; } }""", "new Other(); Mapper.show(new Order());");
    }

    @Test
    void anyInstanceKeepsItsPlainAccessorsAndSpelledMethods() {
        Snippet.compile(folder, MAPPER + """
                        class Stray { String name; String getName() { return name; } void ring() { } void sing() { } }""", """
                        new Other(); new Stray(); print("${bell.ring}"); print("do not sing here");
                        Mapper.show(System.getProperties());""")
                .cull()
                .assertLive("Stray.getName()", "Stray.ring()")
                .assertRemoved("Stray.sing()", "Other.getComputed()");
    }

    @Test
    void aSiteThatCallsAllThatItListsKeepsAllOfANamedClass() {
        Snippet.check(
                folder, "class Steps { static void one() { Main.print(1); } } class Idle { void dead() { } }", """
                new Idle();
                for (String name : List.of("Steps")) {
                    for (Method method : Class.forName(name).getDeclaredMethods()) method.invoke(null);
                }""");
    }
}
