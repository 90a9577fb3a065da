package dev.winnow.cull.output;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import dev.winnow.cull.input.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputSizeTest {
    private static final String NOTHING_DEAD =
            "public class Main { public static void main(String[] a) { new Main(); } }";

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(ints = {Deflater.BEST_SPEED, Deflater.BEST_COMPRESSION})
    void whatIsUnchangedIsCopiedAsItWasPackedAndNothingIsAdded(int level) throws IOException {
        Map<String, byte[]> files = files(
                "META-INF/MANIFEST.MF", "Main-Class: Main\n",
                "META-INF/services/java.lang.Runnable", "# none\n".repeat(9),
                "no/entry/for/these/folders.txt", words(),
                "lib/inner.jar", words());
        files.putAll(read(new ProgramToCull(temp).compile(NOTHING_DEAD).classes()));
        Path in = temp.resolve("in.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(in))) {
            zip.setLevel(level);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }

        Path out = cull(in, "out.jar");

        assertThat(packedSizes(out)).isEqualTo(packedSizes(in));
        assertThat(Files.size(out)).isLessThan(Files.size(in));
        assertThat(cull(out, "again.jar")).hasSameBinaryContentAs(out);
    }

    @Test
    void whatIsPackedAnewIsNoLargerThanTheJdkMakesIt() throws IOException {
        Path classes = new ProgramToCull(temp).compile(NOTHING_DEAD).classes();
        Files.writeString(classes.resolve("words.txt"), words());
        Path byJdk = TestFiles.jar(temp.resolve("jdk.jar"), read(classes));
        assertThat(packedSizes(cull(classes, "out.jar")).get("words.txt"))
                .isLessThanOrEqualTo(packedSizes(byJdk).get("words.txt"));
    }

    @Test
    void aJarWithAResourceThatPacksAThousandToOneIsAcceptedAgain() throws IOException {
        Path classes = new ProgramToCull(temp).compile(NOTHING_DEAD).classes();
        Files.write(classes.resolve("zeros.bin"), new byte[70 << 20]);
        Path out = cull(classes, "out.jar");
        assertThat(Files.size(out)).isLessThan(100_000);
        assertThat(packedSizes(cull(out, "again.jar"))).isEqualTo(packedSizes(out));
    }

    private Path cull(Path input, String name) {
        Winnow.cull(Program.builder().input(input).mainClass("Main").build(), temp.resolve(name));
        return temp.resolve(name);
    }

    private static String words() {
        return new Random(1).ints(5000, 0, 300).mapToObj(i -> "word" + i).collect(Collectors.joining(" "));
    }

    private static Map<String, Long> packedSizes(Path jar) throws IOException {
        Map<String, Long> sizes = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            Collections.list(zip.entries()).forEach(entry -> sizes.put(entry.getName(), entry.getCompressedSize()));
        }
        return sizes;
    }
}
