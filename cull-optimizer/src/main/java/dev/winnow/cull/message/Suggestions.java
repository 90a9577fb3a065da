package dev.winnow.cull.message;

import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** Finds what a mistyped name may have meant. */
public final class Suggestions {
    private static final int MAX_SUGGESTIONS = 3;
    private static final int MAX_EDITS = 8;

    private Suggestions() {}

    /** An ending for an error message, such as {@code "; did you mean a or b?"}, or nothing if no name is close. */
    public static String didYouMean(String name, Iterable<String> candidates) {
        List<String> closest = closest(name, candidates);
        return closest.isEmpty() ? "" : "; did you mean " + String.join(" or ", closest) + "?";
    }

    /**
     * The few candidates that are fewest edits away, sorted. Letter case is free, and so is leaving out a qualifier
     * such as the package. A wrong qualifier costs no more than two edits.
     */
    public static List<String> closest(String name, Iterable<String> candidates) {
        String typed = name.toLowerCase(Locale.ROOT);
        String typedSimple = lastParts(typed, 1);
        int parts = typed.length() - typed.replace(".", "").length() + 1;
        int best = Math.min(MAX_EDITS, typedSimple.length() / 3 + 1);
        TreeSet<String> closest = new TreeSet<>();
        for (String candidate : candidates) {
            String known = candidate.toLowerCase(Locale.ROOT);
            int edits = distance(typed, lastParts(known, parts), best);
            if (edits > 2 && lastParts(known, 1).equals(typedSimple)) {
                edits = 2;
            }
            if (edits < best) {
                best = edits;
                closest.clear();
            }
            if (edits == best) {
                closest.add(candidate);
                if (closest.size() > MAX_SUGGESTIONS) {
                    closest.pollLast();
                }
            }
        }
        return List.copyOf(closest);
    }

    private static String lastParts(String dottedName, int count) {
        int dot = dottedName.length();
        for (int i = 0; i < count && dot >= 0; i++) {
            dot = dottedName.lastIndexOf('.', dot - 1);
        }
        return dottedName.substring(dot + 1);
    }

    /** Insertions, deletions, changes and swaps of neighbours; some number above the limit if it takes more. */
    private static int distance(String a, String b, int limit) {
        if (Math.abs(a.length() - b.length()) > limit) {
            return limit + 1;
        }
        int[] twoBack = new int[b.length() + 1];
        int[] previous = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        for (int j = 0; j <= b.length(); j++) {
            previous[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            int least = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoBack[j - 2] + 1);
                }
                least = Math.min(least, row[j]);
            }
            if (least > limit) {
                return least;
            }
            int[] spare = twoBack;
            twoBack = previous;
            previous = row;
            row = spare;
        }
        return previous[b.length()];
    }
}
