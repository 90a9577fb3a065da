package java.lang;

/** The library lacks the constructors that take a cause. */
class IllegalStateExceptionPatch extends RuntimeException {
    public IllegalStateExceptionPatch(String message, Throwable cause) {
        super(message, cause);
    }

    public IllegalStateExceptionPatch(Throwable cause) {
        super(cause);
    }
}
