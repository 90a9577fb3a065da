package java.lang;

import java.util.Comparator;

/** Without the JDK's forms of a string. */
final class String$CaseInsensitiveComparatorPatch implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
        return a.compareToIgnoreCase(b);
    }
}
