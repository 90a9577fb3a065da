package dev.winnow.runtime;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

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
        return Uncheck.get(() -> IOUtils.toByteArray(RuntimeFiles.class.getResource(name)));
    }
}
