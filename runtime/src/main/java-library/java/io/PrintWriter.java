package java.io;

/** Prints values as text, and notes failures instead of throwing them. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(new BufferedWriter(new OutputStreamWriter(out)), autoFlush);
    }

    public PrintWriter(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    private interface Step {
        void take(Writer out) throws IOException;
    }

    private synchronized void attempt(Step step) {
        try {
            if (out == null) {
                throw new IOException("Stream closed");
            }
            step.take(out);
        } catch (IOException e) {
            failed = true;
        }
    }

    public synchronized boolean checkError() {
        if (out != null) {
            flush();
        }
        return failed;
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        attempt(target -> target.write(chars, offset, length));
    }

    @Override
    public void write(String text) {
        attempt(target -> target.write(text));
    }

    @Override
    public void flush() {
        attempt(Writer::flush);
    }

    @Override
    public synchronized void close() {
        if (out != null) {
            attempt(Writer::close);
            out = null;
        }
    }

    private PrintWriter printAndFlush(String text) {
        write(text);
        if (autoFlush) {
            flush();
        }
        return this;
    }

    /** Subclasses override {@code println()} to end lines in another way. */
    private synchronized void printLine(String text) {
        print(text);
        println();
    }

    public void println() {
        printAndFlush("\n");
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void println(boolean value) {
        printLine(String.valueOf(value));
    }

    public void print(char value) {
        write(String.valueOf(value));
    }

    public void println(char value) {
        printLine(String.valueOf(value));
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void println(int value) {
        printLine(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void println(long value) {
        printLine(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void println(float value) {
        printLine(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void println(double value) {
        printLine(String.valueOf(value));
    }

    public void print(char[] value) {
        write(new String(value));
    }

    public void println(char[] value) {
        printLine(new String(value));
    }

    public void print(String value) {
        write(String.valueOf(value));
    }

    public void println(String value) {
        printLine(String.valueOf(value));
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void println(Object value) {
        printLine(String.valueOf(value));
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return printAndFlush(String.format(format, arguments));
    }

    @Override
    public PrintWriter append(CharSequence text) {
        print(text);
        return this;
    }

    @Override
    public PrintWriter append(char c) {
        print(c);
        return this;
    }
}
