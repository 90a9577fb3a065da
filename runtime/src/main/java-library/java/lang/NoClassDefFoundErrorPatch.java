package java.lang;

/** Gives the error the superclass that it has in Java SE. */
class NoClassDefFoundErrorPatch extends LinkageError {
    public NoClassDefFoundErrorPatch() {}

    public NoClassDefFoundErrorPatch(String message) {
        super(message);
    }
}
