package java.io;

/** A line goes out in one write: that halves the system calls, and makes one entry in the log of iOS. */
abstract class PrintStreamPatch extends FilterOutputStream {
    @Existing
    PrintStreamPatch(OutputStream out) {
        super(out);
    }

    @Existing
    public native void print(String text);

    public synchronized void println(String text) {
        print((text == null ? "null" : text).concat("\n"));
    }

    public PrintStreamPatch printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStreamPatch format(String format, Object... arguments) {
        print(String.format(format, arguments));
        return this;
    }
}
