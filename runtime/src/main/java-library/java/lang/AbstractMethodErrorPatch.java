package java.lang;

/** Gives the error the superclass that it has in Java SE. */
class AbstractMethodErrorPatch extends IncompatibleClassChangeError {
    public AbstractMethodErrorPatch() {}

    public AbstractMethodErrorPatch(String message) {
        super(message);
    }
}
