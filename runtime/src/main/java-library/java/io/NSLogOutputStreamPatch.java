package java.io;

/** The library's own stream behind {@code System.out}, for code that makes one itself. */
abstract class NSLogOutputStreamPatch {
    public void write(byte[] bytes, int offset, int length) throws IOException {
        new StandardStream(1).write(bytes, offset, length);
    }
}
