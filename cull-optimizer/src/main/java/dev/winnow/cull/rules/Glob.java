package dev.winnow.cull.rules;

import dev.winnow.cull.message.BadInputException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One name with wildcards, in which {@code /} is the separator. Each star takes as little as it can, from left to right.
 * A match costs at most the name's length times the pattern's.
 */
final class Glob {
    /** A pattern that repeats its own wildcard has no such bound, so it gets this many steps for a name. */
    static final int MAX_STEPS = 100_000;

    static final int TEXT = 0;
    static final int ONE_CHARACTER = 1;
    static final int REFERENCE = 2;
    static final int STAR = 3;
    static final int DOUBLE_STAR = 4;

    /** The number is a wildcard's own, or the one that a reference repeats. */
    record Part(int kind, String text, int number) {}

    /** Where a line gives no name. No rule can repeat wildcard number 0. */
    static final Glob ANY = new Glob(List.of(new Part(STAR, "", 0)), null);

    private static final int FAILED = -1;

    private final Part[] parts;
    private final String prefix;
    private final String suffix;
    private final String longestText;
    private final int shortestMatch;
    private final @Nullable String placeIfSelfReferring;

    Glob(List<Part> parts, @Nullable String placeIfSelfReferring) {
        this.parts = parts.toArray(new Part[parts.size()]);
        this.placeIfSelfReferring = placeIfSelfReferring;
        prefix = this.parts[0].text();
        suffix = this.parts.length > 1 ? this.parts[this.parts.length - 1].text() : "";
        int length = 0;
        String longest = "";
        for (Part part : this.parts) {
            longest = part.text().length() > longest.length() ? part.text() : longest;
            length += part.kind() == ONE_CHARACTER ? 1 : part.text().length();
        }
        shortestMatch = length;
        longestText = longest;
    }

    /** What every match starts with. */
    String prefix() {
        return prefix;
    }

    /** What every match ends with, after the last wildcard. */
    String suffix() {
        return suffix;
    }

    boolean isLiteral() {
        return parts.length == 1 && parts[0].kind() == TEXT;
    }

    boolean hasWildcard() {
        for (Part part : parts) {
            if (part.kind() != TEXT && part.kind() != REFERENCE) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@link #prefix(Captures)} is the only match. */
    boolean isKnown(Captures captures) {
        return knownParts(captures) == parts.length;
    }

    /** The text before the first wildcard, with references filled in as far as their wildcards have matched. */
    String prefix(Captures captures) {
        StringBuilder known = new StringBuilder();
        for (int i = 0, end = knownParts(captures); i < end; i++) {
            known.append(parts[i].kind() == TEXT ? parts[i].text() : captures.text(parts[i].number()));
        }
        return known.toString();
    }

    private int knownParts(Captures captures) {
        int known = 0;
        while (known < parts.length
                && (parts[known].kind() == TEXT
                        || parts[known].kind() == REFERENCE && captures.has(parts[known].number()))) {
            known++;
        }
        return known;
    }

    boolean matches(String name, Captures captures) {
        if (isLiteral()) {
            return name.equals(prefix);
        }
        int end = name.length() - suffix.length();
        if (name.length() < shortestMatch || !name.startsWith(suffix, end) || !name.startsWith(prefix)) {
            return false;
        }
        int first = prefix.isEmpty() ? 0 : 1;
        Part wildcard = parts[first];
        if (wildcard.kind() < STAR || first + (suffix.isEmpty() ? 1 : 2) < parts.length) {
            return name.contains(longestText) && search(name, captures);
        }
        if (wildcard.kind() == STAR && name.lastIndexOf('/', end - 1) >= prefix.length()) {
            return false;
        }
        captures.record(wildcard.number(), name, prefix.length(), end);
        return true;
    }

    /**
     * Backtracks, but never lets a star end twice in one place: what follows it has failed there before. A star's starts
     * only ever grow, so its furthest end so far is all there is to remember.
     */
    private boolean search(String name, Captures captures) {
        int[] starts = new int[parts.length + 1];
        int[] furthest = new int[parts.length];
        Arrays.fill(furthest, -1);
        boolean retrying = false;
        int steps = 0;
        int part = 0;
        while (part >= 0) {
            if (placeIfSelfReferring != null && ++steps > MAX_STEPS) {
                throw new BadInputException(
                        placeIfSelfReferring + ": a name that repeats its own wildcard takes more than " + MAX_STEPS
                                + " steps to match; use fewer wildcards in it");
            }
            int start = starts[part];
            int end;
            if (part == parts.length) {
                if (start == name.length()) {
                    recordAll(name, starts, captures);
                    return true;
                }
                end = FAILED;
            } else if (parts[part].kind() < STAR) {
                end = retrying ? FAILED : endOfFixedPart(part, name, starts, captures);
            } else if (!retrying && (furthest[part] < start || placeIfSelfReferring != null)) {
                end = furthest[part] = start;
            } else {
                int next = furthest[part];
                boolean grows = next < name.length() && (parts[part].kind() == DOUBLE_STAR || name.charAt(next) != '/');
                end = grows ? ++furthest[part] : FAILED;
            }
            retrying = end == FAILED;
            if (retrying) {
                part--;
            } else {
                starts[++part] = end;
            }
        }
        return false;
    }

    private int endOfFixedPart(int index, String name, int[] starts, Captures captures) {
        Part part = parts[index];
        int start = starts[index];
        if (part.kind() == ONE_CHARACTER) {
            return start < name.length() && name.charAt(start) != '/' ? start + 1 : FAILED;
        }
        if (part.kind() == REFERENCE && placeIfSelfReferring != null) {
            recordAll(name, Arrays.copyOf(starts, index + 1), captures);
        }
        String text = part.kind() == TEXT ? part.text() : captures.text(part.number());
        return name.startsWith(text, start) ? start + text.length() : FAILED;
    }

    /** Records the wildcards among the parts whose bounds are given. */
    private void recordAll(String name, int[] bounds, Captures captures) {
        for (int i = 0; i + 1 < bounds.length; i++) {
            if (parts[i].kind() != TEXT && parts[i].kind() != REFERENCE) {
                captures.record(parts[i].number(), name, bounds[i], bounds[i + 1]);
            }
        }
    }
}
