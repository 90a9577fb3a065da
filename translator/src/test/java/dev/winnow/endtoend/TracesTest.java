package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a developer sees of a fault: stack traces, and the Java source in a debugger. */
class TracesTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(names = {"GCC_O2", "CLANG_SPLITTING", "DEBUG"})
    void everyFrameLineAndMessageIsHotSpots(Toolchain toolchain) throws IOException {
        ProgramToTranslate.ofResource("programs/traces", scratch).assertPrintsSameAsHotSpot(toolchain);
    }

    @Test
    void variablesWithoutNamesAreCalledAsHotSpotCallsThem() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/traces", scratch);
        program.javac("-g:source,lines", TestProgram.resource("programs/traces/src/app/Main.java"));

        assertThat(program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O0)).contains("<parameter1>");
    }

    @Test
    void aDebuggerStopsAtAJavaLineAndShowsItsVariables() throws IOException {
        Path executable = ProgramToTranslate.ofMain("""
                        package app;
                        public class Main {
                            static long total(int count, int signed) {
                                long total = 0;
                                for (int t = 0; t < count; t++) {
                                    total += t + signed;
                                }
                                return total;
                            }
                            public static void main(String[] arguments) {
                                System.out.println(total(4, 10));
                            }
                        }
                        """, scratch).build(Toolchain.DEBUG);

        List<String> commands =
                List.of("-ex", "break app/Main.java:8", "-ex", "run", "-ex", "info locals", "-ex", "bt");
        assertThat(Run.of(Tools.program("gdb"), "-batch", commands, executable).out())
                .contains("total = 46", "count = 4", "java_signed_ = 10", "java_t_ = 4", "app/Main.java:11");
    }

    @Test
    void movingTheLinesOfAnInlinedMethodChangesOnlyItsOwnCode() throws IOException {
        Map<String, byte[]> before = translated("", scratch.resolve("before"));
        Map<String, byte[]> after = translated("\n\n", scratch.resolve("after"));

        assertThat(after.keySet())
                .isEqualTo(before.keySet())
                .filteredOn(name -> !Arrays.equals(before.get(name), after.get(name)))
                .isNotEmpty()
                .allMatch(name -> name.contains("_sites_") || name.contains("_code_shape_"));
    }

    private static Map<String, byte[]> translated(String gap, Path folder) throws IOException {
        String box = "package shape;" + gap + "public class Box { public static int first(int[] a) { return a[0]; } }";
        String main = """
                package app;
                public class Main {
                    public static void main(String[] arguments) {
                        for (String argument : arguments) System.out.println(shape.Box.first(new int[argument.length()]));
                    }
                }
                """;
        ProgramToTranslate program =
                ProgramToTranslate.ofFiles(Map.of("src/shape/Box.java", box, "src/app/Main.java", main), folder);
        return Translator.translate(program.analyse(Target.HOST), Options.defaults())
                .files();
    }
}
