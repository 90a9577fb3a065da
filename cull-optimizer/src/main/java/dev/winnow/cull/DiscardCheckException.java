package dev.winnow.cull;

/** Something that a {@code -checkdiscard} rule matches is kept. The message lists each such item with its chain. */
public final class DiscardCheckException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DiscardCheckException(String message) {
        super(message);
    }
}
