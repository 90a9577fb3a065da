package dev.winnow.symbols;

import static dev.winnow.symbols.Macro.CLOSE;
import static dev.winnow.symbols.Macro.COMMA;
import static dev.winnow.symbols.Macro.ELLIPSIS;
import static dev.winnow.symbols.Macro.OPEN;
import static dev.winnow.symbols.Macro.OTHER;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one macro definition or use as a C compiler would if it began there. So one that stands in a comment is read as
 * it will be once a build has removed the comment marks.
 */
final class MacroLexer {
    private static final int END = Integer.MIN_VALUE;
    private static final String DEFINE = "define";
    /** How far back a {@code //} is looked for, and how far ahead the end of a comment or literal. */
    private static final int LOOK_BEHIND = 256;

    private static final int LOOK_AHEAD = 1 << 16;

    private final byte[] text;
    private final int size;
    private final IdentifierTable table;
    private final IntList tokens = new IntList();
    private int position;
    private int limit;
    private boolean inDirective;
    /** Whether the first line is commented out with {@code //}, as the following ones then are too. */
    private boolean commentedOut;

    private boolean atLineStart;
    /** Where the body of the last definition ends. */
    private int definitionEnd;

    MacroLexer(byte[] text, int size, IdentifierTable table) {
        this.text = text;
        this.size = size;
        this.table = table;
    }

    /** Returns the offset after the last token that was read. */
    int position() {
        return position;
    }

    /** Reads the definition that starts at a {@code #}, if one does. Offsets must rise from call to call. */
    @Nullable
    Macro definitionAt(int hash) {
        int word = hash + 1;
        while (SourceText.isBlank(text[word])) {
            word++;
        }
        for (int index = 0; index < DEFINE.length(); index++) {
            if (text[word + index] != DEFINE.charAt(index)) {
                return null;
            }
        }
        int afterWord = word + DEFINE.length();
        if (SourceText.isIdentifierByte(text[afterWord])) {
            return null;
        }
        // One in another's comment is read too, but briefly, or a line full of them would take quadratic time.
        begin(afterWord, hash < definitionEnd ? LOOK_BEHIND : size, true);
        Macro macro = definition();
        definitionEnd = Math.max(definitionEnd, position);
        return macro;
    }

    private @Nullable Macro definition() {
        int name = next();
        if (!Macro.isIdentifier(name)) {
            return null;
        }
        if (text[SourceText.skipSplices(text, position)] != '(') {
            return new Macro(name, Macro.OBJECT_LIKE, false, body(Map.of()));
        }
        next();
        Map<Integer, Integer> parameters = new HashMap<>();
        int count = 0;
        boolean variadic = false;
        for (int previous = OPEN, token = next(); token != CLOSE; previous = token, token = next()) {
            if (Macro.isIdentifier(token)) {
                parameters.put(token, Macro.FIRST_PARAMETER - count++);
            } else if (token == ELLIPSIS) {
                variadic = true;
                parameters.put(intern("__VA_OPT__"), Macro.IF_VARIADIC);
                if (!Macro.isIdentifier(previous)) {
                    parameters.put(intern("__VA_ARGS__"), Macro.FIRST_PARAMETER - count++);
                }
            } else if (token != COMMA) {
                return null;
            }
        }
        return new Macro(name, count, variadic, body(parameters));
    }

    private int intern(String identifier) {
        return table.intern(identifier.getBytes(US_ASCII), 0, identifier.length());
    }

    private int[] body(Map<Integer, Integer> parameters) {
        tokens.clear();
        for (int token = next(); token != END; token = next()) {
            tokens.add(parameters.isEmpty() ? token : parameters.getOrDefault(token, token));
        }
        return tokens.toArray();
    }

    /** Reads the identifier at an offset and all the parenthesised groups that follow it, within a number of bytes. */
    int[] useAt(int start, int maxBytes) {
        begin(start, maxBytes, false);
        tokens.clear();
        tokens.add(next());
        int depth = 0;
        for (int token = next(); token != END && (depth > 0 || token == OPEN); token = next()) {
            tokens.add(token);
            if (token == OPEN) {
                depth++;
            } else if (token == CLOSE) {
                depth--;
            }
        }
        return tokens.toArray();
    }

    private void begin(int start, int maxBytes, boolean directive) {
        position = start;
        limit = start + Math.min(maxBytes, size - start);
        inDirective = directive;
        atLineStart = false;
        commentedOut = false;
        int earliest = Math.max(1, start - LOOK_BEHIND);
        for (int back = start - 1; back >= earliest && !SourceText.endsLine(text, back); back--) {
            commentedOut |= text[back] == '/' && text[back - 1] == '/';
        }
    }

    private int next() {
        if (!skipSpace()) {
            return END;
        }
        atLineStart = false;
        int start = position;
        byte first = text[position++];
        if (SourceText.isIdentifierByte(first)) {
            position = SourceText.endOfIdentifier(text, start);
            return SourceText.intern(text, start, position, table);
        }
        return switch (first) {
            case '(' -> OPEN;
            case ')' -> CLOSE;
            case ',' -> COMMA;
            case '#' -> accept('#') ? Macro.PASTE : Macro.STRINGIZE;
            case '.' -> accept('.') && accept('.') ? ELLIPSIS : OTHER;
            // The end of the comment that the definition stands in.
            case '*' -> inDirective && text[position] == '/' && text[position + 1] != '*' ? END : OTHER;
            case '"', '\'' -> skipLiteral(first);
            default -> OTHER;
        };
    }

    private boolean accept(char expected) {
        int next = SourceText.skipSplices(text, position);
        if (text[next] != expected) {
            return false;
        }
        position = next + 1;
        return true;
    }

    /** Skips to the closing quote. A quote that nothing closes on its line is a token of its own. */
    private int skipLiteral(byte quote) {
        int end = Math.min(limit, position + LOOK_AHEAD);
        boolean escaped = false;
        for (int next = SourceText.skipSplices(text, position);
                next < end && !SourceText.endsLine(text, next);
                next = SourceText.skipSplices(text, next + 1)) {
            if (text[next] == quote && !escaped) {
                position = next + 1;
                break;
            }
            escaped = !escaped && text[next] == '\\';
        }
        return OTHER;
    }

    /** Skips blanks and comments, and returns whether a token follows. */
    private boolean skipSpace() {
        while (position < limit) {
            byte b = text[position];
            if (SourceText.isBlank(b)) {
                position++;
            } else if (b == '\n' || b == '\r') {
                if (inDirective) {
                    return false;
                }
                position++;
                atLineStart = true;
            } else if (b == '\\' && SourceText.skipSplices(text, position) > position) {
                position = SourceText.skipSplices(text, position);
                atLineStart = true;
            } else if (b == '/' && text[position + 1] == '/') {
                skipLineComment();
            } else if (b == '/' && text[position + 1] == '*') {
                skipBlockComment();
            } else {
                return true;
            }
        }
        return false;
    }

    private void skipLineComment() {
        position += 2;
        if (!(commentedOut && atLineStart)) {
            while (position < limit && text[position] != '\n' && text[position] != '\r') {
                position++;
            }
        }
        atLineStart = false;
    }

    private void skipBlockComment() {
        position += 2;
        while (position < limit && !(text[position] == '*' && text[position + 1] == '/')) {
            position++;
        }
        position = Math.min(limit, position + 2);
    }
}
