package java.lang.annotation;

/** The library's constructors drop the cause. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
class AnnotationFormatErrorPatch extends Error {
    public AnnotationFormatErrorPatch(String message, Throwable cause) {
        super(message);
        initCause(cause);
    }

    public AnnotationFormatErrorPatch(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }
}
