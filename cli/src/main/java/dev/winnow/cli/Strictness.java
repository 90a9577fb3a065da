package dev.winnow.cli;

import dev.winnow.cull.Analysis;

/** {@code --strict}, for the commands that write a program. */
final class Strictness {
    private static final String STRICT = "--strict";

    /** The check failed, before anything was written. */
    static final class Violation extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Violation(String message) {
            super(message);
        }
    }

    private Strictness() {}

    static void describe(Syntax syntax) {
        syntax.flag(STRICT, "Exit 1, and write nothing, if live code needs a missing class or member.");
    }

    static void check(Analysis analysis, Arguments arguments) {
        String objection = arguments.has(STRICT) ? analysis.missingCode().objection(true) : null;
        if (objection != null) {
            throw new Violation("error: " + objection);
        }
    }
}
