package dev.winnow.cull.reflect;

/** Strings of which only parts are known. The unknown parts are characters that Unicode sets aside as non-characters. */
final class NamePattern {
    static final String ANY = "\uFDD0";
    /** The name of some class that the program holds. */
    static final String CLASS_NAME = "\uFDD1";
    /** The name of a field or record component. */
    static final String FIELD_NAME = "\uFDD2";

    private NamePattern() {}

    private static boolean isWildcard(char c) {
        return c >= '\uFDD0' && c <= '\uFDD2';
    }

    static String concat(String first, String second) {
        return first.endsWith(ANY) && second.startsWith(ANY) ? first + second.substring(1) : first + second;
    }

    static boolean isExact(String pattern) {
        return knownPrefix(pattern).length() == pattern.length();
    }

    static String knownPrefix(String pattern) {
        int length = 0;
        while (length < pattern.length() && !isWildcard(pattern.charAt(length))) {
            length++;
        }
        return pattern.substring(0, length);
    }

    /** Whether the known parts say anything about the name, which dots and dollar signs alone do not. */
    static boolean isSelective(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            if (Character.isLetterOrDigit(pattern.charAt(i))) {
                return true;
            }
        }
        return isExact(pattern);
    }

    static boolean matches(String pattern, String name) {
        int inPattern = 0;
        int inName = 0;
        int afterWildcard = -1;
        int retryFrom = 0;
        while (inName < name.length()) {
            if (inPattern < pattern.length() && isWildcard(pattern.charAt(inPattern))) {
                afterWildcard = ++inPattern;
                retryFrom = inName;
            } else if (inPattern < pattern.length() && pattern.charAt(inPattern) == name.charAt(inName)) {
                inPattern++;
                inName++;
            } else if (afterWildcard >= 0) {
                inPattern = afterWildcard;
                inName = ++retryFrom;
            } else {
                return false;
            }
        }
        while (inPattern < pattern.length() && isWildcard(pattern.charAt(inPattern))) {
            inPattern++;
        }
        return inPattern == pattern.length();
    }

    /** What {@code String.format} can make of a format. */
    static String ofFormat(String format) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) == '%') {
                do {
                    i++;
                } while (i < format.length() && !Character.isLetter(format.charAt(i)) && format.charAt(i) != '%');
                pattern.append(ANY);
            } else {
                pattern.append(format.charAt(i));
            }
        }
        return pattern.toString();
    }
}
