package dev.winnow.symbols;

import java.io.IOException;
import java.util.Locale;

/**
 * Refuses a source that no compiler reads. Its names would be missed, and the methods that they stand for removed. A
 * stray zero byte is no such case: compilers take it for a blank, as the scan does.
 */
final class NotText {
    /** So many letters with zeros between them are no accident. */
    private static final int WIDE_LETTERS = 4;

    private NotText() {}

    /** Whether the text starts with the byte order mark of UTF-16. */
    static boolean hasWideMark(byte[] text) {
        return text[0] == (byte) 0xFF && text[1] == (byte) 0xFE || text[0] == (byte) 0xFE && text[1] == (byte) 0xFF;
    }

    /** For a file that has a zero byte, or starts with such a mark. */
    static void refuse(Source source, byte[] text) throws IOException {
        // A library that is named on purpose shows its symbols as they are, as does a precompiled header.
        String name = String.valueOf(source.path().getFileName());
        boolean mayBeBinary =
                !SourceFinder.isSource(name) || name.toLowerCase(Locale.ROOT).endsWith(".pch");
        int end = mayBeBinary ? Math.min(source.size(), 8) : source.size();
        boolean hasControl = false;
        for (int offset = 0; offset < end; offset++) {
            if (isWide(text, offset, 4, source.size())) {
                throw wide(source, "UTF-32");
            } else if (isWide(text, offset, 2, source.size())) {
                throw wide(source, "UTF-16");
            }
            hasControl |= text[offset] > 0 && text[offset] < '\t';
        }
        if (hasWideMark(text)) {
            throw wide(source, "UTF-16");
        }
        if (hasControl && !mayBeBinary) {
            throw new IOException(source.path() + ": cannot be read as source code, because it holds binary data;"
                    + " restore the file, or give it another ending");
        }
    }

    private static boolean isWide(byte[] text, int start, int width, int size) {
        int length = (WIDE_LETTERS - 1) * width + 1;
        for (int index = 0; index < length; index++) {
            if (start + index >= size || (index % width == 0 ? text[start + index] < ' ' : text[start + index] != 0)) {
                return false;
            }
        }
        return true;
    }

    private static IOException wide(Source source, String encoding) {
        return new IOException(source.path() + ": cannot be read as source code, because it has text in " + encoding
                + "; save it as UTF-8");
    }
}
