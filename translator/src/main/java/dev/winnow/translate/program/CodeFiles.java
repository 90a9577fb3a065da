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
import java.util.stream.Collectors;

/**
 * Which definitions share a source file. Starting a compiler costs more than compiling a small class, so a package's
 * classes go together, split by a hash of their outermost class until each part is small. A class that is too large for
 * one file, nested ones included, has files of its own, split by a hash of its methods' names. A change to one method
 * thus moves no definition but, rarely, those of its own class or file.
 */
final class CodeFiles {
    /** In bytes, without the declarations. */
    private static final int MAX_FILE_SIZE = 80_000;

    /** The class library's code seldom changes, and fewer files repeat fewer declarations. */
    private static final int LIBRARY_FACTOR = 4;

    private static final int MAX_SPLITS = 20;

    private CodeFiles() {}

    /** A definition, and the name of the method that it is for; empty for a class's data. */
    record Definition(JavaType owner, String method, Fragment text) {
        /** What it counts towards the size of a file. */
        int weight() {
            return text.length() / (!owner.isArray() && owner.info().isOfPlatform() ? LIBRARY_FACTOR : 1);
        }
    }

    private record Piece(long hash, Fragment text, int weight) {}

    private record Pile(String name, int splits, List<Piece> pieces) {}

    /** The definitions of each file, in their given order, by its name, which has no ending and no upper-case letter. */
    static Map<String, List<Fragment>> of(List<Definition> definitions) {
        List<Pile> piles = new ArrayList<>();
        for (Map.Entry<String, List<Piece>> group : groups(definitions).entrySet()) {
            String readable = CText.readable(group.getKey(), 0).toLowerCase(Locale.ROOT);
            piles.add(new Pile(
                    readable + "_" + CText.digits(CText.hash(0, group.getKey()), 6) + "_", 0, group.getValue()));
        }
        Map<String, List<Fragment>> files = new TreeMap<>();
        while (!piles.isEmpty()) {
            Pile pile = piles.remove(piles.size() - 1);
            if (isSmall(pile)) {
                for (Piece piece : pile.pieces()) {
                    files.computeIfAbsent(pile.name() + pile.splits(), name -> new ArrayList<>())
                            .add(piece.text());
                }
            } else {
                split(pile, piles);
            }
        }
        return files;
    }

    /** By the name of a package, or of a large class. */
    private static Map<String, List<Piece>> groups(List<Definition> definitions) {
        Map<String, Integer> sizes = new HashMap<>();
        for (Definition definition : definitions) {
            sizes.merge(outermost(definition.owner()), definition.weight(), Integer::sum);
        }
        Map<String, List<Piece>> groups = new TreeMap<>();
        for (Definition definition : definitions) {
            String family = outermost(definition.owner());
            boolean large = sizes.getOrDefault(family, 0) > MAX_FILE_SIZE;
            String group = large ? family : family.substring(0, Math.max(0, family.lastIndexOf('/')));
            long hash = large
                    ? CText.hash(CText.hash(0, definition.owner().name()), definition.method())
                    : CText.hash(0, family);
            groups.computeIfAbsent(group, name -> new ArrayList<>())
                    .add(new Piece(hash, definition.text(), definition.weight()));
        }
        return groups;
    }

    private static boolean isSmall(Pile pile) {
        long size = 0;
        boolean indivisible = true;
        for (Piece piece : pile.pieces()) {
            size += piece.weight();
            indivisible &= piece.hash() == pile.pieces().get(0).hash();
        }
        return size <= MAX_FILE_SIZE || indivisible || pile.splits() == MAX_SPLITS;
    }

    private static void split(Pile pile, List<Pile> piles) {
        pile.pieces().stream()
                .collect(Collectors.groupingBy(piece -> (char) ('a' + (piece.hash() >>> pile.splits() & 1))))
                .forEach((half, pieces) -> piles.add(new Pile(pile.name() + half, pile.splits() + 1, pieces)));
    }

    static String outermost(JavaType type) {
        int nested = type.name().indexOf('$', type.name().lastIndexOf('/') + 2);
        return nested < 0 ? type.name() : type.name().substring(0, nested);
    }
}
