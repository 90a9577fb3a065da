package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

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
        Outcome.of("cull", jar, "--report", small).assertDone();
        Outcome.of("cull", jar, "--native", natives, "--report", large).assertDone();
    }

    @Test
    void whyExplainsOrSuggests() {
        assertThat(Outcome.of("why", "com.example.Cart.total", jar).assertDone())
                .contains("is called by com.example.Main.main(java.lang.String[]) (Main.java:13)");
        Outcome.of("why", "Cart.totl", jar).assertRefused("did you mean com.example.Cart.total?");
    }

    @Test
    void sizePrintsTablesAndDrawsEveryKeptByte() throws IOException {
        Path stacks = folder.resolve("size.collapsed");
        String tables =
                Outcome.of("size", jar, "--native", natives, "--out", stacks).assertDone();
        long drawn = Files.readAllLines(stacks).stream()
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
        assertThat(tables).contains("with " + drawn + " bytes").containsPattern(" 9 +1  Scanner.m\n");
        Outcome.of("size", jar, "--out", folder.resolve("size.svg")).assertRefused("size.svg", ".html");
        Outcome.of("size", jar, "--top", "0").assertRefused("--top");
    }

    @Test
    void diffFailsOnGrowthUnlessItIsTolerated() {
        Outcome grown = Outcome.of("diff", small, large);
        assertThat(grown.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(grown.out()).contains("Scanner.m:3 keeps 1 more method and 1 more field", "Failed");
        Outcome.of("diff", small, large, "--tolerance", "1").assertDone();
        Outcome.of("diff", small, small, "--exact").assertDone();
        assertThat(Outcome.of("diff", large, small).assertDone()).contains("Newly removed", "Cart.deadMethod()");
        assertThat(Outcome.of("diff", large, small, "--exact").status()).isEqualTo(Command.CHECK_FAILED);
        Outcome.of("diff", small, large, "--exact", "--tolerance", "1").assertRefused("--exact");
        Outcome.of("diff", small, jar).assertRefused("app.jar");
    }

    @Test
    void aBaselineGivesTheSameComparisonAsDiff() {
        assertThat(Outcome.of("cull", jar, "--native", natives, "--baseline", small, "--markdown"))
                .isEqualTo(Outcome.of("diff", small, large, "--markdown"));
        assertThat(Outcome.of("cull", jar, "--baseline", small).assertDone()).endsWith("No change.\n");
    }

    @Test
    void theReportReplacesItsBaselineOnlyIfTheCheckPasses() throws IOException {
        Path both = Files.copy(small, folder.resolve("both.json"));
        Outcome grown = Outcome.of("cull", jar, "--native", natives, "--baseline", both, "--report", both);
        assertThat(grown.status()).isEqualTo(Command.CHECK_FAILED);
        assertThat(both).hasSameBinaryContentAs(small);
        Outcome.of("cull", jar, "--native", natives, "--baseline", both, "--report", both, "--tolerance", 1)
                .assertDone();
        assertThat(both).hasSameBinaryContentAs(large);
    }

    @Test
    void badUsageWritesNothing() {
        Path out = folder.resolve("never.jar");
        Outcome.of("cull", jar, "--out", out, "--baseline", folder.resolve("absent.json"))
                .assertRefused("absent.json");
        Outcome.of("cull", jar, "--out", out, "--exact").assertRefused("--exact needs --baseline");
        Outcome.of("cull", jar, "--out", out, "--report", out).assertRefused("both name");
        Outcome.of("cull", jar, "--out", out, "--report", jar).assertRefused("is an input");
        assertThat(out).doesNotExist();
    }
}
