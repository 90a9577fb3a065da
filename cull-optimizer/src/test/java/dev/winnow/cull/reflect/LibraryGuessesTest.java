package dev.winnow.cull.reflect;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.testtools.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A look-up of which nothing is known keeps less of a library than of the application. */
class LibraryGuessesTest {
    private static final String MAPPER = """
            package mapper;
            import java.lang.annotation.*;
            import java.lang.reflect.Method;
            import java.util.*;
            public class Mapper {
                @Retention(RetentionPolicy.RUNTIME) public @interface Hook { }
                public static class Component {
                    public void setLimit(int limit) { }
                    public int getLimit() { return 0; }
                }
                public static void print(Object... things) throws Exception {
                    for (Object thing : things) {
                        Class<?> type = thing instanceof Class<?> given ? given : thing.getClass();
                        Set<String> names = new TreeSet<>();
                        for (Method method : type.getDeclaredMethods()) {
                            if (method.isAnnotationPresent(Hook.class) || method.getName().startsWith("set")) {
                                names.add(method.getName());
                            }
                        }
                        System.out.println(names);
                    }
                }
                public static class Setup { public static void run() throws Exception { print(Component.class); } }
            }""";

    private static final String CLIENT = """
            package client;
            public class Client {
                public static class Request { Part part; public void setPart(Part part) { } }
                public static class Part { public void setName(String name) { } public String getName() { return ""; } }
                public static class Reply {
                    int code;
                    public int getCode() { return code; }
                    public int getComputed() { return 1; }
                    @mapper.Mapper.Hook void arrived() { }
                }
                public static void send() throws Exception { mapper.Mapper.print(Request.class, Part.class, new Reply()); }
            }""";

    private static final String MODEL = """
            package model;
            public class Person {
                public String getFullName() { return ""; }
                public void deadGreet() { }
                public static class Task { public void launch() { } public void cancel() { } }
            }""";

    @Test
    void conventionsAndStringsDecideWhatStays(@TempDir Path folder) {
        ProgramToCull program = new ProgramToCull(folder).compile(MAPPER, CLIENT, MODEL, """
                package app;
                public class Main {
                    static class Own { private void anything() { } }
                    public static void main(String[] args) throws Exception {
                        mapper.Mapper.Setup.run();
                        client.Client.send();
                        mapper.Mapper.print(new Own(), new model.Person(), model.Person.Task.class, "launch");
                    }
                }""");
        Path jar = folder.resolve("all.jar");
        Run.tool("jar", "cf", jar.toString(), "-C", program.classes().toString(), ".")
                .succeeded();
        Culled culled = new Culled(
                Analysis.of(Program.builder().input(jar).mainClass("app.Main").build()));

        Jvm.assertDeadMethodsAreGone(culled.analysis());
        culled.assertPrintsSameAsOriginal()
                .assertKept(
                        "app.Main$Own.anything()",
                        "model.Person.getFullName()",
                        "model.Person$Task.cancel()",
                        "client.Client$Part.getName()",
                        "client.Client$Reply.getCode()")
                .assertRemoved("client.Client$Reply.getComputed()", "mapper.Mapper$Component.getLimit()");
    }
}
