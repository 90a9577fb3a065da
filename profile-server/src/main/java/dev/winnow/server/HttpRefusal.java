package dev.winnow.server;

import java.nio.file.FileSystemException;
import org.eclipse.jetty.http.HttpStatus;

/** A request that cannot be served, with the status and the message of its answer. */
final class HttpRefusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    HttpRefusal(int status, String message) {
        // It may quote the request, and goes to terminals.
        super(message.replaceAll("\\p{Cc}+", " "));
        this.status = status;
    }

    static HttpRefusal badRequest(String message) {
        return new HttpRefusal(HttpStatus.BAD_REQUEST_400, message);
    }

    int status() {
        return status;
    }

    /** The JDK tells what is wrong with a file by the exception's class alone. */
    static String describe(Throwable failure) {
        return failure instanceof FileSystemException || failure.getMessage() == null
                ? failure.toString()
                : failure.getMessage();
    }
}
