package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the code does not spell out a target, what it could plausibly be is kept. */
class GuessingTest {
    @TempDir
    Path folder;

    @Test
    void anUnknownNameLoadsWhatStringsAndResourcesName() {
        ProgramToCull program = Snippet.compile(folder, """
                class Listed { static { Main.print("listed"); } }
                class InSql { static { Main.print("in sql"); } }
                class Configured { public Configured() { Main.print("configured"); } }
                class InBinary { static { Main.print("in binary"); } static class Nested { } }
                class Unnamed { void dead() { } }""", """
                print("CREATE ALIAS F FOR 'InSql.run'");
                for (String name : List.of("Listed", hidden("lqSnI"), hidden("yraniBnI"))) Class.forName(name);
                Class.forName(hidden("derugifnoC")).getConstructor().newInstance();""");
        program.write("classes/app.properties", "plugin=Configured\r\n".getBytes(UTF_8));
        program.write("classes/plugins.dat", "\0\10InBinary\0$InBinary$Nested\0".getBytes(UTF_8));
        Culled culled = program.cull().assertPrintsSameAsOriginal().assertKept("InBinary$Nested");
        culled.assertRemoved("Unnamed");
        assertThat(culled.analysis().unresolvedReflection())
                .extracting(site -> site.call() + " " + site.unknown())
                .containsExactly("Class.forName class", "Class.forName class", "Class.getConstructor class");
    }

    @Test
    void withoutAnUnknownNameAStringKeepsNothing() {
        Snippet.check(folder, "class Named { static void dead() { } }", "print(\"Named\");")
                .assertRemoved("Named");
    }

    @Test
    void anUnknownClassCanBeAnyKeptOneThatFitsTheCast() {
        Snippet.check(folder, """
                class Job implements Runnable { public void run() { Main.print("ran"); } }
                class Other { Other() { dead(); } void dead() { } }""", """
                Object nothing = args;
                print(nothing instanceof Job || nothing instanceof Other);
                ((Runnable) Class.forName(hidden("boJ")).getDeclaredConstructor().newInstance()).run();""");
    }

    @Test
    void aCastThatMayBeSkippedDoesNotNarrowTheClass() {
        Snippet.check(folder, "class Quiet { Quiet() { Main.print(\"made\"); } void dead() { } }", """
                print((Object) args instanceof Quiet);
                Object tested = Class.forName(hidden("teiuQ")).newInstance();
                if (tested instanceof Runnable job) job.run();""");
        Snippet.check(folder, "class Quiet { Quiet() { Main.print(\"made\"); } void dead() { } }", """
                print((Object) args instanceof Quiet);
                Object unused = Class.forName(hidden("teiuQ")).newInstance();
                if (args.length > 0) ((Runnable) unused).run();""");
    }

    @Test
    void aKnownNameOnAnUnknownObjectKeepsThatMethodInEachClass() {
        Snippet.check(folder, """
                class Door { public String close() { return "door"; } public void deadOpen() { } }
                class Unbuilt { public String close() { return dead(); } String dead() { return ""; } }""", """
                for (Object thing : List.of(new Door())) {
                    print(thing instanceof Unbuilt);
                    print(thing.getClass().getMethod("close").invoke(thing));
                }""");
    }

    @Test
    void theApplicationsObjectsKeepAllTheirMethodsForAnUnknownLookUp() {
        Snippet.check(folder, """
                class Suite { void testOne() { Main.print("one"); } }
                class Static { static void testTwo() { Main.print("two"); } }
                class Helper { static void used() { } static void dead() { } }""", """
                Helper.used();
                for (Object subject : List.of(new Suite(), Static.class)) {
                    Class<?> type = subject instanceof Class<?> given ? given : subject.getClass();
                    for (Method method : type.getDeclaredMethods()) method.invoke(subject);
                }""");
    }

