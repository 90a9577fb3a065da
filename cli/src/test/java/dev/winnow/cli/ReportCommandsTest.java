package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** {@code why}, {@code size}, {@code diff} and baselines. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportCommandsTest {
    private Path folder;
    private Path jar;
    private Path natives;
    private Path small;
    private Path large;

    @BeforeAll
    void writeReports(@TempDir Path temporary) throws IOException {
        folder = SampleProject.layOut(temporary);
        jar = folder.resolve("app.jar");
        natives = Files.writeString(folder.resolve("Scanner.m"), "\n\ncom_example_Cart_deadMethod__(state, cart);");
        small = folder.resolve("small.json");
        large = folder.resolve("large.json");
        Run.winnow("cull", jar, "--report", small).succeeded();
        Run.winnow("cull", jar, "--native", natives, "--report", large).succeeded();
    }

    @Test
    void whyExplainsOrSuggests() {
        assertThat(Run.winnow("why", "com.example.Cart.total", jar).output())
                .contains("is called by com.example.Main.main(java.lang.String[]) (Main.java:13)");
        Run.winnow("why", "Cart.totl", jar).refused("did you mean com.example.Cart.total?");
    }

    @Test
    void sizePrintsTablesAndDrawsEveryKeptByte() throws IOException {
        Path stacks = folder.resolve("size.collapsed");
        String tables =
                Run.winnow("size", jar, "--native", natives, "--out", stacks).output();
        long drawn = Files.readAllLines(stacks).stream()
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
        assertThat(tables).contains("with " + drawn + " bytes").containsPattern(" 9 +1  Scanner.m\n");
        Run.winnow("size", jar, "--out", folder.resolve("size.svg")).refused("size.svg", ".html");
        Run.winnow("size", jar, "--top", "0").refused("--top");
    }

    @Test
    void diffFailsOnGrowthUnlessItIsTolerated() {
        Run grown = Run.winnow("diff", small, large);
        assertThat(grown.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(grown.out()).contains("Scanner.m:3 keeps 1 more method and 1 more field", "Failed");
        Run.winnow("diff", small, large, "--tolerance", "1").succeeded();
        Run.winnow("diff", small, small, "--exact").succeeded();
        assertThat(Run.winnow("diff", large, small).output()).contains("Newly removed", "Cart.deadMethod()");
        assertThat(Run.winnow("diff", large, small, "--exact").status()).isEqualTo(Command.CHECK_FAILED);
        Run.winnow("diff", small, large, "--exact", "--tolerance", "1").refused("--exact");
        Run.winnow("diff", small, jar).refused("app.jar");
    }

    @Test
    void aBaselineGivesTheSameComparisonAsDiff() {
        assertThat(Run.winnow("cull", jar, "--native", natives, "--baseline", small, "--markdown"))
                .isEqualTo(Run.winnow("diff", small, large, "--markdown"));
        assertThat(Run.winnow("cull", jar, "--baseline", small).output()).endsWith("No change.\n");
    }

    @Test
    void theReportReplacesItsBaselineOnlyIfTheCheckPasses() throws IOException {
        Path both = Files.copy(small, folder.resolve("both.json"));
        Run grown = Run.winnow("cull", jar, "--native", natives, "--baseline", both, "--report", both);
        assertThat(grown.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(both).hasSameBinaryContentAs(small);
        Run.winnow("cull", jar, "--native", natives, "--baseline", both, "--report", both, "--tolerance", 1)
                .output();
        assertThat(both).hasSameBinaryContentAs(large);
    }

    @Test
    void badUsageWritesNothing() {
        Path out = folder.resolve("never.jar");
        Run.winnow("cull", jar, "--out", out, "--baseline", folder.resolve("absent.json"))
                .refused("absent.json");
        Run.winnow("cull", jar, "--out", out, "--exact").refused("--exact needs --baseline");
        Run.winnow("cull", jar, "--out", out, "--report", out).refused("both name");
        Run.winnow("cull", jar, "--out", out, "--report", jar).refused("is an input");
        assertThat(out).doesNotExist();
    }
}
