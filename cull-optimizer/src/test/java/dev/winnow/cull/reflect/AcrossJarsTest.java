package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reflective code and its targets are not the application's, and the class passes through a collection. */
class AcrossJarsTest {
    private static final String CALLER = """
            package caller;
            import java.lang.reflect.Method;
            import java.util.*;
            public class Caller {
                public static void call(List<?> things, List<String> names) throws Exception {
                    Object thing = things.get(0);
                    Class<?> type = thing instanceof Class<?> given ? given : thing.getClass();
                    for (String name : names) {
                        Method method = type.getDeclaredMethod(name);
                        method.setAccessible(true);
                        method.invoke(thing);
                    }
                }
            }""";

    private static final String TOOL = """
            package tool;
            public class Tool {
                public static Object make() { return new Tool(); }
                public void launch() { System.out.println("launch"); }
                public void land() { System.out.println("land"); }
                public void onStop() { System.out.println("stop"); }
                static void check() { System.out.println("check"); }
                public static class Unused { void dead() { } }
            }""";

    @TempDir
    Path folder;

    private void check(String statements, String... others) {
        ProgramToCull program = new ProgramToCull(folder).compile(CALLER, TOOL);
        for (String source : others) {
            program.compile(source);
        }
        program.compile("""
                package app;
                import java.util.*;
                public class Main {
                    static String hidden(String text) { return new StringBuilder(text).reverse().toString(); }
                    public static void main(String[] args) throws Exception { %s }
                }""".formatted(statements));
        Path jar = folder.resolve("all.jar");
        Run.tool("jar", "cf", jar.toString(), "-C", program.classes().toString(), ".")
                .succeeded();
        Culled culled = new Culled(
                Analysis.of(Program.builder().input(jar).mainClass("app.Main").build()));
        Jvm.assertDeadMethodsAreGone(culled.assertPrintsSameAsOriginal().analysis());
    }

    @Test
    void theApplicationLooksIntoALibrarysObject() {
        check("""
                Object thing = List.of(new tool.Tool()).get(0);
                thing.getClass().getMethod(hidden("dnal")).invoke(thing);""");
    }

    @Test
    void theApplicationHandsOnALibrarysLiteral() {
        check("caller.Caller.call(List.of(tool.Tool.class), List.of(hidden(\"kcehc\")));");
    }

    @Test
    void theApplicationsStringsAndResourcesNameMethods() {
        new ProgramToCull(folder).write("classes/steps.txt", "first=onStop()\n".getBytes(UTF_8));
        check("""
                caller.Caller.call(List.of(tool.Tool.make()), List.of("launch, land".split(", ")));
                caller.Caller.call(List.of(tool.Tool.make()), List.of(hidden("potSno")));""");
    }

    @Test
    void aLibraryNamesTheMethodsOfItsOwnObjects() {
        check("tool.Pilot.fly();", """
                package tool;
                import java.util.List;
                public class Pilot {
                    public static void fly() throws Exception { caller.Caller.call(List.of(new Tool()), List.of("launch")); }
                }""");
    }

    @Test
    void aLibraryFindsMethodsByAPartOfTheirNames() {
        check("tool.Pilot.fly();", """
                package tool;
                import java.lang.reflect.Method;
                import java.util.List;
                public class Pilot {
                    public static void fly() throws Exception {
                        Object thing = List.of(new Tool()).get(0);
                        thing.getClass().getMethod("on" + List.of("Stop").get(0)).invoke(thing);
                        for (Method method : thing.getClass().getMethods()) {
                            if (method.getName().startsWith("lau")) method.invoke(thing);
                        }
                    }
                }""");
    }

    @Test
    void aClassListsTheMembersOfItsOwnLiterals() {
        check("tool.Pilot.fly();", """
                package tool;
                import java.util.List;
                public class Pilot {
                    static final List<Class<?>> STEPS = List.of(Step.class);
                    static class Step { static void first() { System.out.println("first"); } }
                    public static void fly() throws Exception {
                        for (Class<?> step : STEPS) step.getDeclaredMethods()[0].invoke(null);
                    }
                }""");
    }

    @Test
    void anUnreadLibraryTakesArraysAndNames() throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                package javax.bind;
                public class Binder { public static void bind(Class<?>... types) { } }""");
        Snippet.compile(folder, """
                class Order { void anything() { } }
                class Appender { public void setLevel(int level) { } }
                class Unused { void dead() { } }""", "javax.bind.Binder.bind(Order.class);");
        program.write("classes/log.xml", "<appender class='Appender'/>".getBytes(UTF_8));
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.move(program.classes().resolve("javax"), library.resolve("javax"));
        Culled culled = program.cull(builder -> builder.library(library))
                .assertLive("Order.anything()", "Appender.<init>()", "Appender.setLevel(int)");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }

    @Test
    void theLibraryThatLooksNamesTheMethodOfAnothersObject() {
        check("closer.Closer.close(List.of(tool.Tool.make()));", """
                package closer;
                import java.lang.reflect.Method;
                import java.util.*;
                public class Closer {
                    public static void close(List<?> things) throws Exception {
                        for (Method method : things.get(0).getClass().getMethods()) {
                            if (Set.of("land", "shutdown").contains(method.getName())) method.invoke(things.get(0));
                        }
                    }
                }""");
    }

    @Test
    void aThirdLibraryNamesTheMethod() {
        check("pilot.Pilot.fly();", """
                package pilot;
                import java.util.List;
                public class Pilot {
                    public static void fly() throws Exception { caller.Caller.call(List.of(tool.Tool.make()), List.of("launch")); }
                }""");
    }

    @Test
    void aLibraryHandsOnALiteralOfItsOwn() {
        check("tool.Pilot.fly();", """
                package tool;
                import java.util.List;
                public class Pilot {
                    public static void fly() throws Exception {
                        caller.Caller.call(List.of(Tool.class), List.of("CHECK".toLowerCase(java.util.Locale.ROOT)));
                    }
                }""");
    }

    @Test
    void anUnreadLibraryThatReflectsFindsObjectsInsideCollections() throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile(CALLER);
        Snippet.compile(folder, """
                class Order { void total() { } }
                class Unused { void dead() { } }""", "caller.Caller.call(List.of(new Order()), List.of(args));");
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.move(program.classes().resolve("caller"), library.resolve("caller"));
        Jvm.assertDeadMethodsAreGone(program.cull(builder -> builder.library(library))
                .assertLive("Order.total()")
                .analysis());
    }

    @Test
    void theApplicationsTemplateNamesAProperty() {
        check("engine.Engine.render(\"loop.count\");", """
                package engine;
                import java.util.List;
                public class Engine {
                    public static class Loop { public int getCount() { return 1; } public void dead() { } }
                    public static void render(String template) throws Exception {
                        Object loop = List.of(new Loop()).get(0);
                        String getter = "get" + template.substring(5, 6).toUpperCase(java.util.Locale.ROOT) + template.substring(6);
                        System.out.println(loop.getClass().getMethod(getter).invoke(loop));
                    }
                }""");
    }
}
