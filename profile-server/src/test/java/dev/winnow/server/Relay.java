package dev.winnow.server;

import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Passes requests on to a server, but hangs up on those that the test chooses. */
final class Relay implements Closeable {
    private final HttpServer listener = HttpServer.create(TestServer.ANY_PORT, 0);
    private final Set<String> logins = ConcurrentHashMap.newKeySet();
    private volatile Predicate<String> failing = request -> false;

    Relay(String target) throws IOException {
        listener.createContext("/", exchange -> {
            try (exchange) {
                logins.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
                byte[] body = exchange.getRequestBody().readAllBytes();
                if (!failing.test(exchange.getRequestURI().toString())) {
                    HttpRequest request = HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
                            .header("Content-Type", exchange.getRequestHeaders().getFirst("Content-Type"))
                            .method(exchange.getRequestMethod(), BodyPublishers.ofByteArray(body))
                            .build();
                    HttpResponse<byte[]> answer = TestServer.HTTP
                            .sendAsync(request, BodyHandlers.ofByteArray())
                            .join();
                    exchange.sendResponseHeaders(answer.statusCode(), answer.body().length);
                    exchange.getResponseBody().write(answer.body());
                }
            }
        });
        listener.start();
    }

    String url() {
        return "http://127.0.0.1:" + listener.getAddress().getPort();
    }

    /** @param requests gets each request's path and query */
    void fail(Predicate<String> requests) {
        failing = requests;
    }

    Set<String> logins() {
        return logins;
    }

    @Override
    public void close() {
        listener.stop(0);
    }
}
