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
            class Other { String deadText() { return ""; } String compute() { return deadText(); } }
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
                "Mapper.show(MethodHandles.lookup().findConstructor(Order.class, MethodType.methodType(void.class)).invoke());",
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new ClassValue<String>() { protected String computeValue(Class<?> type) { return Finder.in(type); } }.get(Job.class);",
                "Finder.asSerializable(Job.class);",
                "for (Serializable each : Arrays.asList(1, Job.class)) if (each instanceof Class<?> type) Finder.in(type);",
                "Object jobs = new Job[0]; Finder.in(jobs.getClass().getComponentType());",
                "MethodHandle made = MethodHandles.lookup().findConstructor(Job.class, MethodType.methodType(void.class));"
                        + " Finder.in(made.type().returnType());",
                "MethodHandle made = MethodHandles.lookup().findConstructor(Job.class, MethodType.methodType(void.class));"
                        + " Finder.in(MethodHandles.lookup().revealDirect(made).getDeclaringClass());"
            })
    void aClassThatIsPassedKeepsEveryMethod(String statements) {
        Snippet.check(folder, finder("Main.hidden(\"krow\")"), statements);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Job.register(); Finder.in(((MethodHandles.Lookup) System.getProperties().get(1)).lookupClass());",
                "Finder.in(((Source) Proxy.newProxyInstance(Source.class.getClassLoader(), new Class<?>[] {Source.class},"
                        + " (proxy, method, given) -> Job.class)).type());",
                "List<Class<?>> types = new ArrayList<>(); Job.addTo(types); Finder.in(types.get(0));"
            })
    void aClassThatComesByAWayWhichIsNotFollowedKeepsItsSpelledMethods(String statements) {
        Snippet.check(folder, finder("List.of(\"work\").get(0)"), statements);
    }

    private static String finder(String name) {
        return """
                class Finder {
                    static String in(Class<?> type) {
                        try { return "" + type.getDeclaredMethod(%s).invoke(null); }
                        catch (Exception e) { throw new AssertionError(e); }
                    }
                    static void asSerializable(Serializable type) { in((Class<?>) type); }
                    static void dead() { }
                }
                interface Source { Class<?> type(); }
                class Job {
                    static void work() { Main.print("work"); }
                    static void register() { System.getProperties().put(1, MethodHandles.lookup()); }
                    static void addTo(Object list) { ((List<Object>) list).add(new Job().getClass()); }
                }""".formatted(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Relay.class.getDeclaredMethod(\"take\", Object.class).invoke(null, new Order());",
                "Relay.class.getDeclaredConstructor(Object.class).newInstance(new Order());",
                "Relay.class.getDeclaredField(\"held\").set(null, new Order()); Mapper.show(Relay.held);",
                "Relay.handle().invoke(new Order());",
                "Relay.handle().bindTo(new Order()).invoke();",
                "MethodHandles.insertArguments(Relay.handle(), 0, new Order()).invoke();",
                "Relay.variable().compareAndSet(null, new Order()); Mapper.show(Relay.held);",
                "Relay.held = new Order(); Mapper.show(Relay.variable().getVolatile());",
                "Relay.class.getDeclaredMethod(\"make\", Class.class).invoke(null, Order.class);"
            })
    void whatPassesThroughReflectionKeepsItsPropertiesAndConstructors(String statements) {
        Snippet.check(folder, MAPPER + """
                class Order { String getSum() { return "sum"; } }
                class Relay {
                    static Object held;
                    Relay(Object thing) { take(thing); }
                    static void take(Object thing) { Mapper.quietly(thing); }
                    static void make(Class<?> type) throws Exception { take(type.getDeclaredConstructors()[0].newInstance()); }
                    static MethodHandle handle() throws Exception {
                        return MethodHandles.lookup().findStatic(Relay.class, "take", MethodType.methodType(void.class, Object.class));
                    }
                    static VarHandle variable() throws Exception {
                        return MethodHandles.lookup().findStaticVarHandle(Relay.class, "held", Object.class);
                    }
                }""", "new Other();" + statements);
    }

    @Test
    void whatAPropertyHoldsKeepsItsProperties() {
        Snippet.check(folder, MAPPER + """
                class Order { Object getLines() { return List.of(new Line()); } }
                class Line { String getSum() { return "sum"; } }""", "new Other(); Mapper.show(new Order());");
    }

    /** The search follows none of these ways. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "List<Consumer<Object>> listeners = List.of(Relay::take); listeners.forEach(each -> each.accept(%s));",
                "Consumer<Object> taker = Objects.requireNonNull(Relay::take); taker.accept(%s);",
                "Relay.take(new EventObject(%s).getSource());",
                "System.getProperties().put(1, %s); Relay.take(System.getProperties().get(1));",
                "Object[] box = {null}; Array.set(box, 0, %s); Relay.take(box.clone()[0]);"
            })
    void anyInstanceOrLiteralKeepsItsPropertiesAndConstructors(String way) {
        for (String value : new String[] {"new Order(1)", "Order.class"}) {
            Snippet.check(folder, MAPPER + """
                    class Order extends HashSet<String> {
                        Order(int number) { Main.print(number); }
                        String getSum() { return "sum"; }
                    }
                    class Relay {
                        static void take(Object thing) {
                            try {
                                Object made = thing instanceof Class<?> type ? type.getDeclaredConstructors()[0].newInstance(2) : thing;
                                Main.print(made.getClass().getDeclaredMethod(Main.hidden("muSteg")).invoke(made));
                            } catch (Exception e) { throw new AssertionError(e); }
                        }
                    }""", "new Other();" + way.formatted(value));
        }
    }

    @Test
    void aClassThatIsOnlyKeptKeepsItsSpelledMethods() {
        Snippet.compile(
                        folder,
                        MAPPER + "class Stray { static void used() { } static void ring() { } static void sing() { } }",
                        """
                        new Other(); Stray.used(); print("${bell.ring}"); print("do not sing here");
                        Mapper.show(System.getProperties());""")
                .cull()
                .assertLive("Stray.ring()")
                .assertRemoved("Stray.sing()", "Other.compute()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"getInterfaces()[0]", "getSuperclass()"})
    void aSupertypeListsItsAbstractMethods(String supertype) {
        Snippet.check(folder, """
                interface Api { String ping(); }
                abstract class Base { abstract String pong(); }
                class Service extends Base implements Api { public String ping() { return "a"; } String pong() { return "b"; } }
                class Idle extends Base { String pong() { return dead(); } String dead() { return ""; } }""", """
                new Idle();
                for (Object service : List.of(new Service())) {
                    for (Method method : service.getClass().%s.getDeclaredMethods()) {
                        if (!method.getName().equals("")) print(method.invoke(service));
                    }
                }""".formatted(supertype));
    }

    @Test
    void theTypeOfAFieldThatIsFoundByItsNameKeepsItsConstructors() {
        Snippet.check(
                folder,
                "class Order { Line first; void dead() { } } class Line { Line(int count) { Main.print(count); } }",
                """
                for (Object order : List.of(new Order())) {
                    order.getClass().getDeclaredField("first").getType().getDeclaredConstructors()[0].newInstance(7);
                }""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (Class<?> type : Shape.class.getPermittedSubclasses()) print(make(type));",
                "print(Shape.class.isSealed());",
                "print(((Client) Proxy.newProxyInstance(Client.class.getClassLoader(), new Class<?>[] {Client.class},"
                        + " (proxy, method, given) -> make(method.getReturnType()))).fetch());",
                "print(make(Client.class.getMethod(\"fetch\").getExceptionTypes()[0]));",
                "for (Object sum : List.of((Sum) number -> 2)) print(sum.getClass().getDeclaredMethods()[0].invoke(sum, 1));",
                "print(((Named) Proxy.newProxyInstance(Named.class.getClassLoader(), new Class<?>[] {Titled.class, Named.class},"
                        + " (proxy, method, given) -> method.getDeclaringClass().getName())).name());"
            })
    void sealedTypesProxiesAndLambdasLeadToClasses(String statements) {
        Snippet.check(folder, """
                sealed interface Shape { }
                record Circle(int radius) implements Shape { }
                class Refusal extends Exception { Refusal(int code) { } }
                interface Client { Circle fetch() throws Refusal; }
                interface Sum { int of(int number); }
                interface Titled { String name(); }
                interface Named { String name(); }
                class Maker {
                    static Object make(Class<?> type) throws Exception { return type.getDeclaredConstructors()[0].newInstance(1); }
                    static void dead() { }
                }""", statements.replace("make(", "Maker.make("));
    }

    @Test
    void anAnnotationIsLookedForByATestOfItsType() {
        Snippet.check(folder, """
                @Retention(RetentionPolicy.RUNTIME) @interface Get { }
                class Page { @Get static void index() { Main.print("index"); } static void dead() { } }""", """
                for (Method method : Class.forName(List.of("Page").get(0)).getDeclaredMethods()) {
                    for (Annotation mark : method.getAnnotations()) if (mark instanceof Get) method.invoke(null);
                }""");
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
