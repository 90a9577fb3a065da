package java.io;

/** The library's constructor drops the message. */
class EOFExceptionPatch extends IOException {
    public EOFExceptionPatch(String message) {
        super(message);
    }
}
