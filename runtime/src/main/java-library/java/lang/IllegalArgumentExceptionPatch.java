package java.lang;

/** The library lacks the constructors that take a cause. */
class IllegalArgumentExceptionPatch extends RuntimeException {
    public IllegalArgumentExceptionPatch(String message, Throwable cause) {
        super(message, cause);
    }

    public IllegalArgumentExceptionPatch(Throwable cause) {
        super(cause);
    }
}
