package dev.winnow.runtime;

import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
        files.put("winnow_contract.h", contractHeader().getBytes(StandardCharsets.UTF_8));
        return files;
    }

    private static String contractHeader() {
        Set<String> definitions = new TreeSet<>();
        for (Field constant : Contract.class.getFields()) {
            try {
                definitions.add("#define WINNOW_" + constant.getName() + " " + constant.getInt(null) + "\n");
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return "/* The numbers of dev.winnow.runtime.Contract. */\n" + String.join("", definitions);
    }

    private static byte[] resource(String name) {
        return Uncheck.get(() -> IOUtils.toByteArray(RuntimeFiles.class.getResource(name)));
    }
}
