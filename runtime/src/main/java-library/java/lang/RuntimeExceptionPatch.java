package java.lang;

/** The library lacks the constructor for an exception without a stack trace. */
class RuntimeExceptionPatch extends ExceptionPatch {
    protected RuntimeExceptionPatch(String message, ThrowablePatch cause, boolean suppresses, boolean traces) {
        super(message, cause, suppresses, traces);
    }
}
