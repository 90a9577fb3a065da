package dev.winnow.cull.reflect;

import java.util.ArrayList;
import java.util.List;

/** Strings of which only parts are known. The unknown parts are characters that Unicode sets aside as non-characters. */
final class NamePattern {
    static final String ANY = "\uFDD0";
    /** The name of some class that the program holds. */
    static final String CLASS_NAME = "\uFDD1";
    /** The name of a field or record component. */
    static final String FIELD_NAME = "\uFDD2";

    /** The name of a class whose code is running. */
    static final String CALLER_NAME = "\uFDD3";

    private NamePattern() {}

    private static boolean isWildcard(char c) {
        return c >= '\uFDD0' && c <= '\uFDD3';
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
        return hasLetterOrDigit(pattern) || isExact(pattern);
    }

    static boolean hasLetterOrDigit(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            if (Character.isLetterOrDigit(pattern.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** The known parts, which may be empty, between the wildcards. */
    static List<String> parts(String pattern) {
        List<String> parts = new ArrayList<>();
        for (int from = 0;
                from <= pattern.length();
                from += parts.get(parts.size() - 1).length() + 1) {
            parts.add(knownPrefix(pattern.substring(from)));
        }
        return parts;
    }

    static boolean matches(String pattern, String name) {
        return pattern.equals(ANY) || (isExact(pattern) ? pattern.equals(name) : matches(parts(pattern), name));
    }

    static boolean matches(List<String> parts, String name) {
        if (!name.startsWith(parts.get(0))) {
            return false;
        }
        int position = parts.get(0).length();
        for (int i = 1; i < parts.size() - 1; i++) {
            position = name.indexOf(parts.get(i), position);
            if (position < 0) {
                return false;
            }
            position += parts.get(i).length();
        }
        String last = parts.get(parts.size() - 1);
        return parts.size() == 1
                ? position == name.length()
                : name.length() - last.length() >= position && name.endsWith(last);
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

    /** What a recipe of string concatenation, a format or a {@code MessageFormat} can become. */
    static String ofTemplate(String template) {
        String pattern = (template.indexOf('%') < 0 ? template : ofFormat(template)).replace("\1", ANY);
        for (int open, close; (open = pattern.indexOf('{')) >= 0 && (close = pattern.indexOf('}', open)) >= 0; ) {
            pattern = pattern.substring(0, open) + ANY + pattern.substring(close + 1);
        }
        return pattern;
    }
}
