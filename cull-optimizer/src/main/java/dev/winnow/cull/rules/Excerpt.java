package dev.winnow.cull.rules;

import dev.winnow.cull.reach.Reason;

/** A stretch of a rule file. Its text is put together only when something shows it. */
record Excerpt(RuleScanner source, int line, int start, int end) {
    /** From a line and offset up to the last word that the scanner has read. */
    static Excerpt since(RuleScanner source, int line, int start) {
        return new Excerpt(source, line, start, source.endOfLastWord());
    }

    String place() {
        return source.file() + ":" + line;
    }

    Reason asReason() {
        return new Reason.MatchedRule(source.file(), line, text());
    }

    String text() {
        return source.excerpt(start, end);
    }
}
