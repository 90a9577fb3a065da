package dev.winnow.symbols;

import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the identifiers and directives of one file after another. It knows nothing of comments, strings or
 * conditions, because their text counts like any other.
 */
final class Tokenizer {
    private final IdentifierTable table;
    private final IntList identifiers = new IntList();
    private final IntList lines = new IntList();
    /** For each identifier, the last value of {@link #file} under which it was seen. */
    private int[] lastFile = new int[1 << 10];

    private int file;
    private int line;
    private boolean hasZeroByte;

    Tokenizer(IdentifierTable table) {
        this.table = table;
    }

    ScannedFile scan(Source source, byte[] text) throws IOException {
        identifiers.clear();
        lines.clear();
        file++;
        line = 1;
        hasZeroByte = false;
        Directives directives = new Directives(source, text, table);
        for (int position = 0, end = source.size(); position < end; ) {
            position = scanLines(text, position, end, directives);
        }
        if (hasZeroByte || NotText.hasWideMark(text)) {
            NotText.refuse(source, text);
        }
        return new ScannedFile(source, new Mentions(identifiers, lines), directives.macros, directives.includes);
    }

    /** Scans a few lines only: a cold JVM compiles a method that is called often far sooner than one long loop. */
    private int scanLines(byte[] text, int from, int end, Directives directives) throws IOException {
        int lastLine = line + 8;
        int position = from;
        while (position < end) {
            byte b = text[position];
            if (b == ' ') {
                position++;
            } else if (SourceText.isIdentifierByte(b)) {
                position = scanIdentifier(text, position);
            } else if (b == '#' || b == '%') {
                directives.readAt(position++, line);
            } else if (b == '\\' && SourceText.startsIdentifier(text, position)) {
                position = scanEscapedIdentifier(text, position);
            } else if (b > '\r') {
                position++;
            } else if (b == 0) {
                hasZeroByte = true;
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
            return scanEscapedIdentifier(text, start);
        }
        int identifier = table.intern(text, start, end, hash);
        if (identifier >= lastFile.length || lastFile[identifier] != file) {
            mention(identifier);
        }
        return end;
    }

    private int scanEscapedIdentifier(byte[] text, int start) {
        int end = SourceText.endOfIdentifier(text, start);
        mention(SourceText.intern(text, start, end, table));
        line += SourceText.countLines(text, start, end);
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
