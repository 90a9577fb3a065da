package dev.winnow.build;

import dev.winnow.cull.message.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Splits a variable such as CFLAGS into words, with a shell's quotes and backslashes but none of its expansions. */
final class ShellWords {
    private static final char UNQUOTED = 0;

    private ShellWords() {}

    static List<String> split(String variable, String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = UNQUOTED;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean escapes = c == '\\'
                    && i + 1 < text.length()
                    && (quote == UNQUOTED || (quote == '"' && "\"\\$`".indexOf(text.charAt(i + 1)) >= 0));
            if (escapes) {
                word.append(text.charAt(++i));
            } else if (c == quote) {
                quote = UNQUOTED;
            } else if (quote == UNQUOTED && (c == '"' || c == '\'')) {
                quote = c;
            } else if (quote == UNQUOTED && Character.isWhitespace(c)) {
                end(word, words);
            } else {
                word.append(c);
            }
        }
        if (quote != UNQUOTED) {
            throw new BadInputException("$" + variable + " has a " + quote + " that is never closed: " + text);
        }
        end(word, words);
        return words;
    }

    private static void end(StringBuilder word, List<String> words) {
        if (word.length() > 0) {
            words.add(word.toString());
            word.setLength(0);
        }
    }
}
