package java.lang;

/** The common superclass of the failures of reflection, and so the type that javac gives a multi-catch of them. */
public class ReflectiveOperationException extends Exception {
    public ReflectiveOperationException() {}

    public ReflectiveOperationException(String message) {
        super(message);
    }
}
