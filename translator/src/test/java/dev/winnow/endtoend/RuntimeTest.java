package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The collector, threads, monitors and reflection, beside HotSpot. {@code -Dwinnow.crowdMillis=60000} runs the eight
 * threads for a minute.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RuntimeTest {
    private static final Map<String, String> SMALL_HEAP =
            Map.of("WINNOW_MAX_HEAP_MB", "32", "JAVA_TOOL_OPTIONS", "-Xmx32m");

    private ProgramToTranslate program;
    private Path executable;

    @BeforeAll
    void build(@TempDir Path scratch) throws IOException {
        program = ProgramToTranslate.ofResource("runtime/vm", scratch);
        executable = program.build(Toolchain.CLANG_O2);
    }

    @ParameterizedTest
    @CsvSource({
        "finalizers",
        "weak-references",
        "dropped-static",
        "spinner",
        "racing-initializers",
        "waiting",
        "thread-ends",
        "thread-locals",
        "classes",
        "copies",
        "throwables",
        "recursion",
        "many-threads 50",
        "old-objects 1000",
        "crowd 300"
    })
    void behavesAsHotSpotDoesHoweverOftenItCollects(String scenario) {
        String[] arguments = scenario.split(" ");
        String expected = program.onHotSpot(arguments).output();

        TestProgram.assertSameLines(Run.of(executable, arguments).output(), expected);
        TestProgram.assertSameLines(
                Run.of(Map.of("WINNOW_GC_STRESS", "5"), executable, arguments).output(), expected);
    }

    /** HotSpot is no oracle here: on a busy machine its thread that enqueues references may come too late. */
    @Test
    void aPolledReferenceClearsAndItsEntryIsPurged() {
        for (Map<String, String> environment : List.of(Map.<String, String>of(), Map.of("WINNOW_GC_STRESS", "5"))) {
            assertThat(Run.of(environment, executable, "polled-reference").output())
                    .isEqualTo("cleared true\npurged true\n");
        }
    }

    /** gcc leaves words of its frames unwritten, which then hold what the frames that were thrown out of did. */
    @Test
    void aFullHeapIsFreeAgainOnceTheErrorIsCaught(@TempDir Path scratch) throws IOException {
        Path built = ProgramToTranslate.ofResource("runtime/recovery", scratch).build(Toolchain.GCC_O2);

        assertThat(Run.of(SMALL_HEAP, built).output()).isEqualTo("list is full\n16\nchain is full\n16\n");
    }

    /** On x86-64 this section makes a writable segment after that of the globals, as patchelf does. */
    @Test
    void findsTheGlobalsWhereAnotherSegmentFollowsThem(@TempDir Path scratch) throws IOException {
        String section = """
                #ifdef __ELF__
                __attribute__((section(".ldata"), used, retain)) int later = 1;
                #endif
                """;
        String main = """
                package app;
                public class Main {
                    static final String[] HELD = {"first"};
                    static void hold(int number) {
                        HELD[0] = "number " + number;
                    }
                    public static void main(String[] arguments) {
                        hold(arguments.length);
                        for (int i = 0; i < 100 && !("other " + i).isEmpty(); i++) {}
                        System.out.println(HELD[0]);
                    }
                }
                """;
        Path built = ProgramToTranslate.ofFiles(Map.of("src/app/Main.java", main, "native/later.c", section), scratch)
                .build(Toolchain.GCC_O0);

        assertThat(Run.of(Map.of("WINNOW_GC_STRESS", "5"), built)).isEqualTo(new Run(0, "number 0\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"old-objects, 300000", "many-references, 600000"})
    void losesNothingWhileALargeHeapIsCollectedConcurrently(String scenario, String count) {
        assertThat(Run.of(executable, scenario, count).output())
                .isEqualTo(program.onHotSpot(scenario, count).output());
    }

    @ParameterizedTest
    @CsvSource({"out-of-memory", "queues", "one-buffer", "sparse-survivors", "sleepers"})
    void behavesAsHotSpotDoesInASmallHeap(String scenario) {
        assertThat(Run.of(SMALL_HEAP, executable, scenario))
                .isEqualTo(new Run(0, program.onHotSpot(SMALL_HEAP, scenario).output(), ""));
    }

    @Test
    void namesTheErrorThatEndsAProgramWhoseHeapStaysFull() {
        Run run = Run.of(SMALL_HEAP, executable, "leak");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("java.lang.OutOfMemoryError", "thread \"main\"");
    }

    @Test
    void findsTheLeastLimitOfItsControlGroups(@TempDir Path scratch) throws IOException {
        String main = """
                package app;
                public class Main {
                    static native long limit(String root);
                    public static void main(String[] roots) {
                        for (String root : roots) {
                            System.out.println(limit(root));
                        }
                    }
                }
                """;
        String limit = """
                #include "cn1_globals.h"
                size_t winnow_lower_to_container(size_t bytes, const char *root);
                JAVA_LONG app_Main_limit___java_lang_String_R_long(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT root) {
                    return (JAVA_LONG)winnow_lower_to_container(9000, stringToUTF8(threadStateData, root));
                }
                """;
        Path built = ProgramToTranslate.ofFiles(Map.of("src/app/Main.java", main, "native/limit.c", limit), scratch)
                .build(Toolchain.GCC_O0);
        Map<String, String> files = Map.of(
                "nested/proc/self/cgroup", "0::/slice/service\n",
                "nested/sys/fs/cgroup/slice/service/memory.max", "max\n",
                "nested/sys/fs/cgroup/slice/memory.max", "2000\n",
                "old/proc/self/cgroup", "5:cpu:/a\n4:memory:/docker/1f\n",
                "old/sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = scratch.resolve(file.getKey());
            Files.createDirectories(path.resolveSibling(""));
            Files.writeString(path, file.getValue());
        }

        assertThat(Run.of(built, scratch + "/nested", scratch + "/old", scratch + "/none")
                        .output())
                .isEqualTo("2000\n3000\n9000\n");
    }

    @ParameterizedTest
    @CsvSource({"long-chain, 10000000, links 10000000", "many-threads, 2000, all arrived true"})
    void bearsLargeNumbers(String scenario, String count, String expected) {
        assertThat(Run.of(executable, scenario, count).output()).isEqualTo(expected + "\n");
    }

    /** Under these limits the heap alone would just fit, at one of the sizes that it might try. */
    @ParameterizedTest
    @CsvSource({"90000", "700000"})
    void leavesAddressSpaceForEverythingElse(int kilobytes) {
        String script = "ulimit -v " + kilobytes + " && \"$0\" recursion && \"$0\" many-threads 2000";

        assertThat(Run.of(Tools.program("sh"), "-c", script, executable.toString())
                        .output())
                .endsWith("endless: java.lang.StackOverflowError\nrefused\nall arrived true\n");
    }

    /** The emulator has arm64's instructions and iOS's page size, but the memory order of the machine beneath it. */
    @Test
    void behavesTheSameOnArm64WithLargePages() throws IOException {
        Path qemu = Tools.program("qemu-aarch64");
        String emulated = program.build(Toolchain.ARM64).toString();
        Map<String, String> environment = Map.of("QEMU_PAGESIZE", "16384", "WINNOW_GC_STRESS", "50");

        for (String scenario : List.of("finalizers", "waiting", "copies", "recursion", "old-objects", "crowd")) {
            assertThat(Run.of(environment, qemu, emulated, scenario, "300").output())
                    .isEqualTo(Run.of(executable, scenario, "300").output());
        }
        assertThat(Run.of(environment, qemu, emulated, "trace").err())
                .isEqualTo(Run.of(executable, "trace").err());
    }

    @Test
    void runsEightThreadsInBoundedMemory() {
        Run run = Run.of(SMALL_HEAP, executable, "crowd", System.getProperty("winnow.crowdMillis", "1500"));

        assertThat(run).isEqualTo(new Run(0, "total 64000\n", ""));
    }

    @Test
    void printsHotSpotsTraceOfAnUncaughtException() {
        assertThat(Run.of(executable, "trace")).isEqualTo(program.onHotSpot("trace"));
    }

    @Test
    @Timeout(120)
    void returnsMemoryToTheSystem() throws IOException, InterruptedException {
        assumeTrue(Files.exists(Path.of("/proc/self/status")), "needs Linux's /proc");
        Process process = new ProcessBuilder(executable.toString(), "memory-returns").start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.readLine()).isEqualTo("grown");
            assertThat(kilobytes(process, "VmHWM")).isGreaterThan(90_000);
            while (kilobytes(process, "VmRSS") > 30_000) {
                Thread.sleep(20);
            }
        } finally {
            process.destroyForcibly();
        }
    }

    private static long kilobytes(Process process, String figure) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(line -> line.startsWith(figure))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
