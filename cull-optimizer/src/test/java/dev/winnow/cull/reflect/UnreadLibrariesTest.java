package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a {@code --library} gets other than as an argument, and what it does with a class other than list its members. */
class UnreadLibrariesTest {
    private static final String LIBRARY = """
            package frame;
            import java.util.*;
            public class Frame {
                public interface Route { Object handle(); }
                public void run() { getClass().getMethods(); }
                public static void serve(Route route) { }
                public static Map<String, Object> variables() { return null; }
                public static <T> T make(Class<T> type) { return ServiceLoader.load(type).findFirst().get(); }
                public static Object read() throws Exception { return new java.io.ObjectInputStream(System.in).readObject(); }
            }""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Case().run();                            | app.Case.check()
            Frame.serve(() -> new Page());               | app.Page.index()
            Frame.serve(() -> List.of(Page.class));      | app.Page.index()
            Frame.variables().put("page", new Page());   | app.Page.index()
            Frame.make(Mapper.class);                    | app.MapperImpl.<init>()
            Frame.make(Mapper.class);                    | app.Provided.<init>()
            Frame.make(Client.class);                    | app.User.<init>(int)
            ((Saved) Frame.read()).show();               | app.Saved.show()
            """)
    void keeps(String statement, String method, @TempDir Path folder) throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile(LIBRARY, """
                package app;
                import frame.Frame;
                import java.util.*;
                class Case extends Frame { public void check() { } }
                class Page { public void index() { } }
                interface Mapper { }
                class MapperImpl implements Mapper { }
                class Provided implements Mapper { }
                interface Client { List<User> fetch(); }
                class User { User(int number) { } }
                class Saved implements java.io.Serializable { void show() { } }
                class Idle { void dead() { } }
                public class Main {
                    public static void main(String[] arguments) throws Exception { new Idle(); %s }
                }""".formatted(statement));
        program.write("classes/META-INF/services/app.Mapper", "app.Provided".getBytes(UTF_8));
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.move(program.classes().resolve("frame"), library.resolve("frame"));

        Culled culled = program.cull(builder -> builder.mainClass("app.Main").library(library));

        Jvm.assertDeadMethodsAreGone(culled.assertLive(method).analysis());
    }
}
