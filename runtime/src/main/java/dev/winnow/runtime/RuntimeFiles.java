package dev.winnow.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The sources of the C runtime, which the jar carries. */
public final class RuntimeFiles {
    private RuntimeFiles() {}

    /** What the runtime uses of the class library, in the format of a platform's roots. */
    public static String roots() {
        return new String(resource("roots.txt"), StandardCharsets.UTF_8);
    }

    public static Map<String, byte[]> read(String sourceEnding) {
        Map<String, byte[]> files = new HashMap<>();
        for (String line : new String(resource("c/files.txt"), StandardCharsets.UTF_8).split("\n")) {
            String name = line.strip();
            if (!name.isEmpty()) {
                files.put(
                        name.endsWith(".c") ? name.substring(0, name.length() - 2) + sourceEnding : name,
                        resource("c/" + name));
            }
        }
        return files;
    }

    private static byte[] resource(String name) {
        try (InputStream in = RuntimeFiles.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
