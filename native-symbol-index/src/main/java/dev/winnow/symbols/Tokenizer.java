package dev.winnow.symbols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the identifiers and macro definitions of one file after another. It knows nothing of comments, strings or
 * conditions, because their text counts like any other.
 */
final class Tokenizer {
    private final IdentifierTable table;
    private final IntList identifiers = new IntList();
    private final IntList lines = new IntList();
    /** For each identifier, the last value of {@link #file} under which it was seen. */
    private int[] lastFile = new int[1 << 10];

    private List<Macro> macros = List.of();
    private int file;
    private int line;

    Tokenizer(IdentifierTable table) {
        this.table = table;
    }

    ScannedFile scan(Source source, byte[] text) {
        identifiers.clear();
        lines.clear();
        macros = new ArrayList<>();
        file++;
        line = 1;
        MacroLexer lexer = new MacroLexer(text, source.size(), table);
        for (int position = 0, end = source.size(); position < end; ) {
            position = scanLines(text, position, end, lexer);
        }
        return new ScannedFile(source, new Mentions(identifiers, lines), macros);
    }

    /** Scans a few lines only: a cold JVM compiles a method that is called often far sooner than one long loop. */
    private int scanLines(byte[] text, int from, int end, MacroLexer lexer) {
        int lastLine = line + 8;
        int position = from;
        while (position < end) {
            byte b = text[position];
            if (b == ' ') {
                position++;
            } else if (SourceText.isIdentifierByte(b)) {
                position = scanIdentifier(text, position);
            } else if (b == '#') {
                Macro macro = lexer.definitionAt(position++);
                if (macro != null) {
                    macros.add(macro);
                }
            } else if (b > '\r') {
                position++;
            } else if (SourceText.endsLine(text, position++) && ++line >= lastLine) {
                break;
            }
        }
        return position;
    }

    private int scanIdentifier(byte[] text, int start) {
        int end = start;
        int hash = 0;
        byte b = text[end];
        do {
            hash = IdentifierTable.hash(hash, b);
            b = text[++end];
        } while (SourceText.isIdentifierByte(b));
        if (b == '\\') {
            end = SourceText.endOfIdentifier(text, start);
            mention(SourceText.intern(text, start, end, table));
            line += SourceText.countLines(text, start, end);
            return end;
        }
        int identifier = table.intern(text, start, end, hash);
        if (identifier >= lastFile.length || lastFile[identifier] != file) {
            mention(identifier);
        }
        return end;
    }

    private void mention(int identifier) {
        if (identifier >= lastFile.length) {
            lastFile = Arrays.copyOf(lastFile, identifier + (identifier >> 1));
        }
        if (lastFile[identifier] != file) {
            lastFile[identifier] = file;
            identifiers.add(identifier);
            lines.add(line);
        }
    }
}