    @Test
    void aMapperMakesTheClassesOfFieldsWithoutTheirConstructors() {
        Snippet.check(folder, """
                class Order { List<Item> items; }
                class Item { Item(int id) { dead(); } void dead() { } public String toString() { return "item"; } }""", """
                Class<?> unsafeClass = Class.forName("sun.misc.Unsafe");
                Field instance = unsafeClass.getDeclaredField("theUnsafe");
                instance.setAccessible(true);
                Type items = Order.class.getDeclaredField("items").getGenericType();
                print(unsafeClass.getMethod("allocateInstance", Class.class)
                        .invoke(instance.get(null), ((ParameterizedType) items).getActualTypeArguments()[0]));""");
    }

    @Test
    void anInjectorBuildsTheParametersOfConstructors() {
        Snippet.check(folder, """
                class Engine { Engine(Fuel fuel) { Main.print(fuel); } void deadStart() { } }
                class Fuel { public String toString() { return "fuel"; } }
                class Car { Car(Engine engine) { } }
                class Injector {
                    static Object make(Class<?> type) throws Exception {
                        Constructor<?> constructor = type.getDeclaredConstructors()[0];
                        List<Object> arguments = new ArrayList<>();
                        for (Class<?> parameter : constructor.getParameterTypes()) arguments.add(make(parameter));
                        return constructor.newInstance(arguments.toArray());
                    }
                }""", "Injector.make(Car.class);");
    }

    @Test
    void generatedCodeCanUseWhatStringsName() {
        Snippet.compile(folder, """
                abstract class Base { void inherited() { } }
                class Support { static void helper() { } static void unspelled() { } }
                class Unnamed { }""", """
                print(List.of("Base Support", "Code", "<init>", "inherited", "helper"));
                MethodHandles.lookup().defineClass(new byte[0]);""")
                .cull()
                .assertLive("Base.<init>()", "Base.inherited()", "Support.helper()")
                .assertRemoved("Unnamed", "Support.unspelled()");
    }

    @Test
    void aLibraryThatIsNotReadMayLookIntoWhatItIsHanded() throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                package json;
                import java.lang.annotation.*;
                public class Json {
                    @Retention(RetentionPolicy.RUNTIME) public @interface Hook { }
                    public static Object read(Class<?> type) { return null; }
                    public static void write(Object value) { }
                }""");
        Snippet.compile(folder, """
                class Order { List<Item> items; void anything() { } }
                class Item { public void setName(String name) { } public String toString() { return ""; } void dead() { } }
                class Reply { public int getCode() { return 0; } void dead() { } }
                class Listener { @json.Json.Hook void sent() { } }
                class Private { public int getUnused() { return 0; } }""", """
                json.Json.read(Order.class);
                json.Json.write(new Reply());
                new Private();""");
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.move(program.classes().resolve("json"), library.resolve("json"));
        Culled culled = program.cull(builder -> builder.library(library))
                .assertLive("Order.anything()", "Item.setName(java.lang.String)", "Item.toString()")
                .assertLive("Reply.getCode()", "Listener.sent()")
                .assertRemoved("Private.getUnused()");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }

    @Test
    void parparVmsSpellingOfANameCounts() {
        new ProgramToCull(folder)
                .compile("""
                        package my_app;
                        public class Outer {
                            public static class Direct { }
                            public static class Stored { }
                            public static class Unnamed { }
                        }""", """
                        public class Main {
                            public static void main(String[] args) throws Exception {
                                Class.forName("my.app.Outer.Direct").newInstance();
                                String[] stored = {"my.app.Outer.Stored"};
                                Class.forName(stored[0]).newInstance();
                            }
                        }""")
                .cullClosedWorld()
                .assertLive("my_app.Outer$Direct.<init>()", "my_app.Outer$Stored.<init>()")
                .assertRemoved("my_app.Outer$Unnamed");
    }

    @Test
    void inAClosedWorldOnlyCodeThatListsConstantsNeedsValues() {
        String source = """
                enum Kind { A }
                public class Main {
                    public static void main(String[] args) {
                        System.out.println(VALUE);
                    }
                }""";

        new ProgramToCull(folder.resolve("parsed"))
                .compile(source.replace("VALUE", "Kind.valueOf(args[0])"))
                .cullClosedWorld()
                .assertLive("Kind.values()");
        new ProgramToCull(folder.resolve("plain"))
                .compile(source.replace("VALUE", "Kind.A"))
                .cullClosedWorld()
                .assertRemoved("Kind.values()");
    }
}
