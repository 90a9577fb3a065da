package dev.winnow.cli;

import static dev.winnow.cli.SampleProject.MAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.input.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path folder;

    private Path app;
    private Path classes;

    @BeforeEach
    void layOut() throws IOException {
        app = SampleProject.layOut(folder).resolve("app.jar");
        classes = folder.resolve("classes");
    }

    @Test
    void cullsAJarThatThenRuns() throws Exception {
        Path out = folder.resolve("@culled ${user.home} 100%.jar");
        Outcome cull = Outcome.of("cull", app, folder.resolve("lib") + "/*", "--out", out);
        // How many classes the sample compiles to depends on the version of javac.
        int total = Inputs.read(List.of(app, folder.resolve("lib/*"))).classes().size();
        assertThat(cull.assertDone())
                .containsPattern(
                        "classes +" + total + " +" + (total - 1) + " +1 \\(" + Math.round(100.0 / total) + "%\\)")
                .endsWith("Wrote " + out + "\n");
        assertThat(cull.err()).isEmpty();
        assertThat(Outcome.of(Outcome.command(SampleProject.java(), "-jar", out))
                        .assertDone())
                .isEqualTo(SampleProject.PRINTS);
    }

    @Test
    void neverOverwritesAJarOnTheClassPathOfAnInput() throws IOException {
        Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: app.jar\n");
        Path first = folder.resolve("first.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfm",
                        first.toString(),
                        manifest.toString(),
                        "-C",
                        classes.toString(),
                        ".");
        Outcome.of("cull", first, "--main", MAIN, "--out", app).assertRefused("never overwrites");
        Outcome.of("cull", first, "--main", MAIN, "--report", app).assertRefused("never overwrites");
    }

    @Test
    void aReportCanGoToAPipe() throws Exception {
        String classPath = System.getProperty("java.class.path");
        ProcessBuilder cull = Outcome.command(
                SampleProject.java(), "-cp", classPath, Main.class.getName(), "cull", app, "--report", "/dev/stdout");
        assertThat(Outcome.of(cull).assertDone()).startsWith("{");
    }

    @Test
    void warnsOnceOfMissingClassesAndWhoNeedsThem() throws IOException {
        Files.delete(classes.resolve("com/example/Sum.class"));
        Outcome cull = Outcome.of("cull", classes, "--main", MAIN);
        cull.assertDone();
        assertThat(cull.err())
                .containsOnlyOnce("warning:")
                .contains("com.example.Sum, needed by com.example.Cart.total");
    }

    @Test
    void refusesBadUsageWithAdvice() {
        Outcome.of("cul", app).assertRefused("unknown command 'cul'", "did you mean cull");
        Outcome.of("cull", app, "--otu", "x").assertRefused("unknown option '--otu'", "--out");
        Outcome.of("flame", "a.jfr", "--otu", "x").assertRefused("unknown option '--otu'");
        Outcome.of("help", "wy").assertRefused("did you mean why");
        Outcome.of("-Xmx4g", "cull", app).assertRefused("WINNOW_OPTS");
        Outcome.of("cull").assertRefused("no INPUT", "winnow cull --help");
        Outcome.of("cull", app, "--out").assertRefused("--out");
        Outcome.of("cull", app, "--out", "").assertRefused("--out is empty");
        Outcome.of("cull", app, "--target", "android").assertRefused("android", "jvm, host or ios");
        Outcome.of("cull", classes).assertRefused("no root");
        Outcome.of("cull", classes, "--main", "com.example.Mian").assertRefused("Mian", "did you mean " + MAIN);
        assertThat(Outcome.of().status()).isEqualTo(Command.BAD_INPUT);
    }

    @Test
    void namesTheFileThatIsMissingOrTruncated() throws IOException {
        for (String option : new String[] {"--native", "--library", "--rules"}) {
            Outcome.of("cull", app, option, folder.resolve("absent")).assertRefused("absent");
        }
        Outcome.of("cull", folder.resolve("absent\u001b[2J")).assertRefused("absent\uFFFD[2J");
        Path dead = classes.resolve("com/example/DeadClass.class");
        Files.write(dead, Arrays.copyOf(Files.readAllBytes(dead), 100));
        Outcome.of("cull", classes, "--main", MAIN, "--out", folder.resolve("out"))
                .assertRefused(dead.toString());
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void neverWritesOverAnInput() throws IOException {
        byte[] before = Files.readAllBytes(app);
        Outcome.of("cull", app, "--out", folder.resolve("lib/../app.jar")).assertRefused("is an input");
        Outcome.of("cull", app, "--out", folder).assertRefused("holds the input");
        Outcome.of("cull", classes, "--main", MAIN, "--out", classes.resolve("com"))
                .assertRefused("inside the input");
        Outcome.of("cull", app, "--out", folder.resolve("rules.pro")).assertRefused("not a folder");
        Outcome.of("cull", app, "--out", folder.resolve("rules.pro/x/out.jar")).assertRefused("cannot write");
        assertThat(app).hasBinaryContent(before);
    }
}
