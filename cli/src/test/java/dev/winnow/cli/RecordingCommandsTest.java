package dev.winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit} and {@code flame}, on a real recording. Its program parks, so no test waits on the luck of a sample. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RecordingCommandsTest {
    private Path folder;
    private Path jar;
    private Path recording;

    @BeforeAll
    void record(@TempDir Path temporary) throws Exception {
        folder = temporary;
        Path source = Files.writeString(folder.resolve("Main.java"), """
                import java.lang.reflect.Proxy;
                import java.util.concurrent.locks.LockSupport;

                public class Main {
                    public interface Job { void work(); }

                    public static void main(String[] args) throws Exception {
                        Job lambda = () -> rest();
                        Job proxy = (Job) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Job.class},
                                (self, method, arguments) -> { lambda.work(); return null; });
                        proxy.work();
                        Object plugin = Class.forName(args[0]).getConstructor().newInstance();
                        System.out.print(((java.util.function.Supplier<?>) plugin).get());
                    }

                    static void rest() { LockSupport.parkNanos(40_000_000); }

                    static void rest(long nanos) { LockSupport.parkNanos(nanos); }
                }
                """);
        Path plugin = Files.writeString(folder.resolve("Exporter.java"), """
                package plugins;

                public class Exporter implements java.util.function.Supplier<String> {
                    public String get() { return export(); }

                    private String export() {
                        java.util.concurrent.locks.LockSupport.parkNanos(40_000_000);
                        return "exported";
                    }
                }
                """);
        Path classes = folder.resolve("classes");
        jar = folder.resolve("app.jar");
        recording = folder.resolve("run.jfr");
        Run.tool("javac", "-g", "-d", classes, source, plugin).succeeded();
        Run.tool("jar", "--create", "--file", jar, "--main-class", "Main", "-C", classes, ".")
                .succeeded();
        run(jar, "-XX:StartFlightRecording=filename=" + recording).succeeded();
    }

    private static Run run(Path program, String option) throws Exception {
        return Run.of(Tools.java(), option, "-jar", program, "plugins.Exporter");
    }

    @Test
    void auditFindsAClassNamedOnTheCommandLineAndItsRuleMendsTheCull() throws Exception {
        Path culled = folder.resolve("culled.jar");
        Run.winnow("cull", jar, "--out", culled).succeeded();
        assertThat(run(culled, "-Xverify:all").err()).contains("ClassNotFoundException");

        Run audit = Run.winnow("audit", recording, jar);
        assertThat(audit.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(audit.out()).contains("""
                plugins.Exporter.export() ran, and would be removed:
                  at plugins.Exporter.export (Exporter.java:7)
                  at plugins.Exporter.get (Exporter.java:4)
                """).doesNotContain("Main.rest() ran", "Proxy");

        Path rules = Files.write(
                folder.resolve("mend.pro"),
                audit.out().lines().filter(line -> line.startsWith("-keep")).toList());
        Run.winnow("cull", jar, "--rules", rules, "--out", culled).succeeded();
        assertThat(run(culled, "-Xverify:all").output()).isEqualTo("exported");
        Run mended = Run.winnow("audit", recording, jar, "--rules", rules);
        assertThat(mended.output())
                .contains("Every method", "Sampling can prove a fault")
                .containsPattern("covered [78] of \\d+ live methods");
        assertThat(mended.err()).isEmpty();
    }

    @Test
    void auditTakesCollapsedStacksHoweverTheyWereSaved() throws Exception {
        Path stacks = folder.resolve("production.collapsed");
        Run.winnow("flame", recording, "--lock", "--out", stacks).succeeded();
        Run audit = Run.winnow("audit", stacks, jar);
        assertThat(audit.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(audit.out()).contains("""
                plugins.Exporter.export() ran, and would be removed:
                  at plugins.Exporter.export (Exporter.java)
                """, "\nplugins.Exporter.get() ran");
        assertThat(audit.err()).isEmpty();

        String text = Files.readString(stacks);
        Path saved =
                Files.writeString(folder.resolve("saved.txt"), "\uFEFF" + (text + "\n" + text).replace("\n", " \r\n"));
        assertThat(Run.winnow("audit", saved, jar)).isEqualTo(audit);

        Path rules = Files.write(
                folder.resolve("collapsed.pro"),
                audit.out().lines().filter(line -> line.startsWith("-keep")).toList());
        assertThat(Run.winnow("audit", stacks, jar, "--rules", rules).output()).contains("Every other method");
    }

    @Test
    void auditSaysWhichOverloadsCollapsedStacksCannotClear() throws IOException {
        Path stacks =
                Files.writeString(folder.resolve("overloads.collapsed"), "Main.main;Main.rest;plugins.Exporter 4\n");
        assertThat(Run.winnow("audit", stacks, jar).output())
                .contains("do not tell overloads apart", "\n  Main.rest(long)\n", "Every other method");
        assertThat(Run.winnow("audit", recording, jar).out()).doesNotContain("Main.rest(long)");
    }

    @Test
    void auditRefusesWhatHoldsNoStacks() throws IOException {
        Path file = folder.resolve("wrong.collapsed");
        Run.winnow("audit", file, jar).refused("wrong.collapsed", "no such file");
        Run.winnow("audit", Files.writeString(file, "\n"), jar).refused("wrong.collapsed: it holds no stacks");
        Run.winnow("audit", Files.writeString(file, "Main.main 1\nMain.ma"), jar)
                .refused("wrong.collapsed", "line 2");
        Run.winnow("audit", Files.writeString(file, "Main.main 1", UTF_16), jar).refused("not UTF-8");
        Run.winnow("audit", jar, jar).refused("app.jar: neither a JFR recording nor collapsed stacks");
    }

    @Test
    void auditSaysWhenTheRecordingIsOfAnotherProgram() throws IOException {
        Path other = SampleProject.layOut(Files.createDirectory(folder.resolve("other")));
        assertThat(Run.winnow("audit", recording, other.resolve("app.jar")).err())
                .contains("shows nothing about the cull");
    }

    @Test
    void flameWritesEachFormat() {
        for (String name : new String[] {"locks.html", "locks.collapsed", "locks.json"}) {
            Run.winnow("flame", recording, "--lock", "--out", folder.resolve(name))
                    .output();
            assertThat(folder.resolve(name)).content().contains("Exporter.export");
        }
    }

    @Test
    void flameWarnsOfACutOffRecordingAndRefusesOtherFiles() throws IOException {
        Path out = folder.resolve("cut.json");
        Path cut = Files.copy(recording, folder.resolve("cut.jfr"));
        Files.write(cut, new byte[] {'F', 'L', 'R', 0, 0}, StandardOpenOption.APPEND);
        Run drawn = Run.winnow("flame", cut, "--lock", "--out", out);
        drawn.succeeded();
        assertThat(drawn.err()).contains("warning: ", "cut.jfr was cut off");

        Run.winnow("flame", jar, "--out", out).refused("app.jar: not a JFR recording");
        Run.winnow("flame", folder.resolve("absent.jfr"), "--out", out).refused("absent.jfr", "no such file");
        Run.winnow("flame", recording, "--lock", "--alloc", "--out", out).refused("either");
    }
}
