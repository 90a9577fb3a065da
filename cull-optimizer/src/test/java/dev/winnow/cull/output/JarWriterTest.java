package dev.winnow.cull.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.input.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
        JarWriter.write(jar, entries);

        Map<String, byte[]> streamed = TestFiles.read(jar);
        assertThat(streamed).hasSameSizeAs(entries);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (OutputEntry entry : entries) {
                assertThat(streamed.get(entry.name())).isEqualTo(entry.bytes());
                assertThat(zip.getInputStream(zip.getEntry(entry.name()))).hasBinaryContent(entry.bytes());
            }
            assertThat(zip.getEntry("p\u00e9/3/").isDirectory()).isTrue();
            assertThat(zip.getEntry("lib/nested.jar").getMethod()).isEqualTo(ZipEntry.STORED);
        }
        JarWriter.write(temp.resolve("again.jar"), entries);
        assertThat(temp.resolve("again.jar")).hasSameBinaryContentAs(jar);
    }

    @Test
    void holdsMoreEntriesThanSixteenBitsCount() throws IOException {
        List<OutputEntry> entries = new ArrayList<>();
        for (int i = 0; i < 66_000; i++) {
            entries.add(new OutputEntry.Ready("e" + i, new byte[0]));
        }
        Path jar = temp.resolve("out.jar");
        JarWriter.write(jar, entries);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.size()).isEqualTo(66_000);
        }
    }
}
