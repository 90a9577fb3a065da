package dev.winnow.cull.testing;

import static dev.winnow.cull.testing.CullAssertions.assertThatCull;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.InputException;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.report.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CullAssertionsTest {
    @Test
    void passOnWhatIsTrueAndExplainWhatIsNot(@TempDir Path folder) {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                public class Main {
                    public static void main(String[] args) { used(); }
                    static void used() {}
                    static void unused() {}
                }
                """);
        Analysis analysis = program.cull().analysis();
        Path baseline = folder.resolve("baseline.json");
        Report.of(analysis).write(baseline);
        CullAssertions cull = assertThatCull(analysis.program())
                .removesMethods(2)
                .removesAtLeastMethods(1)
                .keeps("Main", "Main.used")
                .removes("Main.un*")
                .keepsNoMoreThan(baseline);

        assertThatThrownBy(() -> cull.removesMethods(1))
                .isInstanceOf(AssertionError.class)
                .hasMessage("expected 1 method to be removed, but it is 2 of 4");
        assertThatThrownBy(() -> cull.removesAtLeastMethods(3)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> cull.removes("Main.used"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("is called by Main.main(java.lang.String[]) (Main.java:2)");
        assertThatThrownBy(() -> cull.keeps("Main.*used"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Main.unused() is removed: it is never called");
        assertThatThrownBy(() -> cull.removes("Main.unsued")).isInstanceOf(InputException.class);

        Analysis grown = program.addNative("Main_unused__").cull().analysis();
        assertThatThrownBy(() -> assertThatCull(grown).keepsNoMoreThan(baseline))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("natives.m:1 keeps 1 more method");
    }
}
