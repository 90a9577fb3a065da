package java.io;

class PrintStreamPatch extends FilterOutputStream {
    @Existing
    private boolean autoFlush;

    /** Makes no writers, for a subclass that encodes its text itself. */
    PrintStreamPatch(OutputStream out, Void withoutWriters) {
        super(out);
        autoFlush = true;
    }

    @Existing
    protected native void setError();

    @Existing
    @Override
    public native void write(byte[] bytes, int offset, int length);
}
