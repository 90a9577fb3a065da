package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the application's classes whose names a string is a part of. A name that is put together can pass through a
 * collection, where its trace ends, before it is loaded.
 */
final class NameParts {
    private final ClassGraph graph;
    private final Map<String, List<ClassInfo>> byPackage = new HashMap<>();
    private final Map<String, List<ClassInfo>> bySimpleName = new HashMap<>();
    /** By what a name adds to that of another class, such as {@code Impl}. */
    private final Map<String, List<ClassInfo>> bySuffix = new HashMap<>();

    NameParts(Scope scope) {
        graph = scope.graph();
        for (ClassInfo type : graph.inputClasses()) {
            if (scope.application().contains(type)) {
                add(byPackage, ClassLoading.packageOf(type), type);
                // For C, names such as Label are those of styles far more often than of classes.
                if (!graph.isClosedWorld()) {
                    addEndings(type);
                }
            }
        }
    }

    private void addEndings(ClassInfo type) {
        String name = type.name();
        int simple = Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1;
        if (simple < name.length() && !Character.isDigit(name.charAt(simple))) {
            add(bySimpleName, name.substring(simple), type);
        }
        for (int end = name.lastIndexOf('/') + 2; end < name.length(); end++) {
            if (!Character.isLowerCase(name.charAt(end)) && graph.findInProgram(name.substring(0, end)) != null) {
                add(bySuffix, name.substring(end), type);
            }
        }
    }

    private static void add(Map<String, List<ClassInfo>> index, String key, ClassInfo type) {
        index.computeIfAbsent(key, absent -> new ArrayList<>()).add(type);
    }

    /** The string may be a simple name, a suffix, the start of a name, or a template for one. */
    List<ClassInfo> completing(String text) {
        List<ClassInfo> found = new ArrayList<>(bySimpleName.getOrDefault(text, List.of()));
        String pattern = NamePattern.ofTemplate(text).replace('.', '/');
        found.addAll(
                bySuffix.getOrDefault(pattern.startsWith(NamePattern.ANY) ? pattern.substring(1) : pattern, List.of()));
        String prefix = NamePattern.knownPrefix(pattern);
        int slash = prefix.lastIndexOf('/');
        // Without a package, a plain word is too little to go by.
        boolean isStart =
                slash > 0 || slash < 0 && !prefix.isEmpty() && (prefix.contains("$") || !prefix.equals(pattern));
        List<ClassInfo> candidates = isStart ? byPackage.get(prefix.substring(0, Math.max(slash, 0))) : null;
        if (candidates != null && graph.findInProgram(pattern) == null) {
            List<String> parts = NamePattern.parts(NamePattern.concat(pattern, NamePattern.ANY));
            for (ClassInfo type : candidates) {
                if (NamePattern.matches(parts, type.name())) {
                    found.add(type);
                }
            }
        }
        return found;
    }
}
