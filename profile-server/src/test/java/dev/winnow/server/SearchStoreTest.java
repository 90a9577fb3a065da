package dev.winnow.server;

import static dev.winnow.server.SampleRecording.locks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** On the OpenSearch that {@code .ci/with-opensearch} starts. Each test has indexes of its own. */
class SearchStoreTest extends StoreSuite {
    private static final String URL = System.getenv("OPENSEARCH_URL");

    private final String index = "test-" + UUID.randomUUID();

    @BeforeAll
    static void needsOpenSearch() {
        Tools.require(URL != null, "an OpenSearch in OPENSEARCH_URL, as .ci/with-opensearch gives");
    }

    @Override
    ProfileStore open(Path data) throws IOException {
        return new SearchStore(new SearchClient(URL, null), index);
    }

    @Override
    String[] options() {
        return new String[] {"--elasticsearch", URL, "--index", index};
    }

    @Override
    void plant(String json, byte[] tree) throws IOException {
        send("PUT", "-trees/_doc/old_0", Map.of("upload", "old", "bytes", tree));
        send("PUT", "-uploads/_doc/old?refresh=true", Encodings.JSON.readTree(json));
    }

    @Override
    void assertHoldsNothing() throws IOException {
        assertThat(documents()).isZero();
        assertThat(TestServer.filesOfUploads(folder)).isEmpty();
    }

    @AfterEach
    void deleteIndexes() throws IOException {
        send("DELETE", "-uploads," + index + "-trees?ignore_unavailable=true", null);
    }

    @Test
    void serversShareWhatEitherWasGiven() throws IOException {
        server.upload("shop", SAMPLE.chunks().get(0)).ok();
        send("PUT", "-*/_settings", Map.of("refresh_interval", -1));
        try (TestServer other = TestServer.start(TestServer.USUAL, folder.resolve("other"), open(folder))) {
            other.upload("shop", SAMPLE.whole()).ok();
            assertThat(server.locks("shop", "")).isEqualTo(locks(SAMPLE.whole()));
        }
    }

    @Test
    void queriesWorkWhileTheFirstUploadMakesTheIndexes() {
        CompletableFuture<TestServer.Answer> first =
                CompletableFuture.supplyAsync(() -> server.upload("shop", SAMPLE.whole()));
        do {
            server.get("api/services").ok();
        } while (!first.isDone());
        first.join().ok();
    }

    @Test
    void pagesPastTenThousandHits() throws IOException {
        server.upload("bank", SAMPLE.whole()).ok();
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < 11_000; i++) {
            String json = STORED_JSON.replace("\"id\":\"old\"", "\"id\":\"" + i + "\"");
            lines.append("{\"index\":{}}\n")
                    .append(i < 10_100 ? json : json.replace("shop", "shop" + i))
                    .append('\n');
        }
        send("POST", "-uploads/_bulk?refresh=true", lines.toString().getBytes(UTF_8));
        assertThat(store.uploads("shop", TimeRange.ALL).stream()
                        .map(Upload::id)
                        .sorted()
                        .toList())
                .isEqualTo(IntStream.range(0, 10_100)
                        .mapToObj(String::valueOf)
                        .sorted()
                        .toList());
        assertThat(server.get("api/services").json()).hasSize(902);
    }

    @Test
    void aFailedItemOfABulkRequestFailsTheUpload() throws IOException {
        send(
                "PUT",
                "-trees",
                Encodings.JSON.readTree("{\"mappings\": {\"properties\": {\"bytes\": {\"type\": \"long\"}}}}"));
        TestServer.Answer answer = server.upload("shop", SAMPLE.whole());
        answer.refused(503, "refused a tree", "failed to parse field [bytes]");
        assertThat(answer.text().length()).isLessThan(1000);
        assertHoldsNothing();
    }

    @Test
    void aLostTreeFailsTheQuery() throws IOException {
        server.upload("shop", SAMPLE.whole()).ok();
        send("DELETE", "-trees", null);
        server.get("api/flame?service=shop").refused(503, "cannot give the tree");
    }

    @Test
    void whileTheStoreIsDownRequestsFailAndSaySo() throws Exception {
        try (Relay relay = new Relay(URL);
                TestServer behind = TestServer.spawn(
                        folder.resolve("behind"),
                        "--elasticsearch",
                        relay.url().replace("//", "//me:s%40cret@"),
                        "--index",
                        index)) {
            relay.fail(request -> request.contains("if_seq_no"));
            behind.upload("shop", SAMPLE.whole())
                    .refused(503, "Elasticsearch at " + relay.url() + " cannot be reached");
            assertThat(documents()).isPositive();
            assertThat(behind.get("api/services").json()).isEmpty();

            relay.fail(request -> true);
            behind.get("api/flame?service=shop").refused(503, "cannot be reached");
            behind.upload("shop", SAMPLE.whole()).refused(503, "cannot be reached");

            relay.fail(request -> false);
            behind.upload("shop", new byte[0]).refused(400, "not a JFR recording");
            assertHoldsNothing();
            behind.upload("shop", SAMPLE.whole()).ok();
            assertThat(behind.locks("shop", "")).isEqualTo(locks(SAMPLE.whole()));
            assertThat(relay.logins()).containsExactly("Basic bWU6c0BjcmV0");
        }
    }

    @Test
    void aKillBeforeTheLastWriteLeavesNothingEvenIfThatWriteArrivesLate() throws Exception {
        Path data = folder.resolve("killed");
        CompletableFuture<String> lastWrite = new CompletableFuture<>();
        try (Relay relay = new Relay(URL);
                TestServer doomed = TestServer.spawn(data, "--elasticsearch", relay.url(), "--index", index)) {
            relay.fail(request -> {
                if (request.contains("if_seq_no")) {
                    doomed.kill();
                    return lastWrite.complete(request);
                }
                return false;
            });
            assertThatThrownBy(() -> doomed.upload("shop", SAMPLE.whole())).hasCauseInstanceOf(IOException.class);
            lastWrite.get();
        }
        assertThat(documents()).isGreaterThan(SAMPLE.chunks().size());
        TestServer.start(TestServer.USUAL, data, open(data)).close();
        assertThatThrownBy(() -> send(
                        "PUT", lastWrite.get().substring(1 + index.length()), Encodings.JSON.readTree(STORED_JSON)))
                .hasMessageContaining("409");
        assertHoldsNothing();
    }

    private int documents() throws IOException {
        send("POST", "-*/_refresh", null);
        return send("GET", "-*/_count", null).get("count").asInt();
    }

    private JsonNode send(String method, String afterIndex, Object body) throws IOException {
        return new SearchClient(URL, null).send(method, index + afterIndex, body);
    }
}
