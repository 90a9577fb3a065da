package java.lang;

/** The library lacks the constructors that take a cause. */
class UnsupportedOperationExceptionPatch extends RuntimeException {
    public UnsupportedOperationExceptionPatch(String message, Throwable cause) {
        super(message, cause);
    }

    public UnsupportedOperationExceptionPatch(Throwable cause) {
        super(cause);
    }
}
