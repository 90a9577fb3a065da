package dev.winnow.cull.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names and classes that the code spells out are followed exactly, so nothing has to be guessed. */
class TracingTest {
    private static final String PLUGINS = """
            class RedPlugin { public String toString() { return "red"; } }
            class Red { }
            class Decoy { public String toString() { return deadName(); } String deadName() { return ""; } }
            class Names {
                static final String COMPUTED = "Red".concat("Plugin");
                static String assigned;
                final String held;
                Names(String held) { this.held = held; }
                String suffix() { return "Decoy"; }
                static String of(String colour) { return colour + "Plugin"; }
                static <T> T checked(T value) { if (value == null) throw new Error(); return value; }
                static Class<?> load(String name) throws Exception { return Class.forName(name); }
                static Class<?> loadColour(String colour) throws Exception { return load(of(colour)); }
                static Class<?> nested(int depth, String name) throws Exception {
                    return depth == 0 ? Class.forName(name) : nested(depth - 1, name);
                }
            }
            abstract class Source { abstract String name(); }
            class RedSource extends Source { String name() { return "RedPlugin"; } }
            class Loader extends ClassLoader {
                Loader() { super(Loader.class.getClassLoader()); }
                public Class<?> loadClass(String name) throws ClassNotFoundException { return super.loadClass(name); }
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "String name = \"Decoy\"; print(name); name = \"RedPlugin\"; type = Class.forName(name);",
                "type = Class.forName(args.length > 0 ? \"Red\" : \"RedPlugin\", false, Main.class.getClassLoader());",
                "type = Class.forName(Main.class.getModule(), \"RedPlugin\");",
                "type = Main.class.getClassLoader().loadClass(\"RedPlugin\").asSubclass(Object.class);",
                "type = new Loader().loadClass(\"RedPlugin\");",
                "type = MethodHandles.lookup().findClass(\"RedPlugin\");",
                "type = Names.loadColour(\"Red\");",
                "type = Names.nested(3, \"RedPlugin\");",
                "type = Names.load(Names.COMPUTED);",
                "Names.assigned = \"RedPlugin\"; type = Names.load(Names.assigned);",
                "type = Names.load(new Names(\"RedPlugin\").held);",
                "Source source = new RedSource(); type = Names.load(source.name());",
                "Names.checked(\"Decoy\"); type = Names.load(Names.checked(\"RedPlugin\"));",
                "type = Names.load(Red.class.getName() + \"Plugin\");",
                "type = Names.load(new Red().getClass().getName() + \"Plugin\");",
                "type = Names.load(hidden(\"deR\") + \"Plugin\");",
                "type = Names.load(\"Red\" + hidden(\"nigulP\"));",
                "type = Names.load(String.format(\"R%sPlugin\", hidden(\"de\")));",
                "type = Names.load(\" RedXlugin \".trim().replace('X', 'P'));",
                "type = Names.load(new StringBuffer(\"Re\").append('d').append(args == null ? \"\" : \"Plugin\").toString());",
                "StringBuilder name = new StringBuilder(); name.append(\"Red\"); name.append(\"Plugin\");"
                        + "type = Names.load(name.toString());",
                "StringBuilder name = new StringBuilder(\"Red\"); for (String part : List.of(\"Plu\", \"gin\"))"
                        + " name.append(part); type = Names.load(name.toString());",
                "String name = Names.of(\"Red\"); java.util.concurrent.Callable<Class<?>> load ="
                        + " () -> { print(Class.forName(name)); return null; }; load.call(); type = RedPlugin.class;"
            })
    void followsTheNameOfAClass(String statements) {
        Culled culled = Snippet.check(
                folder,
                PLUGINS,
                "Class<?> type; " + statements + "print(type.getDeclaredConstructor().newInstance());"
                        + "print((Object) args instanceof Decoy);");
        assertThat(culled.analysis().unresolvedReflection()).isEmpty();
    }

    @Test
    void widensANameThatGrowsInALoop() {
        Snippet.check(
                folder,
                "class Aaaa { static { Main.print(\"found\"); } static void dead() {} }",
                "String name = \"A\"; for (int i = 0; i < 3; i++) name += \"a\"; Class.forName(name);");
    }

    @Test
    void keepsOnlyTheOverloadThatIsAskedFor() {
        Snippet.check(folder, """
                class Target {
                    public Target(int size, String name) { }
                    public Target(long size, String name) { deadBuild(); }
                    public String run() { return "none"; }
                    public String run(String[] words) { return "words"; }
                    public String run(int times) { return deadBuild(); }
                    String deadBuild() { return ""; }
                }""", """
                Object target = Target.class.getConstructor(int.class, String.class).newInstance(1, "a");
                print(Target.class.getMethod("run").invoke(target));
                print(Target.class.getMethod("run", String[].class).invoke(target, (Object) args));""");
    }

    @Test
    void followsAnObjectAndANameIntoAHelper() {
        Snippet.check(folder, """
                class Base { private String secret() { return "base"; } }
                class Derived extends Base { public String getSize() { return "big"; } public void deadCall() { } }
                class Other { public String getSize() { return deadSize(); } String deadSize() { return ""; } }
                class Calls {
                    static Object call(Object target, String name) throws Exception {
                        for (Class<?> type = target.getClass(); ; type = type.getSuperclass()) {
                            try {
                                Method method = type.getDeclaredMethod(name);
                                method.setAccessible(true);
                                return method.invoke(target);
                            } catch (NoSuchMethodException e) { }
                        }
                    }
                }""", """
                new Other();
                print(Calls.call(new Derived(), "secret"));
                print(Calls.call(new Derived(), "get" + hidden("eziS")));""");
    }

    @Test
    void anUnknownMemberKeepsAllOfItsKindInThatClassOnly() {
        Culled culled = Snippet.check(folder, """
                class Commands { static String a() { return "a"; } static String b() { return "b"; } static int count; }
                class Settings { static int size = 3; static final String NAME = "n"; static void deadReset() { } }""", """
                print(Commands.class.getDeclaredMethod(hidden("b")).invoke(null));
                for (Field field : Settings.class.getDeclaredFields()) print(field.get(null));""");
        culled.assertRemoved("Commands.count");
        assertThat(culled.analysis().unresolvedReflection())
                .singleElement()
                .hasToString(
                        "Main.main(java.lang.String[]), line 13: Class.getDeclaredMethod with an unknown member; guessed: fitting");
    }

    @Test
    void followsHandlesAndUpdaters() {
        Snippet.check(folder, """
                class Shape { String name() { return "shape"; } }
                class Square extends Shape {
                    static int made = 7;
                    static String unit = "cm";
                    static String colour = "red";
                    volatile int side;
                    volatile String label;
                    Square(int side) { this.side = side; }
                    String name() { return "square"; }
                    String bound() { return "bound"; }
                    static int twice(int value) { return 2 * value; }
                    static MethodHandles.Lookup lookup() { return MethodHandles.lookup(); }
                    void deadResize() { }
                }""", """
                MethodHandles.Lookup lookup = Square.lookup();
                MethodType text = MethodType.methodType(String.class);
                Square square = (Square) lookup.findConstructor(Square.class, MethodType.methodType(void.class, int.class))
                        .invoke(2);
                print(lookup.findVirtual(Shape.class, "name", text).invoke(square));
                print(lookup.findSpecial(Shape.class, "name", text, Square.class).invoke(square));
                print(lookup.bind(square, "bound", text).invoke());
                print(lookup.findStatic(Square.class, "twice", MethodType.methodType(int.class, int.class)).invoke(4));
                print(lookup.findStaticGetter(Square.class, "unit", String.class).invoke());
                print(lookup.findStaticVarHandle(Square.class, "made", int.class).get());
                print(AtomicIntegerFieldUpdater.newUpdater(Square.class, "side").get(square));
                print(AtomicReferenceFieldUpdater.newUpdater(Square.class, String.class, "label").get(square));""");
    }

    @Test
    void aFieldThatReflectionWritesCanHoldAnyName() {
        Culled culled = Snippet.check(folder, PLUGINS, """
                Names.assigned = "Red";
                Names.class.getDeclaredField("assigned").set(null, "RedPlugin");
                print(Names.load(Names.assigned).getDeclaredConstructor().newInstance());""");
        assertThat(culled.analysis().unresolvedReflection())
                .extracting(UnresolvedSite::call)
                .contains("Class.forName");
    }

    @Test
    void aCallbackCanBeGivenAnyName() {
        Snippet.check(folder, PLUGINS, """
                List.of("RedPlugin").forEach(name -> {
                    try {
                        print(Class.forName(name).getDeclaredConstructor().newInstance());
                    } catch (Exception e) {
                        throw new AssertionError(e);
                    }
                });""");
    }
}
