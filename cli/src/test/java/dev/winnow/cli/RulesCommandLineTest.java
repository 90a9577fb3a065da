package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesCommandLineTest {
    @TempDir
    Path folder;

    @BeforeEach
    void layOut() throws IOException {
        SampleProject.layOut(folder);
    }

    private Path rules(String text) throws IOException {
        return Files.writeString(folder.resolve("rules.pro"), "-injars app.jar\n" + text);
    }

    @Test
    void aProGuardFileIsAllThatCullNeeds() throws Exception {
        Path rules = rules("-outjars small.jar -printusage -keep class com.example.Gone");
        Run cull = Run.winnow("cull", "--rules", rules);
        assertThat(cull.output()).contains("com.example.DeadClass\n", "void deadMethod()\n");
        assertThat(cull.err()).startsWith("warning: " + rules + ":2: this rule matches nothing");
        assertThat(Run.of(Tools.java(), "-jar", folder.resolve("small.jar")).output())
                .isEqualTo(SampleProject.PRINTS);
    }

    @Test
    void aFailedDiscardCheckExitsWithOneAndWritesNoOutput() throws IOException {
        Path rules = rules("-checkdiscard class com.example.Cart { int total(); }");
        for (String command : new String[] {"cull", "translate"}) {
            Run outcome = Run.winnow(command, "--rules", rules, "--out", folder.resolve("out"));
            assertThat(outcome.status()).as(outcome.err()).isEqualTo(Command.CHECK_FAILED);
            assertThat(outcome.err()).contains("Item int com.example.Cart.total() was not discarded.", "Main.main");
            assertThat(folder.resolve("out")).doesNotExist();
        }
        assertThat(Run.winnow("why", "com.example.C*.tot*", "--rules", rules).output())
                .contains("Main.main");
    }

    @Test
    void rulesApplyToTranslation() throws IOException {
        Path rules = rules("-keep class com.example.Cart { void deadMethod(); } -printusage usage.txt");
        Run.winnow("translate", "--rules", rules, "--out", folder.resolve("c")).succeeded();
        assertThat(folder.resolve("usage.txt")).content().contains("DeadClass").doesNotContain("deadMethod");
    }

    @Test
    void anIosBuildMakesTheChecksOfItsRules() throws IOException {
        Path classes = folder.resolve("classes");
        Files.writeString(folder.resolve("pom.xml"), "");
        Files.writeString(folder.resolve("winnow.pro"), "-checkdiscard class com.example.Cart");
        Run ios = Run.winnow("ios", classes, folder.resolve("out"), "A", "com.example", "A", "1", "ios", "none");
        assertThat(ios.status()).as(ios.err()).isEqualTo(Command.CHECK_FAILED);
        assertThat(ios.err()).contains("Item com.example.Cart was not discarded.");
    }

    @Test
    void badRulesAreRefused() throws IOException {
        Run.winnow("cull", "--rules", rules("-keep class A {\n  int f\n}")).refused("rules.pro:3: expected ';'");
        Run.winnow("cull", "--rules", folder.resolve("gone.pro")).refused("gone.pro", "no such file");
        Run.winnow("cull", "--rules", rules(""), "--out", folder.resolve("app.jar"))
                .refused("is an input");
    }
}
