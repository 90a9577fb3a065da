package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the names of the inputs' classes in strings and resources. Immutable. */
final class ClassMentions {
    private static final String WORD_ENDS = " \t\r\n\"'`,;:=<>()[]{}*";

    private final ClassGraph graph;
    /** Classes by a hash of their names in which all separators count as one. */
    private final Map<Integer, List<ClassInfo>> byLooseHash = new HashMap<>();

    private final Map<String, List<ClassInfo>> byPackage = new HashMap<>();

    /** Of a class, or of a package with several parts. */
    private final int shortestName;

    private final int longestName;

    ClassMentions(ClassGraph graph) {
        this.graph = graph;
        int shortest = Integer.MAX_VALUE;
        int longest = 0;
        for (ClassInfo type : graph.inputClasses()) {
            int hash = looseHash(type.name());
            List<ClassInfo> same = byLooseHash.get(hash);
            if (same == null) {
                same = new ArrayList<>(1);
                byLooseHash.put(hash, same);
            }
            same.add(type);
            String folder = LiveProgram.packageOf(type.name());
            for (String outer = folder; !byPackage.containsKey(outer); outer = LiveProgram.packageOf(outer)) {
                byPackage.put(outer, new ArrayList<>());
                shortest = outer.contains("/") ? Math.min(shortest, outer.length()) : shortest;
            }
            Objects.requireNonNull(byPackage.get(folder)).add(type);
            shortest = Math.min(shortest, type.name().length());
            longest = Math.max(longest, type.name().length());
        }
        shortestName = shortest;
        longestName = longest;
    }

    private static int looseHash(String name) {
        int hash = 0;
        for (int i = 0, length = name.length(); i < length; i++) {
            hash = hash * 31 + loose(name.charAt(i));
        }
        return hash;
    }

    private static char loose(char c) {
        return c == '/' || c == '$' || c == '_' ? '.' : c;
    }

    /**
     * The classes of a name, whichever of {@code . / $ _} separates its parts. ParparVM spells them all as dots, and
     * configuration files often name nested classes as source code does.
     */
    List<ClassInfo> spelled(String name) {
        List<ClassInfo> found = new ArrayList<>();
        for (ClassInfo type : byLooseHash.getOrDefault(looseHash(name), List.of())) {
            boolean same = type.name().length() == name.length();
            for (int i = 0; same && i < name.length(); i++) {
                same = loose(name.charAt(i)) == loose(type.name().charAt(i));
            }
            if (same) {
                found.add(type);
            }
        }
        return found;
    }

    /**
     * The classes whose names stand anywhere in the text, alone or before a member's name or a file ending.
     *
     * @param packages is given the packages whose names stand there
     */
    List<ClassInfo> in(String text, Set<String> packages) {
        List<ClassInfo> found = new ArrayList<>(0);
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = endOfWord(text, start);
            if (end > start && (end - start >= shortestName || end - start == text.length())) {
                addWord(text, start, end, found);
                // One character may go first: a descriptor's L, a leading slash, or a length in a binary file.
                char first = text.charAt(start);
                if (first == 'L' || first == '/' || start > 0 && text.charAt(start - 1) == 0) {
                    addWord(text, start + 1, end, found);
                }
                addAfterLastSlash(text, start, end, found);
                addCounted(text, start, end, found);
                addCounted(text, start + 1, end, found);
                addPackage(text, start, end, packages);
            }
        }
        if (graph.platform().isAheadOfTime() && text.startsWith("java.")) {
            ClassInfo ofLibrary = graph.findInProgram(text.replace('.', '/'));
            if (ofLibrary != null) {
                found.add(ofLibrary);
            }
        }
        return found;
    }

    /** A name may end a URL, as it does in the namespace of a stylesheet. */
    private void addAfterLastSlash(String text, int start, int end, List<ClassInfo> found) {
        int name = end;
        while (name > start && text.charAt(name - 1) != '/') {
            name--;
        }
        if (name > start + 1) {
            addWord(text, name, end, found);
        }
    }

    /** In a binary file two bytes give a name's length, and the bytes that follow it may look like more of it. */
    private void addCounted(String text, int start, int end, List<ClassInfo> found) {
        if (start >= 2 && text.charAt(start - 2) == 0 && start + text.charAt(start - 1) < end) {
            addWord(text, start, start + text.charAt(start - 1), found);
        }
    }

    /**
     * A name of one part is an ordinary word too, so it counts only as a whole text that ends in a dot. Nor is a part of a
     * longer word, such as the artifact {@code com.shop-api}, a package.
     */
    private void addPackage(String text, int start, int end, Set<String> packages) {
        if (!endsWord(text, start - 1) || !endsWord(text, end) || end - start > longestName) {
            return;
        }
        String word = text.substring(start, end).replace('.', '/');
        int from = word.startsWith("/") ? 1 : 0;
        String name = word.substring(from, Math.max(from, word.length() - (word.endsWith("/") ? 1 : 0)));
        if ((name.contains("/") || end - start == text.length() && text.endsWith(".")) && byPackage.containsKey(name)) {
            packages.add(name);
        }
    }

    private static boolean endsWord(String text, int index) {
        return index < 0 || index == text.length() || WORD_ENDS.indexOf(text.charAt(index)) >= 0;
    }

    /** The classes of a package, without those of its subpackages. */
    List<ClassInfo> inPackage(String name) {
        return byPackage.getOrDefault(name, List.of());
    }

    private static int endOfWord(String text, int start) {
        int end = start;
        while (end < text.length() && isNameCharacter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isNameCharacter(char c) {
        return c == '.' || c == '/' || isIdentifierPart(c);
    }

    /** Half of what a binary file decodes to is the replacement character, which is not looked up. */
    static boolean isIdentifierPart(char c) {
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z'
                || c >= '0' && c <= '9'
                || c == '$'
                || c == '_'
                || c >= 0x80
                        && c != '\uFFFD'
                        && Character.isJavaIdentifierPart(c)
                        && !Character.isIdentifierIgnorable(c);
    }

    private void addWord(String text, int start, int end, List<ClassInfo> found) {
        int hash = 0;
        for (int i = start; i <= end && i - start <= longestName; i++) {
            char c = i < end ? text.charAt(i) : '.';
            if (c == '.' && byLooseHash.containsKey(hash)) {
                found.addAll(spelled(text.substring(start, i)));
            }
            hash = hash * 31 + loose(c);
        }
    }
}
