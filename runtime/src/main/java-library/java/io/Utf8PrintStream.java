package java.io;

import java.nio.charset.Charset;
import sun.nio.cs.UTF_8;

/**
 * {@code System.out} and {@code System.err}. With the JDK's writers, every program would need charsets and buffers. It is
 * public so that reflection may call its methods.
 */
public final class Utf8PrintStream extends PrintStreamPatch {
    /** The first half of a surrogate pair, or nothing. */
    private String unpaired = "";

    Utf8PrintStream(OutputStream out) {
        super(out, null);
    }

    private synchronized void emit(String text) {
        String whole = unpaired.concat(text);
        int end = whole.length()
                - (!whole.isEmpty() && Character.isHighSurrogate(whole.charAt(whole.length() - 1)) ? 1 : 0);
        unpaired = whole.substring(end);
        byte[] bytes = whole.substring(0, end).getBytes();
        write(bytes, 0, bytes.length);
    }

    public void println() {
        emit("\n");
    }

    public void print(Object value) {
        emit(String.valueOf(value));
    }

    public void println(Object value) {
        emit(String.valueOf(String.valueOf(value)).concat("\n"));
    }

    public void print(String value) {
        emit(String.valueOf(value));
    }

    public void println(String value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(boolean value) {
        emit(String.valueOf(value));
    }

    public void println(boolean value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(char value) {
        emit(String.valueOf(value));
    }

    public void println(char value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(int value) {
        emit(String.valueOf(value));
    }

    public void println(int value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(long value) {
        emit(String.valueOf(value));
    }

    public void println(long value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(float value) {
        emit(String.valueOf(value));
    }

    public void println(float value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(double value) {
        emit(String.valueOf(value));
    }

    public void println(double value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public void print(char[] value) {
        emit(String.valueOf(value));
    }

    public void println(char[] value) {
        emit(String.valueOf(value).concat("\n"));
    }

    public Charset charset() {
        return UTF_8.INSTANCE;
    }

    @Override
    public synchronized void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            setError();
        }
        out = null;
    }
}
