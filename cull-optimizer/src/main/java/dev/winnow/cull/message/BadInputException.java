package dev.winnow.cull.message;

import org.jspecify.annotations.Nullable;

/**
 * Bad usage or input, as a check has shown. The message names the file or class and the cause, and is all that a user
 * needs to see. Any other exception is a fault in winnow.
 */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }
}
