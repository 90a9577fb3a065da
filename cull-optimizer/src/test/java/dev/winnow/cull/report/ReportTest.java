package dev.winnow.cull.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportTest {
    private static final String SHAPES = """
            class Shape { int sides() { return 0; } int area() { return 0; } }
            class Square extends Shape { int sides() { return 4; } int area() { return Maths.square(); } }
            class Circle extends Shape { int sides() { return Maths.infinity(); } }
            class Maths { static int square() { return 1; } static int infinity() { return 2; } }
            """;

    @TempDir
    Path folder;

    private static Path writeReport(Path folder, Target target) throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile(SHAPES, """
                public class Main {
                    public static void main(String[] args) throws Exception {
                        Shape shape = new Square();
                        Runnable count = () -> shape.sides();
                        count.run();
                        Class.forName(args[0]);
                        Gone.call();
                    }
                    static void onScan() {}
                    static void byRule() {}
                }
                class Gone { static void call() {} }
                """);
        Files.delete(program.classes().resolve("Gone.class"));
        program.write("native/ui/Scanner.m", "\nMain_onScan__".getBytes(UTF_8));
        Path rules = program.write("keep.pro", "-keep class Main { void byRule(); }".getBytes(UTF_8));
        Path library = Files.createDirectory(folder.resolve("library"));
        Path file = folder.resolve("report.json");
        Report.of(program.cull(builder -> builder.rules(rules).library(library).target(target))
                        .analysis())
                .write(file);
        return file;
    }

    @ParameterizedTest
    @EnumSource(names = {"JVM", "HOST"})
    void isTheSameFromAnyFolderAndSatisfiesTheSchema(Target target) throws IOException {
        Path file = writeReport(folder.resolve("one"), target);
        assertThat(writeReport(folder.resolve("another place"), target)).hasSameBinaryContentAs(file);
        assertThat(ReportFileTest.schemaViolations(Files.readString(file))).isEmpty();

        Report report = (Report) Baseline.read(file);
        Summary summary = report.summary();
        for (Kind kind : Kind.values()) {
            List<Entry> entries =
                    report.entries().stream().filter(e -> e.kind() == kind).toList();
            assertThat(entries).extracting(Entry::name).isSorted().doesNotHaveDuplicates();
            for (var table : List.of(summary.packages(), summary.keepers())) {
                assertThat(table.values().stream()
                                .mapToInt(amounts -> amounts.of(kind))
                                .sum())
                        .isEqualTo(summary.counts(kind).kept());
            }
            assertThat(summary.counts(kind)).isEqualTo(new Counts(entries.size(), (int)
                    entries.stream().filter(Entry::isKept).count()));
        }
        assertThat(file).content().contains("""
                    {"class": "Gone", "neededBy": ["Main.main(java.lang.String[]):void"]}
                """, """
                    {"method": "Main.main(java.lang.String[]):void", "location": "Main.java:6", \
                "call": "Class.forName", "unknown": "class", "guesses": ["named"]}
                """, """
                    {"method": "Main.byRule():void", "state": "kept", "by": "keep.pro:1"},
                    {"method": "Main.lambda$main$0(Shape):void", "state": "kept", "by": "Main.main(java.lang.String[]):void"},
                    {"method": "Main.main(java.lang.String[]):void", "state": "kept", "by": "the main method"},
                    {"method": "Main.onScan():void", "state": "kept", "by": "ui/Scanner.m:2"},
                """);
    }

    @Test
    void growthIsPutDownToTheNewCallOrTheNewAllocation() {
        ProgramToCull program = new ProgramToCull(folder).compile(SHAPES);
        String main = """
                public class Main {
                    public static void main(String[] args) { use(make()); }
                    static Shape make() { %s return new Square(); }
                    static void use(Shape shape) { shape.sides(); %s }
                }
                """;
        Report before = Report.of(program.compile(main.formatted("", "")).cull().analysis());
        Report after = Report.of(program.compile(main.formatted("new Circle();", "((Square) shape).area();"))
                .cull()
                .analysis());
        List<ReportDiff.Growth> growth = new ReportDiff(before, after).newlyKept();

        assertThat(growth)
                .extracting(ReportDiff.Growth::cause)
                .containsOnly("Main.make():Shape", "Main.use(Shape):void");
        for (ReportDiff.Growth group : growth) {
            assertThat(group.entries())
                    .filteredOn(entry -> entry.kind() == Kind.METHOD)
                    .extracting(Entry::name)
                    .containsExactlyElementsOf(
                            group.cause().contains("make")
                                    ? List.of("Circle.<init>():void", "Circle.sides():int", "Maths.infinity():int")
                                    : List.of("Maths.square():int", "Square.area():int"));
        }
    }
}
