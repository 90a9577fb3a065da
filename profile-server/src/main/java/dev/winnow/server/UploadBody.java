package dev.winnow.server;

import dev.winnow.flame.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;

/** A request's body, which is refused as soon as it proves too large, too slow or no recording. */
record UploadBody(Request request, long maxBytes, Duration patience) {
    /** A body that trickles in never looks idle. */
    private static final int MIN_BYTES_PER_SECOND = 1000;

    private static final Duration DISCARD_TIME = Duration.ofSeconds(5);
    private static final int BUFFER_BYTES = 64 << 10;

    void saveTo(Path file) throws IOException {
        checkSize(request.getLength());
        long began = System.nanoTime();
        InputStream in = Content.Source.asInputStream(request);
        byte[] buffer = new byte[BUFFER_BYTES];
        int count = 0;
        while (count < Integer.BYTES) {
            int more = read(in, buffer, count);
            if (more < 0) {
                break;
            }
            count += more;
        }
        if (!Recording.startsWithMagic(buffer)) {
            throw HttpRefusal.badRequest(
                    "not a JFR recording: send the file itself as the body, as curl --data-binary @FILE does");
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            for (long total = 0; count >= 0; count = read(in, buffer, 0)) {
                total += count;
                checkSize(total);
                if (since(began).compareTo(patience.plusSeconds(total / MIN_BYTES_PER_SECOND)) > 0) {
                    throw new HttpRefusal(
                            HttpStatus.REQUEST_TIMEOUT_408,
                            "the body stalled: it came at under " + MIN_BYTES_PER_SECOND + " bytes a second");
                }
                out.write(buffer, 0, count);
            }
        }
    }

    /** Many clients read no answer until they have sent all, and would see a broken connection in place of a refusal. */
    void discardRest() throws IOException {
        long began = System.nanoTime();
        InputStream in = Content.Source.asInputStream(request);
        byte[] buffer = new byte[BUFFER_BYTES];
        int count = 0;
        while (count >= 0 && since(began).compareTo(DISCARD_TIME) < 0) {
            count = in.read(buffer);
        }
    }

    private int read(InputStream in, byte[] buffer, int offset) {
        try {
            return in.read(buffer, offset, buffer.length - offset);
        } catch (IOException e) {
            throw e.getCause() instanceof TimeoutException
                    ? new HttpRefusal(
                            HttpStatus.REQUEST_TIMEOUT_408,
                            "the body stalled: nothing came for " + patience.toSeconds() + " s")
                    : HttpRefusal.badRequest("the body broke off");
        }
    }

    private void checkSize(long bytes) {
        if (bytes > maxBytes) {
            throw new HttpRefusal(
                    HttpStatus.PAYLOAD_TOO_LARGE_413,
                    "the body is larger than the limit of " + (maxBytes >> 20) + " MB (--max-upload)");
        }
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }
}
