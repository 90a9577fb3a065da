package java.lang;

/** Something that cannot happen has happened. */
public class InternalError extends VirtualMachineError {
    public InternalError() {}

    public InternalError(String message) {
        super(message);
    }
}
