package java.util;

/** The library's constructor drops the message. */
class NoSuchElementExceptionPatch extends RuntimeException {
    public NoSuchElementExceptionPatch(String message) {
        super(message);
    }
}
