package dev.winnow.maven;

import dev.winnow.cull.output.OutputFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.ZipFile;

/** Remembers the files of a command that succeeded, so that it need not run again while they stay the same. */
final class Stamp {
    private static final String SETTINGS = "settings";

    private final Path file;
    private final String settings;

    /** @param settings all that the result depends on, other than files */
    Stamp(Path file, String settings) {
        this.file = file;
        this.settings = settings;
    }

    boolean isCurrent() {
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
            if (!settings.equals(stored.remove(SETTINGS))) {
                return false;
            }
            for (String path : stored.stringPropertyNames()) {
                if (!fingerprint(Path.of(path)).equals(stored.getProperty(path))) {
                    return false;
                }
            }
            return true;
        } catch (IOException | UncheckedIOException | IllegalArgumentException absentOrDamaged) {
            return false;
        }
    }

    void write(List<Path> files) throws IOException {
        Properties stored = new Properties();
        stored.setProperty(SETTINGS, settings);
        for (Path path : files) {
            stored.setProperty(path.toAbsolutePath().toString(), fingerprint(path));
        }
        OutputFile.write(file, out -> stored.store(out, null));
    }

    private static String fingerprint(Path path) throws IOException {
        CRC32C sum = new CRC32C();
        if (Files.isDirectory(path)) {
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                files.map(Path::toFile).sorted().forEach(one -> add(sum, one + " " + sizeAndTime(one)));
            }
            return "folder " + sum.getValue();
        }
        if (!path.toString().matches(".*\\.[jw]ar") || !Files.isRegularFile(path)) {
            return sizeAndTime(path.toFile());
        }
        // Builds often pack the same files again, with new times.
        try (ZipFile jar = new ZipFile(path.toFile())) {
            jar.stream().forEach(entry -> add(sum, entry.getName() + " " + entry.getCrc()));
        }
        return Files.size(path) + " " + sum.getValue();
    }

    static String sizeAndTime(File file) {
        return file.length() + " " + file.lastModified();
    }

    private static void add(CRC32C sum, String text) {
        sum.update(text.getBytes(StandardCharsets.UTF_8));
    }
}
