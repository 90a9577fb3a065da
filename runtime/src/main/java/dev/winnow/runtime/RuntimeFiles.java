package dev.winnow.runtime;

import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
        for (String[] line : listing()) {
            files.put(withEnding(line[0], sourceEnding), resource("c/" + line[0]));
        }
        files.put("winnow_contract.h", contractHeader().getBytes(StandardCharsets.UTF_8));
        return files;
    }

    /** The files that a program needs only if it calls a native method of some class, each with that class's name. */
    public static Map<String, String> optional(String sourceEnding) {
        Map<String, String> classes = new HashMap<>();
        for (String[] line : listing()) {
            if (line.length > 1) {
                classes.put(withEnding(line[0], sourceEnding), line[1]);
            }
        }
        return classes;
    }

    /** The system's libraries that a program with these files is linked with, as the linker's {@code -l} names them. */
    public static List<String> libraries(Set<String> files) {
        return files.contains("winnow_zip.c") || files.contains("winnow_zip.m") ? List.of("z", "m") : List.of("m");
    }

    private static List<String[]> listing() {
        List<String[]> lines = new ArrayList<>();
        for (String line : new String(resource("c/files.txt"), StandardCharsets.UTF_8).split("\n")) {
            lines.add(line.strip().split(" "));
        }
        return lines;
    }

    private static String withEnding(String name, String sourceEnding) {
        return name.endsWith(".c") ? name.substring(0, name.length() - 2) + sourceEnding : name;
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
