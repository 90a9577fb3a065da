package dev.winnow.endtoend.random;

import dev.winnow.cull.Outputs;
import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares random programs on HotSpot with their culled classes, and with their executable. A line of output names its
 * seed, and the sources of a failing batch are kept. {@code -Dwinnow.programs=N} and {@code -Dwinnow.seed=FIRST} choose
 * the programs.
 */
class RandomProgramsTest {
    private static final long FIRST_SEED = Long.getLong("winnow.seed", 0);
    private static final int PROGRAMS = Integer.getInteger("winnow.programs", 60);
    private static final int PER_EXECUTABLE = Math.min(100, (PROGRAMS + 2) / 3);

    private static final List<Toolchain> TOOLCHAINS =
            List.of(Toolchain.GCC_O2, Toolchain.CLANG_O2, Toolchain.SANITIZED, Toolchain.CLANG_O0, Toolchain.GCC_O0);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path scratch;

    static LongStream firstSeeds() {
        return LongStream.iterate(FIRST_SEED, seed -> seed < FIRST_SEED + PROGRAMS, seed -> seed + PER_EXECUTABLE);
    }

    /** One tests the type of a static object, which can make gcc print a note. The other joins two tests with an &. */
    @ParameterizedTest
    @CsvSource({"2964, GCC_O0", "90365, CLANG_O0"})
    void compileQuietly(long seed, Toolchain toolchain) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofFiles(batch(seed - 1, seed + 1), scratch);
        TestProgram.assertSameLines(
                Run.of(program.build(toolchain)).output(), program.onHotSpot().output());
    }

    @ParameterizedTest(name = "from seed {0}")
    @MethodSource("firstSeeds")
    void behaveAsOnHotSpot(long firstSeed) throws IOException {
        long end = Math.min(firstSeed + PER_EXECUTABLE, FIRST_SEED + PROGRAMS);
        ProgramToTranslate program = ProgramToTranslate.ofFiles(batch(firstSeed, end), scratch);
        String expected = program.onHotSpot().output();

        // For the host the world is closed, so constants are folded; the classes still run on a JVM.
        for (Target target : List.of(Target.JVM, Target.HOST)) {
            Path culled = scratch.resolve(target + ".jar");
            Outputs.write(program.analyse(target), culled);
            Path java = Path.of(System.getProperty("java.home"), "bin", "java");
            // Where the cull knows that a receiver is null, the exception's message is another.
            TestProgram.assertSameLines(
                    withoutTraces(Run.of(java, "-Xint", "-cp", culled.toString(), "app.Main")
                            .output()),
                    withoutTraces(expected));
        }
        Path executable = program.build(TOOLCHAINS.get((int) (firstSeed / PER_EXECUTABLE % TOOLCHAINS.size())));
        TestProgram.assertSameLines(Run.of(executable).output(), expected);
    }

    private static String withoutTraces(String output) {
        return output.replaceAll(" traces .*", "");
    }

    private static Map<String, String> batch(long firstSeed, long end) {
        Map<String, String> files = new HashMap<>();
        StringBuilder main =
                new StringBuilder("package app; public class Main { public static void main(String[] a) {");
        for (long seed = firstSeed; seed < end; seed++) {
            files.put("src/p" + seed + "/Start.java", RandomProgram.source(seed));
            main.append(
                    "System.out.println(\"seed %1$d: \" + p%1$d.Start.run() + \" traces \" + p%1$d.Start.traces());\n"
                            .formatted(seed));
        }
        files.put("src/app/Main.java", main + "}}");
        return files;
    }
}
