package java.lang;

/** An invokedynamic instruction cannot be linked. */
public class BootstrapMethodError extends LinkageError {
    public BootstrapMethodError() {}

    public BootstrapMethodError(String message) {
        super(message);
    }
}
