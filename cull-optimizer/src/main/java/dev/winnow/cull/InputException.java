package dev.winnow.cull;

/** Bad usage or input. The message names the file or class and the cause, and is all that a user needs to see. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
