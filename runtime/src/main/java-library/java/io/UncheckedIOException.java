package java.io;

import java.util.Objects;

/** Carries an {@code IOException} through code that cannot declare it. */
public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(String message, IOException cause) {
        super(message, Objects.requireNonNull(cause));
    }

    public UncheckedIOException(IOException cause) {
        this(cause.toString(), cause);
    }

    @Override
    public IOException getCause() {
        return (IOException) super.getCause();
    }
}
