package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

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
        SampleProject.tool("javac", "-g", "-d", classes, source, plugin);
        SampleProject.tool("jar", "--create", "--file", jar, "--main-class", "Main", "-C", classes, ".");
        run(jar, "-XX:StartFlightRecording=filename=" + recording).assertDone();
    }

    private static Outcome run(Path program, String option) throws Exception {
        return Outcome.of(Outcome.command(SampleProject.java(), option, "-jar", program, "plugins.Exporter"));
    }

    @Test
    void auditFindsAClassNamedOnTheCommandLineAndItsRuleMendsTheCull() throws Exception {
        Path culled = folder.resolve("culled.jar");
        Outcome.of("cull", jar, "--out", culled).assertDone();
        assertThat(run(culled, "-Xverify:all").err()).contains("ClassNotFoundException");

        Outcome audit = Outcome.of("audit", recording, jar);
        assertThat(audit.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(audit.out()).contains("""
                plugins.Exporter.export() ran, and would be removed:
                  at plugins.Exporter.export (Exporter.java:7)
                  at plugins.Exporter.get (Exporter.java:4)
                """).doesNotContain("Main.rest() ran", "Proxy");

        Path rules = Files.write(
                folder.resolve("mend.pro"),
                audit.out().lines().filter(line -> line.startsWith("-keep")).toList());
        Outcome.of("cull", jar, "--rules", rules, "--out", culled).assertDone();
        assertThat(run(culled, "-Xverify:all").assertDone()).isEqualTo("exported");
        Outcome mended = Outcome.of("audit", recording, jar, "--rules", rules);
        assertThat(mended.assertDone())
                .contains("Every method", "Sampling can prove a fault")
                .containsPattern("covered [78] of \\d+ live methods");
        assertThat(mended.err()).isEmpty();
    }

    @Test
    void auditSaysWhenTheRecordingIsOfAnotherProgram() throws IOException {
        Path other = SampleProject.layOut(Files.createDirectory(folder.resolve("other")));
        assertThat(Outcome.of("audit", recording, other.resolve("app.jar")).err())
                .contains("shows nothing about the cull");
    }

    @Test
    void flameWritesEachFormat() {
        for (String name : new String[] {"locks.html", "locks.collapsed", "locks.json"}) {
            Outcome.of("flame", recording, "--lock", "--out", folder.resolve(name))
                    .assertDone();
            assertThat(folder.resolve(name)).content().contains("Exporter.export");
        }
    }

    @Test
    void flameWarnsOfACutOffRecordingAndRefusesOtherFiles() throws IOException {
        Path out = folder.resolve("cut.json");
        Path cut = Files.copy(recording, folder.resolve("cut.jfr"));
        Files.write(cut, new byte[] {'F', 'L', 'R', 0, 0}, StandardOpenOption.APPEND);
        Outcome drawn = Outcome.of("flame", cut, "--lock", "--out", out);
        drawn.assertDone();
        assertThat(drawn.err()).contains("warning: ", "cut.jfr was cut off");

        Outcome.of("flame", jar, "--out", out).assertRefused("app.jar: not a JFR recording");
        Outcome.of("flame", folder.resolve("absent.jfr"), "--out", out).assertRefused("absent.jfr", "no such file");
        Outcome.of("flame", recording, "--lock", "--alloc", "--out", out).assertRefused("either");
    }
}
