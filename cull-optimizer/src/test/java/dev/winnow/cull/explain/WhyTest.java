package dev.winnow.cull.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.message.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WhyTest {
    private Path folder;
    private Analysis onJvm;
    private Analysis closedWorld;

    @BeforeAll
    void analyse(@TempDir Path temporary) {
        folder = temporary;
        ProgramToCull program = new ProgramToCull(folder).compile("""
                public class Main {
                    static boolean verbose;
                    public static void main(String[] args) {
                        Shape shape = make();
                        shape.sides();
                        far();
                        Runnable later = () -> fromLambda();
                        later.run(); ((Object) shape).equals(later);
                        if (verbose) log();
                        target();
                    }
                    static Shape make() { return new Square(); }
                    static void far() { farther(); }
                    static void farther() { target(); Listed.touch(); farthest(); } static void farthest() { new Key(); }
                    static void target() {}
                    static void fromLambda() {}
                    static void log() {}
                    static void onScan(int code) {}
                    static void onScan(String text) {}
                    static void byRule() {}
                    static class Nested { static int unused; }
                }
                class Shape { int sides() { return 0; } void unused() {} }
                class Square extends Shape { int sides() { return 4; } public String toString() { return ""; } }
                class Circle extends Shape { int sides() { return 1; } }
                class Key { public boolean equals(Object other) { return other instanceof Key; } }
                class Listed { static void touch() {} static void listed() {} }
                """);
        program.addNative("\nMain_onScan___int(state, 1);");
        program.write("native/other.m", "Main_onScan___int".getBytes(UTF_8));
        Path rules = program.write("keep.pro", """
                -keepclassmembers class * { void listed(); }
                -keep class Main { void byRule(); }
                """.getBytes(UTF_8));
        onJvm = program.cull(builder -> builder.rules(rules)).analysis();
        closedWorld = program.cullClosedWorld().analysis();
    }

    private String why(Analysis analysis, String name) {
        return new Why(analysis)
                .explain(ItemNames.find(analysis.graph(), name), 10)
                .replace(folder + "/", "");
    }

    @Test
    void aVirtualCallShowsTheCallAndTheAllocation() {
        assertThat(why(onJvm, "Square.sides")).isEqualTo("""
                Square.sides() is kept, because it
                  overrides Shape.sides(), which is called by Main.main(java.lang.String[]) (Main.java:5)
                    on an instance of Square, which is instantiated by Main.make() (Main.java:12)
                  which is the main method
                """);
    }

    @Test
    void theChainIsAShortestOne() {
        assertThat(why(onJvm, "Main.target")).isEqualTo("""
                Main.target() is kept, because it
                  is called by Main.main(java.lang.String[]) (Main.java:10)
                  which is the main method
                """);
    }

    @Test
    void chainsEndAtANativeLineOrARule() {
        assertThat(why(onJvm, "Main.onScan(int)"))
                .endsWith("is named in native/natives.m:2 as Main_onScan___int (also in native/other.m:1)\n");
        assertThat(why(onJvm, "Main.byRule"))
                .endsWith("matches the rule at keep.pro:2: -keep class Main { void byRule(); }\n");
    }

    @Test
    void aClassIsNotExplainedByItsOwnOverride() {
        assertThat(why(closedWorld, "Key")).contains("Main.farthest()").doesNotContain("equals");
    }

    @Test
    void aRuleForMembersOfKeptClassesDoesNotExplainTheClass() {
        assertThat(why(onJvm, "Listed")).contains("Main.farther()").doesNotContain("rule");
        assertThat(why(onJvm, "Listed.listed")).contains("keep.pro:1");
    }

    @Test
    void lambdasAndLibraryCallsAreNamedAsInTheSource() {
        assertThat(why(closedWorld, "Main.fromLambda"))
                .contains("on a lambda, which is instantiated by Main.main(java.lang.String[]) (Main.java:7)")
                .doesNotContain("$$");
        assertThat(why(onJvm, "Main.fromLambda")).endsWith("""
                  which can be called by the library on a lambda
                  which is instantiated by Main.main(java.lang.String[]) (Main.java:7)
                  which is the main method
                """);
        assertThat(why(onJvm, "Square.toString")).contains("by the library", "is instantiated by Main.make()");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Circle.sides        | Circle.sides() is removed: its class is never instantiated.
            Shape.unused        | Shape.unused() is removed: it is never called.
            Circle              | Circle is removed: no live code uses it.
            Main.Nested.unused  | Main$Nested.unused is removed: no live code uses it.
            Main.onScan(String) | Main.onScan(java.lang.String) is removed: it is never called.
            Shape.sides         | Shape.sides() loses its body: its class is never instantiated, and the subclasses that
            java.util.List      | java.util.List is in the library, which is not culled.
            """)
    void saysWhyAnItemIsNotKept(String name, String start) {
        assertThat(why(onJvm, name)).startsWith(start);
    }

    @Test
    void pointsToTheCallInADeadBranch() {
        assertThat(why(closedWorld, "Main.log"))
                .isEqualTo("Main.log() is removed: it is never called, except in Main.main(java.lang.String[])"
                        + " (Main.java:9), in a branch that is never taken.\n");
    }

    @Test
    void namesStandForOverloadsInheritedMembersAndPatterns() {
        assertThat(names("Main.onScan")).containsExactly("Main.onScan(int)", "Main.onScan(java.lang.String)");
        assertThat(names("Main.onScan(java.lang.String):void")).containsExactly("Main.onScan(java.lang.String)");
        assertThat(names("Square.unused")).containsExactly("Shape.unused()");
        assertThat(names("Square.<init>")).containsExactly("Square.<init>()");
        assertThat(names("S*")).containsExactly("Shape", "Square");
        assertThat(names("Main.far*")).containsExactly("Main.far()", "Main.farther()", "Main.farthest()");
        assertThat(names("class * extends Shape")).containsExactly("Circle", "Square");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sqaure            | did you mean Square?
            Main.onScn        | did you mean Main.onScan?
            Main.onScan(long) | it has Main.onScan(int) and Main.onScan(java.lang.String)
            org.**            | nothing in the program matches org.**
            ../x.(            | no class or member
            .                 | no class or member
            """)
    void anUnknownNameGetsTheClosest(String name, String message) {
        assertThatThrownBy(() -> names(name))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private List<String> names(String name) {
        return ItemNames.find(onJvm.graph(), name).stream().map(Item::toString).toList();
    }

    @Test
    void aLongChainEndsWhereItJoinsOneThatWasShown(@TempDir Path own) {
        StringBuilder source = new StringBuilder("public class Main { public static void main(String[] a) { m0(); }");
        for (int i = 0; i < 300; i++) {
            source.append("static void m%d() { m%d(); }\n".formatted(i, i + 1));
        }
        Analysis analysis = new ProgramToCull(own)
                .compile(source + "static void m300() {} }")
                .cull()
                .analysis();
        List<Item> items = List.of("Main.m150", "Main.m300", "Main.m20").stream()
                .map(name -> ItemNames.find(analysis.graph(), name).get(0))
                .toList();
        String[] texts = new Why(analysis).explain(items, 3).strip().split("\n\n");
        assertThat(texts[0]).hasLineCount(153).endsWith("which is the main method");
        assertThat(texts[1]).endsWith("by Main.m150() (Main.java:151)\n  and so on, as above");
        assertThat(texts[2]).hasLineCount(23).endsWith("which is the main method");
    }
}
