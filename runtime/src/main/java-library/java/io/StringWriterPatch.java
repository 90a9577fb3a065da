package java.io;

/** The library's method writes the array's address. */
abstract class StringWriterPatch extends Writer {
    @Override
    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }
}
