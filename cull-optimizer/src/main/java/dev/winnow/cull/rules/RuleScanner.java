package dev.winnow.cull.rules;

import dev.winnow.cull.message.BadInputException;
import java.io.File;
import java.nio.charset.StandardCharsets;

/** Reads words and punctuation from one file of rules, and words errors with the file, the line and a caret. */
final class RuleScanner {
    static final char END = 0;

    private static final int EXCERPT_RADIUS = 100;

    private final String file;
    private final char[] text;
    private int position;
    private int line = 1;

    /** Where the last word or sign that was read starts and ends. */
    private int lastStart;

    private int lastEnd;

    RuleScanner(String file, String text) {
        this.file = file;
        this.text = text.toCharArray();
    }

    RuleScanner(String file, byte[] bytes) {
        this(file, new String(bytes, StandardCharsets.UTF_8));
    }

    String file() {
        return file;
    }

    /** The line of the next word. */
    int line() {
        peek();
        return line;
    }

    /** The offset of the next word. */
    int offset() {
        peek();
        return position;
    }

    int endOfLastWord() {
        return lastEnd;
    }

    /** The next character that is neither blank nor in a comment, or {@link #END}. */
    char peek() {
        while (position < text.length) {
            char next = text[position];
            if (next == '#') {
                position = endOfLine(position);
            } else if (isBlank(next)) {
                if (endsLine(position)) {
                    line++;
                }
                position++;
            } else if (next == END) {
                throw errorAt(position, "this is not UTF-8 text: it has a NUL character");
            } else {
                return next;
            }
        }
        return END;
    }

    /** Whether the text, which may be no rules or not even text, starts with what looks like an option. */
    boolean startsWithOption() {
        return new String(text).indexOf(END) < 0
                && (peek() == '-' || peek() == '@')
                && position + 1 < text.length
                && Character.isLetter(text[position + 1]);
    }

    /** Whether the current option has no further argument. */
    boolean atEndOfOption() {
        char next = peek();
        return next == END || next == '-' || next == '@';
    }

    boolean accept(char sign) {
        if (peek() != sign) {
            return false;
        }
        take(position + 1);
        return true;
    }

    void expect(char sign) {
        if (!accept(sign)) {
            throw expected("'" + sign + "'");
        }
    }

    /** Reads the keyword, if it is the next word. */
    boolean accept(String keyword) {
        if (peek() != keyword.charAt(0) || endOfWord('=') - position != keyword.length()) {
            return false;
        }
        for (int i = 1; i < keyword.length(); i++) {
            if (text[position + i] != keyword.charAt(i)) {
                return false;
            }
        }
        take(position + keyword.length());
        return true;
    }

    /** The next word, which stays unread. */
    String peekWord() {
        peek();
        return new String(text, position, endOfWord(END) - position);
    }

    String option() {
        return word("an option, such as -keep", '@');
    }

    String word(String what) {
        return word(what, '=');
    }

    String path() {
        return word("a file name", File.pathSeparatorChar);
    }

    /** A word that, unless it is quoted, ends at a blank, at punctuation or at the further sign. */
    String word(String what, char further) {
        char first = peek();
        if (first == '\'' || first == '"') {
            int end = endOfQuotation();
            if (end < 0) {
                throw errorAt(position, "this quotation is not closed on its line");
            }
            take(end);
            return new String(text, lastStart + 1, end - lastStart - 2);
        }
        int end = endOfWord(further);
        if (end == position) {
            throw expected(what);
        }
        take(end);
        return new String(text, lastStart, end - lastStart);
    }

    /** Passes over the arguments of an option whose syntax is unknown. */
    void skipOption() {
        int braces = 0;
        for (char next = peek(); next != END && (next != '-' || braces > 0); next = peek()) {
            braces += next == '{' ? 1 : next == '}' ? -1 : 0;
            take(Math.max(position + 1, next == '"' || next == '\'' ? endOfQuotation() : endOfWord(END)));
        }
    }

    /** Just past the quotation that starts here, or -1 if it is not closed on its line. */
    private int endOfQuotation() {
        for (int at = position + 1; at < text.length && !isLineBreak(text[at]); at++) {
            if (text[at] == text[position]) {
                return at + 1;
            }
        }
        return -1;
    }

    private void take(int end) {
        lastStart = position;
        lastEnd = end;
        position = end;
    }

    private int endOfWord(char further) {
        int end = position;
        while (end < text.length) {
            char next = text[end];
            boolean plain = next > ';' && next < '{' || next == '.';
            if (next == further || !plain && (isBlank(next) || "{}(),;#\0".indexOf(next) >= 0)) {
                break;
            }
            end++;
        }
        return end;
    }

    /** Byte order marks, and the no-break and zero-width spaces of text that was copied from a web page, are blank. */
    private static boolean isBlank(char c) {
        return c < 0x80 ? c <= ' ' && c != END : c == '\uFEFF' || c == '\u200B' || Character.isSpaceChar(c);
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    /** Counts CR LF once. */
    private boolean endsLine(int at) {
        return text[at] == '\r' || text[at] == '\n' && (at == 0 || text[at - 1] != '\r');
    }

    private int endOfLine(int from) {
        int end = from;
        while (end < text.length && !isLineBreak(text[end])) {
            end++;
        }
        return end;
    }

    /** Text that has been read, on one line and without comments. */
    String excerpt(int start, int end) {
        char[] excerpt = new char[end - start];
        int length = 0;
        char quote = END;
        for (int i = start; i < end; i++) {
            char next = text[i];
            if (quote == END && next == '#') {
                i = endOfLine(i) - 1;
            } else if (quote != END || !isBlank(next)) {
                excerpt[length++] = next;
                quote = next == quote ? END : quote == END && (next == '\'' || next == '"') ? next : quote;
            } else if (excerpt[length - 1] != ' ') {
                excerpt[length++] = ' ';
            }
        }
        return new String(excerpt, 0, length);
    }

    /** An error at the next word, or just after the last one if the file ends or the next starts another line. */
    BadInputException expected(String what) {
        if (peek() == END) {
            return errorAt(lastEnd, "expected " + what + " before the end of the file");
        }
        boolean missingAtEndOfLine = what.equals("';'") && endOfLine(lastEnd) < position;
        return errorAt(missingAtEndOfLine ? lastEnd : position, "expected " + what);
    }

    /** An error in the word that was just read. */
    BadInputException error(String message) {
        return errorAt(lastStart, message);
    }

    BadInputException errorAt(int offset, String message) {
        int number = 1;
        int lineStart = 0;
        for (int i = 0; i < offset; i++) {
            number += endsLine(i) ? 1 : 0;
            lineStart = isLineBreak(text[i]) || i == 0 && text[i] == '\uFEFF' ? i + 1 : lineStart;
        }
        StringBuilder shown = new StringBuilder();
        StringBuilder caret = new StringBuilder();
        int end = Math.min(endOfLine(offset), offset + EXCERPT_RADIUS);
        for (int i = Math.max(lineStart, offset - EXCERPT_RADIUS); i < end; i++) {
            shown.append(text[i]);
            if (i < offset) {
                caret.append(text[i] == '\t' ? '\t' : ' ');
            }
        }
        return new BadInputException(file + ":" + number + ": " + message + "\n  " + shown + "\n  " + caret + "^");
    }
}
