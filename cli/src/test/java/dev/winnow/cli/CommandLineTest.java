package dev.winnow.cli;

import static dev.winnow.cli.SampleProject.MAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.input.Inputs;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
        Run cull = Run.winnow("cull", app, folder.resolve("lib") + "/*", "--out", out);
        // How many classes the sample compiles to depends on the version of javac.
        int total = Inputs.read(List.of(app, folder.resolve("lib/*"))).classes().size();
        assertThat(cull.output())
                .containsPattern(
                        "classes +" + total + " +" + (total - 1) + " +1 \\(" + Math.round(100.0 / total) + "%\\)")
                .containsPattern("bytes +" + (Files.size(app) + Files.size(folder.resolve("lib/sources.jar"))) + " +"
                        + Files.size(out) + " ")
                .endsWith("Wrote " + out + "\n");
        assertThat(cull.err()).isEmpty();
        assertThat(Run.of(Tools.java(), "-jar", out).output()).isEqualTo(SampleProject.PRINTS);
    }

    @Test
    void neverOverwritesAJarOnTheClassPathOfAnInput() throws IOException {
        Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: app.jar\n");
        Path first = folder.resolve("first.jar");
        Run.tool("jar", "cfm", first, manifest, "-C", classes, ".").succeeded();
        Run.winnow("cull", first, "--main", MAIN, "--out", app).refused("never overwrites");
        Run.winnow("cull", first, "--main", MAIN, "--report", app).refused("never overwrites");
    }

    @Test
    void aReportCanGoToAPipe() throws Exception {
        String classPath = System.getProperty("java.class.path");
        Run cull = Run.java("-cp", classPath, Main.class.getName(), "cull", app, "--report", "/dev/stdout");
        assertThat(cull.output()).startsWith("{");
    }

    @Test
    void warnsOnceOfMissingClassesAndWhoNeedsThem() throws IOException {
        Files.delete(classes.resolve("com/example/Sum.class"));
        Run cull = Run.winnow("cull", classes, "--main", MAIN);
        cull.succeeded();
        assertThat(cull.err())
                .containsOnlyOnce("warning:")
                .contains("com.example.Sum, needed by com.example.Cart.total");
    }

    @Test
    void refusesBadUsageWithAdvice() {
        Run.winnow("cul", app).refused("unknown command 'cul'", "did you mean cull");
        Run.winnow("cull", app, "--otu", "x").refused("unknown option '--otu'", "--out");
        Run.winnow("flame", "a.jfr", "--otu", "x").refused("unknown option '--otu'");
        Run.winnow("help", "wy").refused("did you mean why");
        Run.winnow("-Xmx4g", "cull", app).refused("WINNOW_OPTS");
        Run.winnow("cull").refused("no INPUT", "winnow cull --help");
        Run.winnow("cull", app, "--out").refused("--out");
        Run.winnow("cull", app, "--out", "").refused("--out is empty");
        Run.winnow("cull", app, "--target", "android").refused("android", "jvm, host or ios");
        Run.winnow("cull", classes).refused("no root");
        Run.winnow("cull", classes, "--main", "com.example.Mian").refused("Mian", "did you mean " + MAIN);
        assertThat(Run.winnow().status()).isEqualTo(Command.BAD_INPUT);
    }

    @Test
    void namesTheFileThatIsMissingOrTruncated() throws IOException {
        for (String option : new String[] {"--native", "--library", "--rules"}) {
            Run.winnow("cull", app, option, folder.resolve("absent")).refused("absent");
        }
        Run.winnow("cull", folder.resolve("absent\u001b[2J")).refused("absent\uFFFD[2J");
        Path dead = classes.resolve("com/example/DeadClass.class");
        Files.write(dead, Arrays.copyOf(Files.readAllBytes(dead), 100));
        Run.winnow("cull", classes, "--main", MAIN, "--out", folder.resolve("out"))
                .refused(dead.toString());
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void neverWritesOverAnInput() throws IOException {
        byte[] before = Files.readAllBytes(app);
        Run.winnow("cull", app, "--out", folder.resolve("lib/../app.jar")).refused("is an input");
        Run.winnow("cull", app, "--out", folder).refused("holds the input");
        Run.winnow("cull", classes, "--main", MAIN, "--out", classes.resolve("com"))
                .refused("inside the input");
        Run.winnow("cull", app, "--out", folder.resolve("rules.pro")).refused("not a folder");
        Run.winnow("cull", app, "--out", folder.resolve("rules.pro/x/out.jar")).refused("cannot write");
        assertThat(app).hasBinaryContent(before);
    }
}
