package java.lang;

/** The library lacks the constructor for an exception without a stack trace. */
class ExceptionPatch extends ThrowablePatch {
    protected ExceptionPatch(String message, ThrowablePatch cause, boolean suppresses, boolean traces) {
        super(message, cause, suppresses, traces);
    }
}
