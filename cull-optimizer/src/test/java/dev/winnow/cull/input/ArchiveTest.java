package dev.winnow.cull.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.message.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JDK's {@code ZipFile} is the oracle. */
class ArchiveTest {
    @TempDir
    Path temp;

    @Test
    void findsWhatTheJdkFindsWhateverSurroundsTheEntries() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            file.write("#!/bin/sh\n".repeat(random.nextInt(3)).getBytes(ISO_8859_1));
            file.write(randomJar(random));
            file.write(new byte[random.nextInt(2) * 7]);
            Path jar = Files.write(temp.resolve(i + ".jar"), file.toByteArray());
            assertThat(byWinnow(jar)).isEqualTo(byJdk(jar)).isNotEmpty();
        }
    }

    @Test
    void readsSizesOf64BitsAndTheLastOfTwoEntriesWithOneName() throws IOException {
        Path wide = temp.resolve("wide.jar");
        try (FileSystem zip = FileSystems.newFileSystem(
                URI.create("jar:" + wide.toUri()), Map.of("create", "true", "forceZIP64End", "true"))) {
            Files.writeString(zip.getPath("a.txt"), "text");
        }
        assertThat(byWinnow(wide)).isEqualTo(Map.of("a.txt", "text"));

        Path twice = TestFiles.jar(temp.resolve("twice.jar"), TestFiles.files("one.txt", "1", "two.txt", "2"));
        Files.writeString(twice, Files.readString(twice, ISO_8859_1).replace("two.txt", "one.txt"), ISO_8859_1);
        assertThat(byWinnow(twice)).isEqualTo(byJdk(twice)).hasSize(1);
    }

    @Test
    void aDamagedJarIsRefusedOrGivesNoWrongBytes() throws IOException {
        Random random = new Random(2);
        byte[] whole = randomJar(random);
        Set<String> contents = new HashSet<>(
                byJdk(Files.write(temp.resolve("whole.jar"), whole)).values());
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) (at % 2 == 0 ? -1 : random.nextInt());
            try {
                assertThat(contents)
                        .containsAll(byWinnow(Files.write(temp.resolve("damaged.jar"), damaged))
                                .values());
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("damaged.jar");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(whole.length / 4);
    }

    private static byte[] randomJar(Random random) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setComment(random.nextBoolean() ? "PK\5\6 is no end, though it is long enough for one" : null);
            for (int i = 1 + random.nextInt(5); i >= 0; i--) {
                byte[] data = "text %d ".formatted(i).repeat(random.nextInt(4)).getBytes(ISO_8859_1);
                ZipEntry entry = new ZipEntry("caf\u00e9/" + i);
                entry.setTime(0);
                entry.setComment(random.nextBoolean() ? "comment" : null);
                if (random.nextBoolean()) {
                    CRC32 crc = new CRC32();
                    crc.update(data);
                    entry.setMethod(ZipEntry.STORED);
                    entry.setSize(data.length);
                    entry.setCrc(crc.getValue());
                }
                zip.putNextEntry(entry);
                zip.write(data);
            }
        }
        return bytes.toByteArray();
    }

    private static Map<String, String> byWinnow(Path jar) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Resource resource : Inputs.read(List.of(jar)).resources()) {
            ByteArrayOutputStream streamed = new ByteArrayOutputStream();
            resource.copyTo(streamed);
            assertThat(resource.bytes()).isEqualTo(streamed.toByteArray());
            files.put(resource.name(), streamed.toString(ISO_8859_1));
        }
        return files;
    }

    private static Map<String, String> byJdk(Path jar) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                byte[] bytes = zip.getInputStream(zip.getEntry(entry.getName())).readAllBytes();
                files.put(entry.getName(), new String(bytes, ISO_8859_1));
            }
        }
        return files;
    }
}
