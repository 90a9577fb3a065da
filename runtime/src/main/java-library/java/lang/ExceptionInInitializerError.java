package java.lang;

/** A static initializer has thrown an exception. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
public class ExceptionInInitializerError extends LinkageError {
    public ExceptionInInitializerError() {}

    public ExceptionInInitializerError(String message) {
        super(message);
    }

    @SuppressWarnings("this-escape") // The library has no constructor of LinkageError that takes a cause.
    public ExceptionInInitializerError(Throwable thrown) {
        initCause(thrown);
    }

    public Throwable getException() {
        return getCause();
    }
}
