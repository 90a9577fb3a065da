package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** JSON over HTTP, in the part of the API that Elasticsearch and OpenSearch share. */
final class SearchClient {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final int ANSWER_SECONDS = 20;
    private static final int RETRIES = 7;
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final Set<Integer> TRY_AGAIN =
            Set.of(HttpStatus.TOO_MANY_REQUESTS_429, HttpStatus.SERVICE_UNAVAILABLE_503);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();
    /** It has no password, so messages may show it. */
    private final String base;

    private final @Nullable String login;

    /** @param login {@code USER:PASSWORD}, unless the URL has them */
    SearchClient(String url, @Nullable String login) throws IOException {
        URI uri;
        try {
            uri = new URI(url);
        } catch (URISyntaxException e) {
            uri = URI.create("");
        }
        if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("(?i)https?") || uri.getPort() > 0xffff) {
            throw new IOException("--elasticsearch needs a URL such as http://localhost:9200");
        }
        base = uri.getScheme() + "://" + uri.getRawAuthority().replaceFirst(".*@", "")
                + uri.getRawPath().replaceFirst("/$", "");
        this.login = uri.getUserInfo() == null ? login : uri.getUserInfo();
    }

    /**
     * @param body null, the bytes of a bulk request, or something to write as JSON
     * @param expectedError the type of an error that is an answer to return, and no failure
     */
    JsonNode send(String method, String path, @Nullable Object body, String... expectedError) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + "/" + path));
        if (body instanceof byte[] lines) {
            request.header("Content-Type", "application/x-ndjson").method(method, BodyPublishers.ofByteArray(lines));
        } else {
            byte[] json = body == null ? new byte[0] : Encodings.JSON.writeValueAsBytes(body);
            request.header("Content-Type", "application/json").method(method, BodyPublishers.ofByteArray(json));
        }
        if (login != null) {
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
        }
        HttpResponse<byte[]> response = exchange(request.build());
        JsonNode answer;
        try {
            answer = Encodings.JSON.readTree(response.body());
        } catch (JacksonException e) {
            answer = Encodings.JSON.missingNode();
        }
        boolean isAbsentDocument = answer.has("found");
        if (answer.isObject() && (response.statusCode() / 100 == 2 || isAbsentDocument)
                || List.of(expectedError).contains(answer.at("/error/type").asText())) {
            return answer;
        }
        throw failure("answered " + response.statusCode() + ": "
                + answer.at("/error/reason").asText("no JSON of Elasticsearch's"));
    }

    IOException failure(String what) {
        // A reason may quote a whole document.
        return new IOException("Elasticsearch at " + base + " " + what.substring(0, Math.min(what.length(), 400)));
    }

    /** A cluster turns requests away while it is busy, and while the shards of a new index start. */
    private HttpResponse<byte[]> exchange(HttpRequest request) throws IOException {
        try {
            for (int retry = 0; ; retry++) {
                HttpResponse<byte[]> response = await(http.sendAsync(request, BodyHandlers.ofByteArray()));
                if (retry == RETRIES || !TRY_AGAIN.contains(response.statusCode())) {
                    return response;
                }
                Thread.sleep(FIRST_PAUSE_MILLIS << retry);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("was not waited for, as the server is stopping");
        }
    }

    /** A request's own timeout would end with the answer's headers. */
    private HttpResponse<byte[]> await(Future<HttpResponse<byte[]>> response) throws IOException, InterruptedException {
        try {
            return response.get(ANSWER_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw failure("cannot be reached: " + e.getCause());
        } catch (TimeoutException e) {
            throw failure("gave no answer in " + ANSWER_SECONDS + " s");
        } finally {
            response.cancel(true);
        }
    }
}
