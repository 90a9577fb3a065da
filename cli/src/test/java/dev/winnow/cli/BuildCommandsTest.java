package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCommandsTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    @TempDir
    Path scratch;

    @Test
    void buildMakesAnExecutableAndThenCompilesLittleAgain() throws Exception {
        Path executable = scratch.resolve("bin dir/app");
        writeProgram(1);
        Run first = winnow("build", "--debug", "--out", executable);
        assertThat(first.err()).isEmpty();
        assertThat(first.out()).startsWith("Built " + executable);
        assertThat(Run.of(executable, "a b", "c").output()).isEqualTo("a b 42 1\n");

        assertThat(winnow("build", "--debug", "--out", executable).out()).contains("compiled 0 of");
        writeProgram(2);
        assertThat(winnow("build", "--debug", "--out", executable).out()).contains("compiled 1 of");
        assertThat(Run.of(executable, "x").output()).isEqualTo("x 42 2\n");
    }

    @Test
    void translateWritesAProjectThatCMakeBuildsAndTouchesOnlyWhatChanged() throws Exception {
        Path project = scratch.resolve("c");
        writeProgram(1);
        assertThat(winnow("translate", "--out", project).status()).isZero();
        for (Path file : filesOf(project)) {
            Files.setLastModifiedTime(file, LONG_AGO);
        }
        writeProgram(2);
        assertThat(winnow("translate", "--out", project).status()).isZero();
        assertThat(filesOf(project))
                .filteredOn(file -> file.toFile().lastModified() > 0)
                .hasSize(1);

        Path cmake = Tools.program("cmake");
        String binaries = scratch.resolve("binaries").toString();
        Run.of(cmake, "-S", project.toString(), "-B", binaries, "-DCMAKE_BUILD_TYPE=Debug")
                .succeeded();
        Run.of(cmake, "--build", binaries, "--parallel", "2").succeeded();
        assertThat(Run.of(Path.of(binaries, "app"), "x").output()).isEqualTo("x 42 2\n");
    }

    @Test
    void refusesWhatCannotBecomeAnExecutable() throws IOException {
        writeProgram(1);

        Run forJvm = winnow("translate", "--target", "jvm", "--out", scratch.resolve("c"));
        Run intoInput = winnow("build", "--out", scratch.resolve("native/app"));

        assertThat(List.of(forJvm.status(), intoInput.status())).containsOnly(2);
        assertThat(forJvm.err()).contains("host or ios");
        assertThat(intoInput.err()).contains("inside the input");
        assertThat(scratch.resolve("c")).doesNotExist();
    }

    @Test
    void dumpsAMethodAfterEachPassThatIsNotSkipped() throws IOException {
        writeProgram(1);

        Run run =
                winnow("translate", "--dump", "app.Main.main", "--skip-pass", "Checks", "--out", scratch.resolve("c"));

        assertThat(run.output())
                .startsWith("== app.Main.main(java.lang.String[]) after parsing\nb0:\n")
                .contains("call app.Main.twice(int) 21 : int", "after inline", "after loops")
                .doesNotContain("after checks");
    }

    @Test
    void refusesToDumpOrSkipWhatIsNotThere() throws IOException {
        writeProgram(1);
        Path out = scratch.resolve("c");

        Run misspelt = winnow("translate", "--dump", "app.Main.mian", "--out", out);
        Run bodiless = winnow("translate", "--dump", "app.Main.twice", "--out", out);
        Run needed = winnow("translate", "--skip-pass", "peers", "--out", out);

        assertThat(List.of(misspelt.status(), bodiless.status(), needed.status()))
                .containsOnly(2);
        assertThat(misspelt.err()).contains("app.Main.main");
        assertThat(bodiless.err()).contains("app.Main.twice names no method whose body is kept");
        assertThat(needed.err()).contains("cannot skip the pass peers", "phis, inline, fold");
        assertThat(out).doesNotExist();
    }

    private void writeProgram(int version) throws IOException {
        TestProgram program = new TestProgram(scratch, "app.Main");
        program.javac(Files.writeString(scratch.resolve("Main.java"), """
                package app;
                public class Main {
                    static native int twice(int value);
                    public static void main(String[] args) {
                        System.out.println(args[0] + " " + twice(21) + " " + (args.length / 9 + %d));
                    }
                }
                """.formatted(version)));
        Files.writeString(Files.createDirectories(scratch.resolve("native")).resolve("twice.c"), """
                #include "app_Main.h"
                #include "../factor.c"
                JAVA_INT app_Main_twice___int_R_int(CODENAME_ONE_THREAD_STATE, JAVA_INT value) { return factor * value; }
                """);
        Files.writeString(scratch.resolve("factor.c"), "const int factor = 2;\n");
    }

    private Run winnow(String command, Object... options) {
        return Run.winnow(
                command,
                scratch.resolve("classes"),
                "--main",
                "app.Main",
                "--native",
                scratch.resolve("native"),
                options);
    }

    private static List<Path> filesOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
