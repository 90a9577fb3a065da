package dev.winnow.cull.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Small jars and folders for tests, made and read by the JDK alone. */
public final class TestFiles {
    private TestFiles() {}

    /** Names alternate with texts. */
    public static Map<String, byte[]> files(String... namesAndTexts) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.put(namesAndTexts[i], namesAndTexts[i + 1].getBytes(UTF_8));
        }
        return files;
    }

    public static Path jar(Path jar, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return jar;
    }

    public static Path folder(Path folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = file.getKey();
            Files.createDirectories(EntryNames.resolve(folder, name.substring(0, name.lastIndexOf('/') + 1)));
            Files.write(EntryNames.resolve(folder, name), file.getValue());
        }
        return folder;
    }

    /** The files of a jar or folder, without the ledger. */
    public static Map<String, byte[]> read(Path jarOrFolder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        if (Files.isDirectory(jarOrFolder)) {
            try (Stream<Path> paths = Files.walk(jarOrFolder)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    files.put(jarOrFolder.toUri().relativize(file.toUri()).getPath(), Files.readAllBytes(file));
                }
            }
            files.remove(".winnow-files");
            return files;
        }
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jarOrFolder))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), zip.readAllBytes());
                }
            }
        }
        return files;
    }

    public static Map<String, String> texts(Path jarOrFolder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        read(jarOrFolder).forEach((name, bytes) -> texts.put(name, new String(bytes, UTF_8)));
        return texts;
    }
}
