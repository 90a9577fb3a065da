package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.reflect.guess.ResourceTexts;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names in places that are too long, or too far away, to be held or traced whole. */
class LargeInputsTest {
    @TempDir
    Path folder;

    @Test
    void aNameAcrossTwoPiecesOfAResourceCounts() {
        String text = " ".repeat(ResourceTexts.PIECE - 4) + "Straddler" + " ".repeat(ResourceTexts.PIECE) + "Last";
        new ProgramToCull(folder).write("classes/model.bin", text.getBytes(UTF_8));
        Snippet.check(folder, "class Straddler { } class Last { } class Unused { void dead() { } }", """
                print(Class.forName(hidden("relddartS")));
                print(Class.forName(hidden("tsaL")));""");
    }

    @Test
    void aLibrarysLastStringsCountAfterManyOthers() {
        StringBuilder library = new StringBuilder();
        for (int i = 0; i <= 100_000; i++) {
            library.append("symbol").append(i).append('\0');
        }
        new ProgramToCull(folder).write("classes/libbig.so", (library + "Callback\0done\0").getBytes(UTF_8));
        Snippet.compile(folder, """
                class Bridge { static native void start(); }
                class Callback { static void done() { } static void dead() { } }""", "Bridge.start();")
                .cull()
                .assertLive("Callback.done()")
                .assertRemoved("Callback.dead()");
    }

    @Test
    void aNameIsPassedFurtherThanATraceGoes() {
        StringBuilder chain = new StringBuilder(
                "class Chain { static Object m0(String name) throws Exception { return Class.forName(name); }");
        for (int i = 1; i <= 2000; i++) {
            chain.append("static Object m%d(String name) throws Exception { return m%d(name); }".formatted(i, i - 1));
        }
        Snippet.check(
                folder, chain + "} class Far { } class Unused { void dead() { } }", "print(Chain.m2000(\"Far\"));");
    }

    /** ASM gives up on the first, and the second would take cubic time. */
    @ParameterizedTest
    @ValueSource(strings = {"if (args == null) name = \"other%d\";", "Class.forName(text.append(\"\").toString());"})
    void aHugeMethodIsNotTracedWhole(String statement) {
        StringBuilder statements =
                new StringBuilder("String name = \"Near\"; StringBuilder text = new StringBuilder(name);");
        for (int i = 0; i < 4000; i++) {
            statements.append(statement.formatted(i));
        }
        Snippet.check(
                folder, "class Near { } class Unused { void dead() { } }", statements + "print(Class.forName(name));");
    }
}
