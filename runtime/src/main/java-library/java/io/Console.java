package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;
import sun.nio.cs.UTF_8;

/** The terminal. The JDK's looks for a provider among its modules, and its natives change between updates. */
public final class Console implements Flushable {
    private static final int KEYBOARD = 0;
    private static final int SCREEN = 1;
    private static final int ECHO_HOOK = 0;

    private static Console ofProcess;

    private final BufferedReader reader = new BufferedReader(new InputStreamReader(new StandardInput(), charset())) {
        @Override
        public void close() {}
    };

    private final PrintWriter writer =
            new PrintWriter(new OutputStreamWriter(new StandardStream(SCREEN), charset()), true) {
                @Override
                public void close() {}
            };

    private boolean hasHook;
    private volatile boolean mustRestoreEcho;

    private Console() {}

    /** Null unless both standard input and standard output are a terminal. */
    public static synchronized Console ofProcess() {
        if (ofProcess == null && Descriptors.isTerminal(KEYBOARD) && Descriptors.isTerminal(SCREEN)) {
            ofProcess = new Console();
        }
        return ofProcess;
    }

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    public Charset charset() {
        return UTF_8.INSTANCE;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        writer.flush();
    }

    public Console format(String format, Object... arguments) {
        writer.format(format, arguments);
        return this;
    }

    public Console format(Locale locale, String format, Object... arguments) {
        writer.format(locale, format, arguments);
        return this;
    }

    public Console printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public Console printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public String readLine() {
        return ask("");
    }

    public String readLine(String format, Object... arguments) {
        return ask(String.format(format, arguments));
    }

    public String readLine(Locale locale, String format, Object... arguments) {
        return ask(String.format(locale, format, arguments));
    }

    public char[] readPassword() {
        return askSecretly("");
    }

    public char[] readPassword(String format, Object... arguments) {
        return askSecretly(String.format(format, arguments));
    }

    public char[] readPassword(Locale locale, String format, Object... arguments) {
        return askSecretly(String.format(locale, format, arguments));
    }

    private synchronized String ask(String prompt) {
        writer.append(prompt).flush();
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    private synchronized char[] askSecretly(String prompt) {
        try {
            restoreEchoAtExit();
            mustRestoreEcho = Failures.checked(Descriptors.echo(KEYBOARD, false)) != 0;
            String line = ask(prompt);
            writer.println();
            return line == null ? null : line.toCharArray();
        } catch (IOException e) {
            throw new IOError(e);
        } finally {
            restoreEcho();
        }
    }

    private void restoreEchoAtExit() {
        if (!hasHook) {
            hasHook = true;
            try {
                SharedSecrets.getJavaLangAccess().registerShutdownHook(ECHO_HOOK, false, this::restoreEcho);
            } catch (IllegalStateException alreadyExiting) {
                // A shutdown hook is asking, and nothing will cut it short.
            }
        }
    }

    private void restoreEcho() {
        if (mustRestoreEcho) {
            Descriptors.echo(KEYBOARD, true);
            mustRestoreEcho = false;
        }
    }
}
