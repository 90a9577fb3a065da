package dev.winnow.cull.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder under {@code cases} holds a program, its resources and what HotSpot prints for it. */
class CullCasesTest {
    static List<Path> cases() throws IOException, URISyntaxException {
        try (Stream<Path> folders =
                Files.list(Path.of(CullCasesTest.class.getResource("/cases").toURI()))) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void printsTheSameAfterTheCull(Path source, @TempDir Path folder) throws Exception {
        ProgramToCull program = new ProgramToCull(folder);
        List<String> sources = new ArrayList<>();
        for (Path file : filesIn(source.resolve("src"))) {
            sources.add(Files.readString(file));
        }
        program.compile(sources.toArray(new String[0]));
        for (Path file : filesIn(source.resolve("resources"))) {
            program.write("classes/" + source.resolve("resources").relativize(file), Files.readAllBytes(file));
        }
        Path jar = folder.resolve("culled.jar");
        Program.Builder builder = Program.builder().input(program.classes()).mainClass("app.Main");

        Jvm.assertDeadMethodsAreGone(Winnow.cull(builder.build(), jar).analysis());
        assertThat(Jvm.run("-jar", jar)).isEqualToNormalizingNewlines(Files.readString(source.resolve("expected.txt")));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
