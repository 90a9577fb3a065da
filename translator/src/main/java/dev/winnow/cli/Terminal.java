package dev.winnow.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Standard output for results, standard error for the rest. Both are UTF-8, whatever the locale. */
final class Terminal {
    private final PrintStream out;
    private final PrintStream err;
    private final Progress progress;

    Terminal(OutputStream out, OutputStream err) {
        this.out = new PrintStream(out, false, StandardCharsets.UTF_8);
        this.err = new PrintStream(err, false, StandardCharsets.UTF_8);
        this.progress = new Progress(this.err);
    }

    /** Prints a result of one or more lines, and ends the last if it is not ended. */
    void print(String text) {
        write(out, text);
    }

    void warn(String message) {
        write(err, "warning: " + message);
    }

    void warn(List<String> messages) {
        for (String message : messages) {
            warn(message);
        }
    }

    /** Prints to standard error as it is: a compiler's messages, say. */
    void printError(String text) {
        write(err, text);
    }

    /** Names the step that is starting. It shows only on a terminal, when it takes long, until the next output. */
    void progress(String step) {
        progress.show(step);
    }

    void endProgress() {
        progress.clear();
    }

    private void write(PrintStream stream, String text) {
        progress.clear();
        stream.writeBytes(printable(text.endsWith("\n") ? text : text + "\n").getBytes(StandardCharsets.UTF_8));
        stream.flush();
    }

    /** Names come from the inputs, and must not steer the terminal. */
    private static String printable(String text) {
        char[] chars = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i]) && chars[i] != '\n' && chars[i] != '\t') {
                chars[i] = '\uFFFD';
            }
        }
        return new String(chars);
    }
}
