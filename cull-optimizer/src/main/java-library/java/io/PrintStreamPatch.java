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
}
