package dev.winnow.cli;

import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** One self-erasing line on a terminal, with the current step and the seconds so far. Quick runs show nothing. */
final class Progress implements Runnable {
    private static final long TICK_MILLIS = 1000;
    private static final String ERASE_LINE = "\r\u001b[K";

    private final PrintStream err;
    private @Nullable Thread ticker;
    private String step = "";
    private boolean visible;

    Progress(PrintStream err) {
        this.err = err;
    }

    synchronized void show(String step) {
        this.step = step;
        if (ticker == null) {
            ticker = new Thread(this, "winnow-progress");
            ticker.setDaemon(true);
            ticker.start();
        }
    }

    synchronized void clear() {
        if (ticker != null) {
            ticker.interrupt();
            ticker = null;
        }
        if (visible) {
            err.print(ERASE_LINE);
            err.flush();
            visible = false;
        }
    }

    @Override
    public void run() {
        try {
            Thread.sleep(TICK_MILLIS);
            if (errorsGoToTerminal()) {
                for (int seconds = 1; draw(seconds); seconds++) {
                    Thread.sleep(TICK_MILLIS);
                }
            }
        } catch (InterruptedException | IOException | OutOfMemoryError e) {
            // The step has ended, or this is no system for progress. Either way there is nothing to show.
        }
    }

    private synchronized boolean draw(int seconds) {
        if (ticker != Thread.currentThread()) {
            return false;
        }
        err.print(ERASE_LINE + step + "... " + seconds + " s");
        err.flush();
        visible = true;
        return true;
    }

    /** {@link System#console} tells about standard input and output only. */
    private static boolean errorsGoToTerminal() throws IOException, InterruptedException {
        return !"dumb".equals(System.getenv("TERM"))
                && new ProcessBuilder("test", "-t", "2").inheritIO().start().waitFor() == 0;
    }
}
