package dev.winnow.cull.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list of names with wildcards. The first that matches decides, and a negated one rejects. A name that none matches
 * passes only if the last is negated.
 */
final class NameFilter {
    record Entry(boolean negated, Glob glob) {}

    private final Entry[] entries;

    NameFilter(List<Entry> entries) {
        this.entries = entries.toArray(new Entry[entries.size()]);
    }

    boolean accepts(String name, Captures captures) {
        for (Entry entry : entries) {
            if (entry.glob().matches(name, captures)) {
                return !entry.negated();
            }
        }
        return passesByDefault();
    }

    /** For something that goes by two names. */
    boolean accepts(String name, String otherName, Captures captures) {
        for (Entry entry : entries) {
            if (entry.glob().matches(name, captures) || entry.glob().matches(otherName, captures)) {
                return !entry.negated();
            }
        }
        return passesByDefault();
    }

    boolean passesByDefault() {
        return entries[entries.length - 1].negated();
    }

    /** Every name that passes starts with one of these. */
    List<String> prefixes() {
        return passesByDefault()
                ? List.of("")
                : admitting().stream().map(Glob::prefix).toList();
    }

    /** Every name that passes ends with one of these, which are spelled backwards. */
    List<String> reversedSuffixes() {
        return passesByDefault()
                ? List.of("")
                : admitting().stream().map(glob -> reversed(glob.suffix())).toList();
    }

    static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    /** The names that are not negated. */
    List<Glob> admitting() {
        List<Glob> globs = new ArrayList<>(entries.length);
        for (Entry entry : entries) {
            if (!entry.negated()) {
                globs.add(entry.glob());
            }
        }
        return globs;
    }

    /** Whether only names that are spelled out pass, once references are filled in. */
    boolean isSpelledOut() {
        return Stream.of(entries)
                .noneMatch(entry -> entry.negated() || entry.glob().hasWildcard());
    }
}
