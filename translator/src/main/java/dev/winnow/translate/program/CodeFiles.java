package dev.winnow.translate.program;

import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.world.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which definitions share a source file. Starting a compiler costs more than compiling a small class, so a package's
 * classes go together, split by a hash of their outermost class until each part is small. A class that is too large for
 * one file, nested ones included, has files of its own, split by a hash of its methods' names. A change to one method
 * thus moves no definition but, rarely, those of its own class or file.
 */
final class CodeFiles {
    /** In bytes, without the declarations. */
    private static final int MAX_FILE_SIZE = 40_000;

    private static final int MAX_SPLITS = 20;

    private CodeFiles() {}

    /** A definition, and the name of the method that it is for; empty for a class's data. */
    record Definition(JavaType owner, String method, Fragment text) {}

    private record Piece(long hash, Fragment text) {}

    private record Pile(String name, int splits, List<Piece> members) {}

    /** The definitions of each file, in their given order, by its name, which has no ending and no upper-case letter. */
    static Map<String, List<Fragment>> of(List<Definition> definitions) {
        List<Pile> parts = new ArrayList<>();
        for (Map.Entry<String, List<Piece>> group : groups(definitions).entrySet()) {
            String readable = CText.readable(group.getKey(), 0).toLowerCase(Locale.ROOT);
            parts.add(new Pile(
                    readable + "_" + CText.digits(CText.hash(0, group.getKey()), 6) + "_", 0, group.getValue()));
        }
        Map<String, List<Fragment>> files = new TreeMap<>();
        while (!parts.isEmpty()) {
            Pile part = parts.remove(parts.size() - 1);
            if (isSmall(part)) {
                for (Piece member : part.members()) {
                    listIn(files, part.name() + part.splits()).add(member.text());
                }
            } else {
                split(part, parts);
            }
        }
        return files;
    }

    /** By the name of a package, or of a large class. */
    private static Map<String, List<Piece>> groups(List<Definition> definitions) {
        Map<String, Integer> sizes = new HashMap<>();
        for (Definition definition : definitions) {
            String family = outermost(definition.owner());
            sizes.put(family, sizes.getOrDefault(family, 0) + definition.text().length());
        }
        Map<String, List<Piece>> groups = new TreeMap<>();
        for (Definition definition : definitions) {
            String family = outermost(definition.owner());
            boolean large = sizes.getOrDefault(family, 0) > MAX_FILE_SIZE;
            String group = large ? family : family.substring(0, Math.max(0, family.lastIndexOf('/')));
            long hash = large
                    ? CText.hash(CText.hash(0, definition.owner().name()), definition.method())
                    : CText.hash(0, family);
            listIn(groups, group).add(new Piece(hash, definition.text()));
        }
        return groups;
    }

    private static <T> List<T> listIn(Map<String, List<T>> lists, String key) {
        List<T> list = lists.get(key);
        if (list == null) {
            list = new ArrayList<>();
            lists.put(key, list);
        }
        return list;
    }

    private static boolean isSmall(Pile part) {
        long size = 0;
        boolean indivisible = true;
        for (Piece member : part.members()) {
            size += member.text().length();
            indivisible &= member.hash() == part.members().get(0).hash();
        }
        return size <= MAX_FILE_SIZE || indivisible || part.splits() == MAX_SPLITS;
    }

    private static void split(Pile part, List<Pile> parts) {
        for (int half = 0; half < 2; half++) {
            List<Piece> members = new ArrayList<>();
            for (Piece member : part.members()) {
                if ((member.hash() >>> part.splits() & 1) == half) {
                    members.add(member);
                }
            }
            if (!members.isEmpty()) {
                parts.add(new Pile(part.name() + (char) ('a' + half), part.splits() + 1, members));
            }
        }
    }

    private static String outermost(JavaType type) {
        int nested = type.name().indexOf('$', type.name().lastIndexOf('/') + 2);
        return nested < 0 ? type.name() : type.name().substring(0, nested);
    }
}
