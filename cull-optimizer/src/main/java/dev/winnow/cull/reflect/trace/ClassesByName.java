package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which classes the names of a pattern can load. */
public final class ClassesByName {
    /** A pattern that fits more classes says too little to be worth following. */
    private static final int MAX_MATCHES = 200;

    private static final int ENDING = 4;

    private final LiveProgram program;
    private final boolean isLoose;
    private final Map<String, Feed<Traced>> byPattern = new HashMap<>();
    private @Nullable List<ClassInfo> sorted;
    private @Nullable Map<String, List<ClassInfo>> byEnding;

    /** How many more names may be compared with patterns, so that the work stays linear. */
    private long comparisonsLeft;

    public ClassesByName(LiveProgram program) {
        this.program = program;
        // Under ParparVM's class library a name has dots for $ and _.
        this.isLoose = program.graph.isClosedWorld();
        this.comparisonsLeft = 100_000 + 20L * program.graph.inputClasses().size();
    }

    /** Each is a class, or unknown. */
    public Feed<Traced> named(String pattern) {
        Feed<Traced> classes = byPattern.get(pattern);
        if (classes == null) {
            classes = new Feed<>(program.agenda);
            byPattern.put(pattern, classes);
            fill(classes, pattern.replace('.', '/'));
        }
        return classes;
    }

    private void fill(Feed<Traced> classes, String pattern) {
        if (NamePattern.isExact(pattern)) {
            classes.add(Traced.ofClass(pattern));
            if (!isLoose || program.graph.findInProgram(pattern) != null) {
                return;
            }
        }
        List<ClassInfo> matches =
                NamePattern.letters(pattern) == 0 || pattern.startsWith("[") ? null : matching(pattern);
        boolean addsToName = pattern.startsWith(NamePattern.CLASS_NAME) && NamePattern.isExact(pattern.substring(1));
        if (matches == null || matches.size() > MAX_MATCHES && !addsToName) {
            classes.add(Traced.UNKNOWN);
        }
        if (matches == null) {
            return;
        }
        int prefix = NamePattern.knownPrefix(pattern).length();
        for (ClassInfo type : matches) {
            String name = type.name();
            if (addsToName) {
                ClassInfo stem = program.graph.find(name.substring(0, name.length() - pattern.length() + 1));
                if (stem != null && !stem.isOpaque()) {
                    program.whenKept(stem, () -> classes.add(Traced.ofClass(name)));
                } else if (stem != null) {
                    classes.add(Traced.ofClass(name));
                }
            } else if (matches.size() <= MAX_MATCHES || name.indexOf('/', prefix) < 0) {
                classes.add(Traced.ofClass(name));
            }
        }
    }

    /** The inputs whose internal names fit; null once there have been too many patterns that no index narrows. */
    public @Nullable List<ClassInfo> matching(String pattern) {
        String wanted = key(pattern);
        List<ClassInfo> candidates = candidates(NamePattern.knownPrefix(wanted), NamePattern.knownSuffix(wanted));
        comparisonsLeft -= candidates.size() > MAX_MATCHES ? candidates.size() : 0;
        if (comparisonsLeft < 0 && candidates.size() > MAX_MATCHES) {
            return null;
        }
        List<ClassInfo> matches = new ArrayList<>();
        String part = NamePattern.longestKnownPart(wanted);
        for (ClassInfo type : candidates) {
            String name = key(type.name());
            if (name.contains(part) && NamePattern.matches(wanted, name)) {
                matches.add(type);
            }
        }
        return matches;
    }

    /** The inputs in a package and its subpackages. The unnamed package has no subpackages. */
    public List<ClassInfo> under(String packageName) {
        return packageName.isEmpty()
                ? program.graph.inputClasses().stream()
                        .filter(type -> type.name().indexOf('/') < 0)
                        .toList()
                : candidates(key(packageName) + "/", "");
    }

    private List<ClassInfo> candidates(String start, String end) {
        List<ClassInfo> all = program.graph.inputClasses();
        if (start.indexOf('/') < 0 && end.length() >= ENDING) {
            if (byEnding == null) {
                byEnding = new HashMap<>();
                for (ClassInfo type : all) {
                    String ending =
                            key(type.name().substring(Math.max(0, type.name().length() - ENDING)));
                    byEnding.computeIfAbsent(ending, absent -> new ArrayList<>())
                            .add(type);
                }
            }
            return byEnding.getOrDefault(end.substring(end.length() - ENDING), List.of());
        }
        if (isLoose && sorted == null) {
            sorted = new ArrayList<>(all);
            sorted.sort(Comparator.comparing(type -> key(type.name())));
        }
        List<ClassInfo> ordered = sorted == null ? all : sorted;
        return ordered.subList(position(ordered, start), position(ordered, start + Character.MAX_VALUE));
    }

    private int position(List<ClassInfo> ordered, String name) {
        int low = 0;
        for (int high = ordered.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (key(ordered.get(middle).name()).compareTo(name) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private String key(String name) {
        return isLoose ? name.replace('$', '/').replace('_', '/') : name;
    }
}
