package java.lang;

/** The library's constructors drop the detail. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
class AssertionErrorPatch extends Error {
    public AssertionErrorPatch(String message) {
        super(message);
    }

    public AssertionErrorPatch(String message, Throwable cause) {
        super(message);
        initCause(cause);
    }

    public AssertionErrorPatch(Object detail) {
        super(String.valueOf(detail));
        if (detail instanceof Throwable) {
            initCause((Throwable) detail);
        }
    }

    public AssertionErrorPatch(boolean detail) {
        super(String.valueOf(detail));
    }

    public AssertionErrorPatch(char detail) {
        super(String.valueOf(detail));
    }

    public AssertionErrorPatch(int detail) {
        super(String.valueOf(detail));
    }

    public AssertionErrorPatch(long detail) {
        super(String.valueOf(detail));
    }

    public AssertionErrorPatch(float detail) {
        super(String.valueOf(detail));
    }

    public AssertionErrorPatch(double detail) {
        super(String.valueOf(detail));
    }
}
