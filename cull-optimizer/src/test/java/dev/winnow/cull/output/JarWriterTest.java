package dev.winnow.cull.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.TestFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarWriterTest {
    @TempDir
    Path temp;

    @Test
    void bothOfTheJdksReadersGetBackWhatWentIn() throws IOException {
        Random random = new Random(1);
        List<OutputEntry> entries = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            byte[] bytes = new byte[i < 40 ? i : random.nextInt(20_000)];
            int alphabet = 1 + random.nextInt(256);
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) random.nextInt(alphabet);
            }
            entries.add(new OutputEntry.Ready("p\u00e9/" + i % 7 + "/" + i, bytes));
        }
        entries.add(new OutputEntry.Ready("lib/nested.jar", new byte[1000]));
        Path jar = temp.resolve("out.jar");
        write(jar, entries);

        Map<String, byte[]> streamed = TestFiles.read(jar);
        assertThat(streamed).hasSameSizeAs(entries);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (OutputEntry written : entries) {
                OutputEntry.Small entry = (OutputEntry.Small) written;
                assertThat(streamed.get(entry.name())).isEqualTo(entry.bytes());
                assertThat(zip.getInputStream(zip.getEntry(entry.name()))).hasBinaryContent(entry.bytes());
            }
            assertThat(zip.getEntry("p\u00e9/3/").isDirectory()).isTrue();
            assertThat(zip.getEntry("lib/nested.jar").getMethod()).isEqualTo(ZipEntry.STORED);
        }
        write(temp.resolve("again.jar"), entries);
        assertThat(temp.resolve("again.jar")).hasSameBinaryContentAs(jar);
    }

    @Test
    void resourcesOfAnySizeComeThroughInBatchesOrAsStreams() throws IOException {
        Random random = new Random(2);
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : List.of("a", "b", "c", "d", "e", "f", "large.bin", "large.jar", "z")) {
            byte[] bytes = new byte[OutputEntry.Streamed.MIN_BYTES + (name.startsWith("large") ? 1 : -1)];
            for (int at = 0; at < bytes.length; at += 16) {
                bytes[at] = (byte) random.nextInt();
            }
            files.put(name, bytes);
        }
        Path jar = temp.resolve("out.jar");
        Path again = temp.resolve("again.jar");

        write(jar, entriesOf(TestFiles.folder(temp.resolve("in"), files)));
        write(again, entriesOf(jar));
        byte[] copied = Files.readAllBytes(again);
        OutputFolder.replace(temp.resolve("out"), entriesOf(jar));

        for (Path output : List.of(jar, again, temp.resolve("out"))) {
            Map<String, byte[]> read = TestFiles.read(output);
            assertThat(files).allSatisfy((name, bytes) -> assertThat(Arrays.equals(read.get(name), bytes))
                    .isTrue());
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.getEntry("large.jar").getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(zip.getEntry("large.bin").getMethod()).isEqualTo(ZipEntry.DEFLATED);
        }

        byte[] damaged = Files.readAllBytes(jar);
        damaged[new String(damaged, StandardCharsets.ISO_8859_1).indexOf("large.jar") + 100] ^= 1;
        Path damagedJar = Files.write(temp.resolve("damaged.jar"), damaged);
        assertThatThrownBy(() -> write(again, entriesOf(damagedJar)))
                .hasMessageContainingAll("cannot read", "damaged.jar!/large.jar", "checksum");
        assertThat(again).hasBinaryContent(copied);
    }

    private static void write(Path jar, List<OutputEntry> entries) {
        OutputFile.write(jar, out -> JarWriter.write(out, new byte[0], entries, folder -> true));
    }

    private static List<OutputEntry> entriesOf(Path input) {
        return Inputs.read(List.of(input)).resources().stream()
                .map(resource -> OutputEntry.of(resource.name(), resource))
                .toList();
    }

    @Test
    void writesNoJarThatItWouldRefuse() {
        List<OutputEntry> entries = List.of(new OutputEntry.Ready("Zeros.class", new byte[65 << 20]));
        assertThatThrownBy(() -> write(temp.resolve("out.jar"), entries))
                .hasMessageContainingAll("out.jar", "100 times");
    }

    @Test
    void aClassIsNewerThanItsSource() throws IOException {
        Path jar = temp.resolve("out.jar");
        write(jar, OutputFolderTest.entries("core.clj", "", "core__init.class", ""));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.getEntry("core__init.class").getTime())
                    .isGreaterThan(zip.getEntry("core.clj").getTime());
        }
    }

    @Test
    void holdsMoreEntriesThanSixteenBitsCount() throws IOException {
        List<OutputEntry> entries = new ArrayList<>();
        for (int i = 0; i < 66_000; i++) {
            entries.add(new OutputEntry.Ready("e" + i, new byte[0]));
        }
        Path jar = temp.resolve("out.jar");
        write(jar, entries);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.size()).isEqualTo(66_000);
        }
        assertThat(entriesOf(jar)).hasSize(66_000);
    }
}
