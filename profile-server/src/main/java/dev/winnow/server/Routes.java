package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.Measure;
import dev.winnow.flame.WeightedTree;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers each request, on a thread that may block. */
final class Routes extends Handler.Abstract {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final String HTML = "text/html; charset=utf-8";
    private static final String JSON = "application/json";

    private static final String POLICY = "Content-Security-Policy";
    private static final String OWN_FILES_ONLY = "default-src 'self'; frame-ancestors 'none'";
    /** A graph's script is inline, beside names from recordings, so it runs with no origin and can load nothing. */
    private static final String SANDBOX =
            "sandbox allow-scripts allow-modals; default-src 'none'; script-src 'unsafe-inline';"
                    + " style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

    private record Listed(String name, String start, String end, int chunks, long bytes) {}

    private final Profiles profiles;
    private final ServerSettings settings;
    private final Consumer<String> log;

    Routes(Profiles profiles, ServerSettings settings, Consumer<String> log) {
        this.profiles = profiles;
        this.settings = settings;
        this.log = log;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        // A request is not idle while the server works on it. Reads and writes still time out.
        request.addIdleTimeoutListener(timeout -> false);
        response.getHeaders()
                .put(POLICY, OWN_FILES_ONLY)
                .put("X-Content-Type-Options", "nosniff")
                .put("Cross-Origin-Resource-Policy", "same-origin")
                .put(HttpHeader.CACHE_CONTROL, "no-store");
        UploadBody body = new UploadBody(request, settings.maxUploadBytes(), settings.patience());
        try {
            new RequestGuard(settings.token()).check(request);
            route(request, response, body);
            callback.succeeded();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (response.isCommitted()) {
                callback.failed(e);
            } else {
                refuse(refusal(e), response, body, callback);
            }
        }
        return true;
    }

    private void route(Request request, Response response, UploadBody body) throws IOException {
        String path = request.getHttpURI().getPath();
        String route = (request.getMethod().equals("HEAD") ? "GET" : request.getMethod()) + " " + path;
        switch (route) {
            case "GET /" -> sendResource("index.html", HTML, response);
            case "GET /front.js" -> sendResource("front.js", "text/javascript; charset=utf-8", response);
            case "GET /front.css" -> sendResource("front.css", "text/css; charset=utf-8", response);
            case "GET /api/services" -> sendJson(profiles.services(), response);
            case "GET /api/recordings" -> list(new QueryParameters(request, "service", "from", "to"), response);
            case "GET /api/flame" ->
                draw(new QueryParameters(request, "service", "from", "to", "measure", "format"), response);
            case "POST /api/recordings" -> {
                QueryParameters query = new QueryParameters(request, "service", "name");
                sendJson(profiles.add(query.service(), query.name("name"), body), response);
            }
            default -> throw new HttpRefusal(HttpStatus.NOT_FOUND_404, "the server does not know \"" + route + "\"");
        }
    }

    private void list(QueryParameters query, Response response) throws IOException {
        List<Listed> listed = profiles.uploads(query.service(), query.range()).stream()
                .map(upload -> new Listed(
                        upload.name(),
                        Instant.ofEpochMilli(upload.span().start()).toString(),
                        Instant.ofEpochMilli(upload.span().end()).toString(),
                        upload.chunks().size(),
                        upload.chunks().stream().mapToLong(StoredChunk::bytes).sum()))
                .toList();
        sendJson(listed, response);
    }

    private void draw(QueryParameters query, Response response) throws IOException {
        FlameFormat format = query.choice("format", FlameFormat.HTML);
        Measure measure = query.choice("measure", Measure.CPU);
        WeightedTree tree = profiles.merge(query.service(), query.range(), measure);
        String title = query.service() + ": "
                + (tree.size() > 1 ? measure.description() : "no " + measure.description() + " in this range");
        String type =
                switch (format) {
                    case HTML -> HTML;
                    case COLLAPSED -> TEXT;
                    case JSON -> JSON;
                };
        response.getHeaders().put(POLICY, SANDBOX).put(HttpHeader.CONTENT_TYPE, type);
        // Closed only on success: that tells the client that it has the whole answer.
        OutputStream out = new BufferedOutputStream(Content.Sink.asOutputStream(response), 64 << 10);
        format.write(tree, title, out);
        out.close();
    }

    private HttpRefusal refusal(Throwable failure) {
        if (failure instanceof HttpRefusal refusal) {
            return refusal;
        }
        String message;
        int status = HttpStatus.SERVICE_UNAVAILABLE_503;
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            message = "the store failed: " + HttpRefusal.describe(failure);
        } else if (failure instanceof OutOfMemoryError) {
            message = "the server is out of memory: ask for less, or raise its heap with WINNOW_OPTS=-Xmx...";
        } else {
            status = HttpStatus.INTERNAL_SERVER_ERROR_500;
            message = "a fault in winnow: " + failure
                    + Stream.of(failure.getStackTrace()).limit(1).toList();
        }
        HttpRefusal refusal = new HttpRefusal(status, message);
        log.accept(String.valueOf(refusal.getMessage()));
        return refusal;
    }

    private static void refuse(HttpRefusal refusal, Response response, UploadBody body, Callback callback) {
        response.setStatus(refusal.status());
        if (refusal.status() == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Basic realm=\"winnow\", charset=\"UTF-8\"");
        }
        try {
            byte[] message = ("error: " + refusal.getMessage() + "\n").getBytes(UTF_8);
            response.getHeaders()
                    .put(HttpHeader.CONTENT_TYPE, TEXT)
                    .put(HttpHeader.CONTENT_LENGTH, message.length)
                    .put(HttpHeader.CONNECTION, "close");
            Content.Sink.write(response, false, ByteBuffer.wrap(message));
            if (refusal.status() != HttpStatus.REQUEST_TIMEOUT_408) {
                body.discardRest();
            }
            callback.succeeded();
        } catch (IOException e) {
            callback.failed(e);
        }
    }

    private static void sendResource(String name, String type, Response response) throws IOException {
        try (InputStream in = Routes.class.getResourceAsStream(name)) {
            send(in.readAllBytes(), type, response);
        }
    }

    private static void sendJson(Object value, Response response) throws IOException {
        send((Encodings.JSON.writeValueAsString(value) + "\n").getBytes(UTF_8), JSON, response);
    }

    private static void send(byte[] bytes, String type, Response response) throws IOException {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
        Content.Sink.write(response, true, ByteBuffer.wrap(bytes));
    }
}
