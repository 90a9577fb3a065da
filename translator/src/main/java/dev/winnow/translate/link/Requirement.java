package dev.winnow.translate.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What it takes for the condition of an {@code #if} to hold, or to fail, in a build for an iPhone.
 *
 * @param macros those that the program's files must define
 */
record Requirement(Verdict verdict, List<String> macros) {
    /** Whether it is met, given the macros. */
    enum Verdict {
        NEVER,
        PERHAPS,
        SURELY
    }

    static final Requirement NONE = new Requirement(Verdict.SURELY, List.of());

    private static final Requirement IMPOSSIBLE = new Requirement(Verdict.NEVER, List.of());
    private static final Requirement UNKNOWN = new Requirement(Verdict.PERHAPS, List.of());

    private static final Set<String> ALWAYS_TRUE = Set.of("1", "true", "NEW_CODENAME_ONE_VM");
    private static final Set<String> TRUE_ON_IPHONE =
            Set.of("__APPLE__", "__OBJC__", "TARGET_OS_IPHONE", "TARGET_OS_IOS");
    private static final Set<String> FALSE_ON_IPHONE =
            Set.of("TARGET_OS_OSX", "TARGET_OS_MACCATALYST", "TARGET_OS_WATCH", "TARGET_OS_TV", "TARGET_OS_VISION");

    /** Longer conditions are not looked into, which bounds the recursion. */
    private static final int MAX_TOKENS = 200;

    /** @param condition its words, and its punctuation character by character */
    static Requirement of(List<String> condition, boolean holds) {
        int size = condition.size();
        if (size == 0 || size > MAX_TOKENS || outermost(condition, "?") >= 0) {
            return UNKNOWN;
        }
        for (String operator : List.of("|", "&")) {
            int at = outermost(condition, operator);
            if (at >= 0 && at + 1 < size && condition.get(at + 1).equals(operator)) {
                Requirement left = of(condition.subList(0, at), holds);
                Requirement right = of(condition.subList(at + 2, size), holds);
                return operator.equals("&") == holds ? left.and(right) : left.or(right);
            } else if (at >= 0) {
                return UNKNOWN;
            }
        }
        List<String> rest = condition.subList(1, size);
        return switch (condition.get(0)) {
            case "!" -> of(rest, !holds);
            case "(" -> outermost(rest, ")") == size - 2 && size > 1 ? of(rest.subList(0, size - 2), holds) : UNKNOWN;
            case "defined" -> {
                boolean inParentheses = size == 4 && rest.get(0).equals("(");
                yield size == 2 || inParentheses ? ofMacro(condition.get(size / 2), holds) : UNKNOWN;
            }
            default -> size == 1 ? ofValue(condition.get(0), holds) : UNKNOWN;
        };
    }

    private static Requirement ofValue(String word, boolean holds) {
        if (word.equals("0")) {
            return holds ? IMPOSSIBLE : NONE;
        }
        // One of the program's own macros may be defined as either.
        Requirement defined = ofMacro(word, holds);
        return comesFromXcode(word) || ALWAYS_TRUE.contains(word) ? defined : defined.and(UNKNOWN);
    }

    /** That a macro is not defined is taken for granted: it is what every include guard asks. */
    private static Requirement ofMacro(String macro, boolean holds) {
        if (ALWAYS_TRUE.contains(macro)) {
            return holds ? NONE : IMPOSSIBLE;
        }
        if (comesFromXcode(macro)) {
            return (holds ? TRUE_ON_IPHONE : FALSE_ON_IPHONE).contains(macro) ? NONE : UNKNOWN;
        }
        return holds ? new Requirement(Verdict.SURELY, List.of(macro)) : NONE;
    }

    private static boolean comesFromXcode(String macro) {
        return macro.startsWith("_") || macro.startsWith("TARGET_") || macro.equals("DEBUG");
    }

    /** The index of the first such token outside parentheses, or -1. */
    private static int outermost(List<String> tokens, String wanted) {
        for (int index = 0, depth = 0; index < tokens.size(); index++) {
            String token = tokens.get(index);
            if (depth == 0 && token.equals(wanted)) {
                return index;
            }
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
        }
        return -1;
    }

    Requirement and(Requirement other) {
        List<String> both = new ArrayList<>(macros);
        both.addAll(other.macros);
        return new Requirement(verdict.compareTo(other.verdict) < 0 ? verdict : other.verdict, both);
    }

    private Requirement or(Requirement other) {
        if (verdict == Verdict.NEVER || other.isNone()) {
            return other;
        }
        return other.verdict == Verdict.NEVER || isNone() ? this : UNKNOWN;
    }

    private boolean isNone() {
        return verdict == Verdict.SURELY && macros.isEmpty();
    }
}
