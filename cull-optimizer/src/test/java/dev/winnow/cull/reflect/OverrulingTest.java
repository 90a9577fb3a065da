package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.explain.Size;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users can see what a guess or a service costs, and forbid it. */
class OverrulingTest {
    private ProgramToCull program;

    @BeforeEach
    void compile(@TempDir Path folder) {
        program = new ProgramToCull(folder).compile("""
                package lib;
                public class Plugins {
                    public static void load(String name) throws Exception { Class.forName(name); }
                    static class Guessed { static { work(); } static void work() { } }
                    static class Proven { }
                    public static class Job implements Runnable { public void run() { shared(); } }
                    public static class File implements AutoCloseable { public void close() { shared(); } }
                    static void shared() { System.out.println("a body that is longer than the others"); }
                }""", """
                public class Main {
                    public static void main(String[] args) throws Exception {
                        lib.Plugins.load("lib.Plugins$Proven");
                        lib.Plugins.load(args[0]);
                        System.out.println("lib.Plugins$Guessed");
                    }
                }""");
        program.write("classes/META-INF/services/java.lang.Runnable", "lib.Plugins$Job".getBytes(UTF_8));
        program.write("classes/META-INF/services/java.lang.AutoCloseable", "lib.Plugins$File".getBytes(UTF_8));
    }

    private Culled cull(String rules) {
        return program.cull(builder -> builder.rules(program.write("keep.pro", rules.getBytes(UTF_8))));
    }

    @ParameterizedTest
    @CsvSource({
        "'', false",
        "lib.Plugins.load, false",
        "lib.Plugins, false",
        "lib.**, false",
        "lib.Plugins.other, true",
        "'!lib.Plugins.load,**', true"
    })
    void aRuleForbidsTheGuessesOfSomeSites(String filter, boolean isGuessed) {
        Culled culled = cull("-dontguess " + filter).assertKept("lib.Plugins$Proven");
        assertThat(culled.analysis().reachability().isKept(culled.item("lib.Plugins$Guessed")))
                .isEqualTo(isGuessed);
        assertThat(culled.analysis().unresolvedReflection())
                .extracting(UnresolvedSite::guesses)
                .containsExactly(isGuessed ? List.of("named") : List.of());
    }

    @Test
    void theOptionForbidsAll() {
        program.cull(builder -> builder.guesses(false))
                .assertKept("lib.Plugins$Proven")
                .assertRemoved("lib.Plugins$Guessed");
    }

    @Test
    void aRuleSaysThatTheJdkLoadsNoService() {
        cull("-dontloadservice java.lang.Runnable")
                .assertRemoved("lib.Plugins$Job")
                .assertLive("lib.Plugins$File.close()");
    }

    @Test
    void sizePricesGuessesAndRootsThatShareCode() {
        Size size = new Size(program.cull().analysis(), 10, false);
        assertThat(size.together())
                .extracting(row -> row.name() + " " + row.weight().methods())
                .containsExactly("all guesses 2", "all service files 5");
        assertThat(size.reachedFirst())
                .extracting(row ->
                        row.name().replaceAll(".*/", "") + " " + row.weight().methods())
                .containsExactly(
                        "java.lang.AutoCloseable 3",
                        "the guess \"named\" for Class.forName in lib.Plugins.load(java.lang.String) 2");
    }
}
