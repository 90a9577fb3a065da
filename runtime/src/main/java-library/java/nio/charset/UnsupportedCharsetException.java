package java.nio.charset;

/** No charset has this name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String name) {
        super(name);
    }
}
