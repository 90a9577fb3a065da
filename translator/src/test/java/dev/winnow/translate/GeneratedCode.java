package dev.winnow.translate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The C of a program's methods, for tests of what an optimisation did. */
record GeneratedCode(String text) {

    static GeneratedCode of(ProgramToTranslate program) {
        Translation translation = Translator.translate(program.analyse(Target.HOST), Options.defaults());
        return new GeneratedCode(translation.files().entrySet().stream()
                .filter(file -> file.getKey().startsWith("winnow_java_code_"))
                .map(file -> new String(file.getValue(), UTF_8))
                .collect(Collectors.joining()));
    }

    /** The one function whose name starts with the class's simple name and the method's, such as {@code Main_sum}. */
    String function(String name) {
        List<String> found = Pattern.compile(
                        "(?s)WINNOW_METHOD \\w+ j" + name + "_\\w{8}\\(.*?(?=WINNOW_METHOD|WN_FUNCTIONS)")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(found).as(name).hasSize(1);
        return found.get(0);
    }
}
