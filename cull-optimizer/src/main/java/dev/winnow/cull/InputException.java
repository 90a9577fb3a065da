package dev.winnow.cull;

import dev.winnow.cull.message.BadInputException;
import java.util.function.Supplier;

/**
 * Bad usage or input, as the API throws it. The message names the file or class and the cause, and is all that a user
 * needs to see.
 */
public final class InputException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private InputException(BadInputException cause) {
        super(cause.getMessage(), cause);
    }

    /** Runs a call of the API. The stages lie below this package, so what they throw is of a type of their own. */
    public static <T> T around(Supplier<T> call) {
        try {
            return call.get();
        } catch (BadInputException e) {
            throw e instanceof InputException ? e : new InputException(e);
        }
    }
}
