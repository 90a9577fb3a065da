package java.lang;

import java.util.Comparator;

/** {@code String.CASE_INSENSITIVE_ORDER}. */
final class CaseInsensitiveComparator implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
        return a.compareToIgnoreCase(b);
    }
}
