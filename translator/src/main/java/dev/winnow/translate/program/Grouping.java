package dev.winnow.translate.program;

import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which classes share a source file. Starting a compiler costs more than compiling a small class, so a package's
 * classes go together, split by a hash of their outermost class until each part is small. A change to one class thus
 * moves no class but, rarely, those of its own file.
 */
final class Grouping {
    /** In functions. */
    private static final int MAX_FILE_SIZE = 160;

    private static final int MAX_SPLITS = 20;

    private Grouping() {}

    private record Part(String name, int splits, List<JavaType> classes) {}

    /** The classes of each file by its name, which has no ending and no upper-case letter. */
    static Map<String, List<JavaType>> of(List<JavaType> classes, Map<JavaType, Integer> sizes) {
        Map<String, List<JavaType>> packages = new TreeMap<>();
        for (JavaType type : classes) {
            String name = type.name().substring(0, Math.max(0, type.name().lastIndexOf('/')));
            packages.putIfAbsent(name, new ArrayList<>());
            packages.getOrDefault(name, List.of()).add(type);
        }
        List<Part> parts = new ArrayList<>();
        for (Map.Entry<String, List<JavaType>> entry : packages.entrySet()) {
            String readable = CText.readable(entry.getKey(), 0).toLowerCase(Locale.ROOT);
            parts.add(new Part(
                    readable + "_" + CText.digits(CText.hash(0, entry.getKey()), 6) + "_", 0, entry.getValue()));
        }
        Map<String, List<JavaType>> files = new TreeMap<>();
        while (!parts.isEmpty()) {
            Part part = parts.remove(parts.size() - 1);
            if (isSmall(part, sizes)) {
                files.put(part.name() + part.splits(), part.classes());
            } else {
                split(part, parts);
            }
        }
        return files;
    }

    private static boolean isSmall(Part part, Map<JavaType, Integer> sizes) {
        int size = 0;
        boolean oneFamily = true;
        for (JavaType type : part.classes()) {
            size += sizes.getOrDefault(type, 0);
            oneFamily &= outermost(type).equals(outermost(part.classes().get(0)));
        }
        return size <= MAX_FILE_SIZE || oneFamily || part.splits() == MAX_SPLITS;
    }

    private static void split(Part part, List<Part> parts) {
        for (int half = 0; half < 2; half++) {
            List<JavaType> classes = new ArrayList<>();
            for (JavaType type : part.classes()) {
                if ((CText.hash(0, outermost(type)) >>> part.splits() & 1) == half) {
                    classes.add(type);
                }
            }
            if (!classes.isEmpty()) {
                parts.add(new Part(part.name() + (char) ('a' + half), part.splits() + 1, classes));
            }
        }
    }

    private static String outermost(JavaType type) {
        int nested = type.name().indexOf('$', type.name().lastIndexOf('/') + 2);
        return nested < 0 ? type.name() : type.name().substring(0, nested);
    }
}
