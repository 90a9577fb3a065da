package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/**
 * The lexical rules that the tokenizer and the lexer share. Every text ends in a line feed and a zero, so a loop
 * that stops at the end of a line needs no other bound.
 */
final class SourceText {
    private static final byte[] IDENTIFIER_BYTES = identifierBytes();

    private SourceText() {}

    private static byte[] identifierBytes() {
        byte[] flags = new byte[256];
        for (int c = 0; c < flags.length; c++) {
            boolean letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
            if (letter || (c >= '0' && c <= '9') || c == '_' || c == '$' || c >= 0x80) {
                flags[c] = 1;
            }
        }
        return flags;
    }

    /** Ends the text in the two bytes that there is room for after it, and blanks a byte order mark. */
    static byte[] finish(byte[] text, int size) {
        text[size] = '\n';
        text[size + 1] = 0;
        if (text[0] == (byte) 0xEF && text[1] == (byte) 0xBB && text[2] == (byte) 0xBF) {
            text[0] = text[1] = text[2] = ' ';
        }
        return text;
    }

    static boolean isIdentifierByte(byte b) {
        return IDENTIFIER_BYTES[b & 0xFF] != 0;
    }

    static boolean isBlank(byte b) {
        return b == ' ' || b == '\t' || b == '\f' || b == 0x0B;
    }

    /** Returns whether this is the last byte of a line ending: LF, CR LF or a lone CR. */
    static boolean endsLine(byte[] text, int position) {
        return text[position] == '\n' || (text[position] == '\r' && text[position + 1] != '\n');
    }

    static int countLines(byte[] text, int from, int to) {
        int lines = 0;
        for (int position = from; position < to; position++) {
            if (endsLine(text, position)) {
                lines++;
            }
        }
        return lines;
    }

    /** Skips backslashes that join lines. Like clang, this allows blanks between the backslash and the line ending. */
    static int skipSplices(byte[] text, int from) {
        int position = from;
        while (text[position] == '\\') {
            int next = position + 1;
            while (isBlank(text[next])) {
                next++;
            }
            if (text[next] != '\n' && text[next] != '\r') {
                break;
            }
            position = endsLine(text, next) ? next + 1 : next + 2;
        }
        return position;
    }

    static boolean startsIdentifier(byte[] text, int position) {
        return isIdentifierByte(text[position]) || universalCharacter(text, position) >= 0;
    }

    /** Returns the character that a backslash, a u and four hex digits, or a U and eight, put in an identifier, or -1. */
    private static int universalCharacter(byte[] text, int position) {
        if (text[position] != '\\' || (text[position + 1] | 0x20) != 'u') {
            return -1;
        }
        int character = 0;
        for (int digit = position + 2, end = endOfUniversalCharacter(text, position); digit < end; digit++) {
            if (!HexFormat.isHexDigit(text[digit])) {
                return -1;
            }
            character = character << 4 | HexFormat.fromHexDigit(text[digit]);
        }
        return character == '$' || (character > 0xA0 && character <= Character.MAX_CODE_POINT) ? character : -1;
    }

    private static int endOfUniversalCharacter(byte[] text, int backslash) {
        return backslash + (text[backslash + 1] == 'u' ? 6 : 10);
    }

    /** Returns the end of the identifier that starts here, which may run over joined lines. */
    static int endOfIdentifier(byte[] text, int start) {
        int end = start;
        for (int next = start; startsIdentifier(text, next); next = skipSplices(text, end)) {
            end = text[next] == '\\' ? endOfUniversalCharacter(text, next) : next + 1;
            while (isIdentifierByte(text[end])) {
                end++;
            }
        }
        return end;
    }

    /** Returns the number of the identifier in a range that {@link #endOfIdentifier} gave. */
    static int intern(byte[] text, int start, int end, IdentifierTable table) {
        int position = start;
        while (position < end && text[position] != '\\') {
            position++;
        }
        if (position == end) {
            return table.intern(text, start, end);
        }
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (position = start; position < end; position = skipSplices(text, position)) {
            if (text[position] == '\\') {
                joined.writeBytes(
                        Character.toString(universalCharacter(text, position)).getBytes(UTF_8));
                position = endOfUniversalCharacter(text, position);
            } else {
                joined.write(text[position++]);
            }
        }
        return table.intern(joined.toByteArray(), 0, joined.size());
    }
}
