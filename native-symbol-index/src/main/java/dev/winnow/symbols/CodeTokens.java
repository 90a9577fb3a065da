package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * One C-family file as its compiler meets it: words, literals, punctuation and the bounds of directives, but no
 * comments. A token is one of the negative values here, or else the character of its punctuation.
 */
public final class CodeTokens {
    public static final int END = -1;
    /** An identifier, a keyword or a number. */
    public static final int WORD = -2;

    public static final int LITERAL = -3;
    public static final int PASTE = -4;
    /** The {@code #} that starts a directive. */
    public static final int DIRECTIVE = -5;

    public static final int DIRECTIVE_END = -6;

    private final byte[] text;
    private final IdentifierTable table = new IdentifierTable();
    private final Lexer lexer;
    private boolean atLineStart = true;
    private boolean inDirective;
    private int word;
    private int countedUpTo;
    private int line = 1;

    private CodeTokens(byte[] text, int size) {
        this.text = text;
        lexer = new Lexer(text, table);
        lexer.begin(0, size, false);
    }

    /** @throws IOException with a message that names the file */
    public static CodeTokens read(Path file) throws IOException {
        Source source = Source.of(file, Source.attributes(file));
        return new CodeTokens(source.read(new byte[0]), source.size());
    }

    public static CodeTokens of(byte[] content) {
        return new CodeTokens(
                SourceText.finish(Arrays.copyOf(content, content.length + 2), content.length), content.length);
    }

    public int next() {
        int token = lexer.next();
        while (token == Token.BLOCK_COMMENT || token == Token.LINE_COMMENT || token == Token.NEWLINE && !inDirective) {
            atLineStart |= token == Token.NEWLINE;
            token = lexer.next();
        }
        boolean first = atLineStart;
        atLineStart = token == Token.NEWLINE;
        if (Token.isIdentifier(token)) {
            word = token;
            return WORD;
        }
        if (inDirective ? token == Token.NEWLINE || token == Token.END : first && token == Token.HASH) {
            inDirective = !inDirective;
            return inDirective ? DIRECTIVE : DIRECTIVE_END;
        }
        return switch (token) {
            case Token.END -> END;
            case Token.LITERAL -> LITERAL;
            case Token.PASTE -> PASTE;
            default -> text[lexer.start()];
        };
    }

    /** Returns the number of the last word. Words are numbered from 0, and those that are spelled alike share one. */
    public int word() {
        return word;
    }

    public String spelling(int word) {
        return table.toString(word);
    }

    /** Returns what stands between the quotes of the last literal. */
    public String literal() {
        return new String(text, lexer.contentStart(), lexer.contentEnd() - lexer.contentStart(), UTF_8);
    }

    /** Returns the line where the last token starts. */
    public int line() {
        line += SourceText.countLines(text, countedUpTo, lexer.start());
        countedUpTo = lexer.start();
        return line;
    }
}
