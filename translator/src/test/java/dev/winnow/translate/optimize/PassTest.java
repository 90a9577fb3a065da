package dev.winnow.translate.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PassTest {
    private static final Pattern STEP = Pattern.compile("== .* after ([\\w-]+)(: no change)?\n((?:[^=].*\n)*)");
    private static final String BEFORE = "--- before\n";

    @TempDir
    Path scratch;

    /** Each pass has a file in {@code passes}: a method {@code subject}, and its listings before and after the pass. */
    @ParameterizedTest
    @EnumSource
    void changesItsExampleAsListed(Pass pass) throws IOException {
        String example = Files.readString(TestProgram.resource("passes/" + pass + ".txt"));
        String members = example.split(BEFORE)[0];
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    %s
                    public static void main(String[] args) {
                        for (String arg : args) System.out.println(subject(arg.length()));
                    }
                }
                """.formatted(members), scratch);
        Options options = Options.defaults().withDumpedMethods(List.of("app.Main.subject"));

        String dump =
                Translator.translate(program.analyse(Target.HOST), options).dump();

        assertThat(members + listingsAround(pass, dump)).isEqualTo(example);
    }

    @Test
    void aProgramRunsTheSameWithoutAnyOnePassOrWithoutAll() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/optimizations", scratch);
        String expected = program.onHotSpot().output();
        List<String> all = Arrays.stream(Pass.values())
                .filter(Pass::isOptional)
                .map(Pass::toString)
                .toList();
        for (String pass : all) {
            assertThat(outputWithout(List.of(pass), program)).as(pass).isEqualTo(expected);
        }
        assertThat(outputWithout(all, program)).isEqualTo(expected);
    }

    @Test
    void testsRunTheVerifier() {
        assertThat(Optimizer.class.desiredAssertionStatus()).isTrue();
    }

    private static String outputWithout(List<String> passes, ProgramToTranslate program) throws IOException {
        return Run.of(program.build(Toolchain.UNUSED_ALLOWED, Options.defaults().withSkippedPasses(passes)))
                .output();
    }

    private static String listingsAround(Pass pass, String dump) {
        String before = "";
        for (Matcher step = STEP.matcher(dump); step.find(); ) {
            if (step.group(1).equals(pass.toString())) {
                assertThat(step.group(2)).as(dump).isNull();
                return BEFORE + before + "\n--- after\n" + step.group(3);
            }
            before = step.group(2) == null ? step.group(3) : before;
        }
        throw new AssertionError(pass + " is not in\n" + dump);
    }
}
