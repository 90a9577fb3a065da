package dev.winnow.cli;

import dev.winnow.cull.input.FileFailures;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Standard output for results, standard error for the rest. Both are UTF-8, whatever the locale. */
final class StandardStreams implements Terminal {
    private final OutputStream out;
    private final PrintStream err;
    private final Progress progress;
    private @Nullable IOException undelivered;

    StandardStreams(OutputStream out, OutputStream err) {
        this.out = out;
        this.err = new PrintStream(err, false, StandardCharsets.UTF_8);
        this.progress = new Progress(this.err);
    }

    @Override
    public void print(String text) {
        progress.clear();
        try {
            out.write(lines(text));
            out.flush();
        } catch (IOException e) {
            undelivered = e;
        }
    }

    /**
     * Fails if a result could not be printed, as on a full disk. It comes last, so the command's files are written
     * anyway. A pipe's reader may leave when it has seen enough.
     */
    @Override
    public void checkDelivered() {
        if (undelivered != null && !isPipe(out)) {
            throw FileFailures.cannotWrite("standard output", undelivered);
        }
    }

    @Override
    public void warn(String message) {
        printError("warning: " + message);
    }

    @Override
    public void printError(String text) {
        progress.clear();
        err.writeBytes(lines(text));
        err.flush();
    }

    /** Names the step that is starting. It shows only on a terminal, when it takes long, until the next output. */
    @Override
    public void progress(String step) {
        progress.show(step);
    }

    @Override
    public void endProgress() {
        progress.clear();
    }

    /** A pipe has no position. The failure's message would tell too, but only in the user's language. */
    private static boolean isPipe(OutputStream stream) {
        try {
            return stream instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }

    private static byte[] lines(String text) {
        return printable(text.endsWith("\n") ? text : text + "\n").getBytes(StandardCharsets.UTF_8);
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
