package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import dev.winnow.cull.reach.Mark;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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
    void printsTheSameAfterTheCullHoweverItIsPackaged(Path source, @TempDir Path folder) throws Exception {
        Path classes = compile(source, folder.resolve("plain"), false);
        Path jar = folder.resolve("culled.jar");
        Analysis analysis = Winnow.cull(
                        Program.builder().input(classes).mainClass("app.Main").build(), jar)
                .analysis();
        List<String> kept = kept(analysis);
        assertThat(kept).noneMatch(item -> item.contains(".dead"));
        assertThat(Jvm.run("-jar", jar)).isEqualToNormalizingNewlines(Files.readString(source.resolve("expected.txt")));

        assertThat(keptFrom("app.Main", pack(classes, folder, 1)))
                .as("from a jar")
                .isEqualTo(kept);
        assertThat(keptFrom("app.Main", pack(classes, folder, 3)))
                .as("from several jars")
                .isEqualTo(kept);
        Path moved = compile(source, folder.resolve("renamed"), true);
        assertThat(keptFrom("org.other.Main", pack(moved, folder.resolve("renamed"), 1)).stream()
                        .map(item -> item.replaceAll("org.other", "app"))
                        .sorted()
                        .toList())
                .as("under other packages")
                .isEqualTo(kept);
    }

    private static Path compile(Path source, Path folder, boolean renames) throws IOException {
        UnaryOperator<String> rename = text ->
                renames ? text.replaceAll("\\bapp(?=[.;])", "org.other").replaceAll("\\bapp/", "org/other/") : text;
        ProgramToCull program = new ProgramToCull(Files.createDirectories(folder));
        List<String> sources = new ArrayList<>();
        for (Path file : filesIn(source.resolve("src"))) {
            sources.add(rename.apply(Files.readString(file)));
        }
        program.compile(sources.toArray(new String[0]));
        for (Path file : filesIn(source.resolve("resources"))) {
            byte[] bytes = Files.readAllBytes(file);
            Charset charset = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE ? UTF_16 : ISO_8859_1;
            program.write(
                    "classes/"
                            + rename.apply(
                                    source.resolve("resources").relativize(file).toString()),
                    renames ? rename.apply(new String(bytes, charset)).getBytes(charset) : bytes);
        }
        return program.classes();
    }

    /** Deals the files out to some jars. */
    private static List<Path> pack(Path classes, Path folder, int count) throws IOException {
        List<Path> files = filesIn(classes);
        List<Path> jars = new ArrayList<>();
        for (int part = 0; part < Math.min(count, files.size()); part++) {
            jars.add(0, folder.resolve(part + "-of-" + count + ".jar"));
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jars.get(0)))) {
                for (int i = part; i < files.size(); i += count) {
                    zip.putNextEntry(
                            new ZipEntry(classes.relativize(files.get(i)).toString()));
                    Files.copy(files.get(i), zip);
                }
            }
        }
        return jars;
    }

    private static List<String> keptFrom(String mainClass, List<Path> inputs) {
        Program.Builder builder = Program.builder().mainClass(mainClass);
        inputs.forEach(builder::input);
        return kept(Analysis.of(builder.build()));
    }

    private static List<String> kept(Analysis analysis) {
        return analysis.reachability().marks().stream()
                .filter(mark -> mark.kind() != Mark.Kind.CALLED && mark.item().isInput())
                .map(Mark::toString)
                .sorted()
                .toList();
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
