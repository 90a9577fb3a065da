package dev.winnow.symbols;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the C compiler's preprocessor makes of a text: the oracle for macros. */
record Preprocessor(int status, String output, String errors) {
    private static final Pattern IDENTIFIER = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|[\\w$]+");

    static Preprocessor run(Path folder, String text) throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("oracle.txt"), text + "\n");
        Run run = Run.of(System.getenv().getOrDefault("CC", "cc"), "-E", "-P", "-w", "-xc", source);
        return new Preprocessor(run.status(), run.out(), run.err());
    }

    static List<String> identifiersOf(Path folder, String text) throws IOException, InterruptedException {
        Preprocessor result = run(folder, text);
        assertThat(result.status).as(result.errors).isZero();
        return identifiers(result.output);
    }

    static List<String> identifiers(String text) {
        return IDENTIFIER
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("\""))
                .toList();
    }
}
