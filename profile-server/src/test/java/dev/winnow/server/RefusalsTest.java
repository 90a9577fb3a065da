package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the server turns down, whatever its store. */
class RefusalsTest {
    private static final byte[] RECORDING = SampleRecording.SHARED.whole();
    private static final String TOKEN = "0123456789:abcdef";

    @TempDir
    Path data;

    private TestServer start(String token, long maxBytes, Duration patience) throws IOException {
        return TestServer.start(
                new ServerSettings(TestServer.ANY_PORT, token, maxBytes, patience), data, new FolderStore(data));
    }

    private TestServer start() throws IOException {
        return TestServer.start(TestServer.USUAL, data, new FolderStore(data));
    }

    @Test
    void aBodyThatIsTooLargeOrNoRecordingIsRefusedBeforeItsEnd() throws IOException {
        try (TestServer server = start(null, 1 << 20, Duration.ofMinutes(5));
                Socket large = server.beginUpload("shop", 1L << 40);
                Socket text = server.beginUpload("shop", 1000)) {
            TestServer.answer(large).refused(413, "limit of 1 MB");
            text.getOutputStream().write("text".getBytes(UTF_8));
            TestServer.answer(text).refused(400, "not a JFR recording");

            // This client reads no answer until it has sent everything.
            byte[] padded = Arrays.copyOf(RECORDING, 30 << 20);
            server.upload("shop", padded).refused(413, "limit");
            server.upload("shop", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded)))
                    .refused(413, "limit");
            server.upload("shop", new byte[0]).refused(400, "not a JFR recording");
            server.upload("shop", Arrays.copyOf(RECORDING, 1000)).refused(400, "cut off");
            assertThat(TestServer.filesOfUploads(data)).isEmpty();
        }
    }

    @Test
    void aBodyThatStallsTricklesOrBreaksOffLeavesNothing() throws Exception {
        try (TestServer server = start(null, 1 << 30, Duration.ofSeconds(1))) {
            try (Socket stalled = server.beginUpload("shop", RECORDING.length + 1)) {
                stalled.getOutputStream().write(RECORDING);
                TestServer.answer(stalled).refused(408, "nothing came for 1 s");
            }
            try (Socket slow = server.beginUpload("shop", RECORDING.length)) {
                for (int i = 0; i < 900 && slow.getInputStream().available() == 0; i++) {
                    slow.getOutputStream().write(RECORDING[i]);
                    Thread.sleep(150);
                }
                TestServer.answer(slow).refused(408, "stalled");
            }
            try (Socket broken = server.beginUpload("shop", RECORDING.length + 1)) {
                broken.getOutputStream().write(RECORDING);
                broken.shutdownOutput();
                TestServer.answer(broken).refused(400, "broke off");
            }
            assertThat(TestServer.filesOfUploads(data)).isEmpty();
        }
    }

    @Test
    void aSlowStoreIsNoStall() throws IOException {
        ProfileStore store = new FolderStore(data);
        ProfileStore slow = (ProfileStore) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ProfileStore.class}, (self, method, arguments) -> {
                    Thread.sleep(method.getName().equals("add") ? 2500 : 0);
                    return method.invoke(store, arguments);
                });
        try (TestServer server = TestServer.start(
                new ServerSettings(TestServer.ANY_PORT, null, 1 << 30, Duration.ofSeconds(1)), data, slow)) {
            server.upload("shop", RECORDING).ok();
        }
    }

    @Test
    void aWrongParameterIsNamed() throws IOException {
        try (TestServer server = start()) {
            server.get("api/flame").refused(400, "service");
            server.get("api/flame?service=a&form=1").refused(400, "\"form\"");
            server.get("api/flame?service=a&x%0Ay=1").refused(400, "\"x y\"");
            server.get("api/flame?service=a&service=b").refused(400, "twice");
            server.get("api/flame?service=a%0Ab").refused(400, "control");
            server.get("api/flame?service=caf%E9").refused(400, "UTF-8");
            server.get("api/flame?service=a&measure=heat").refused(400, "cpu, alloc, lock");
            server.get("api/flame?service=a&format=svg").refused(400, "html, collapsed, json");
            server.get("api/flame?service=a&from=2020-01-01T10:00").refused(400, "from", "zone");
            server.get("api/flame?service=a&to=20200101").refused(400, "to", "zone");
            server.get("api/flame?service=a&from=1600000001&to=1600000000").refused(400, "before");
            server.upload("x".repeat(256), RECORDING).refused(400, "255");
            server.get("index.html").refused(404, "index.html");
        }
    }

    @Test
    void otherSitesAndOtherHostNamesAreKeptOut() throws IOException {
        try (TestServer server = start();
                Socket rebound = server.begin("GET /api/services HTTP/1.1\nHost: localhost.example")) {
            TestServer.answer(rebound).refused(403, "only to localhost");
            for (String origin : List.of("http://other.example", "http://127.0.0.1:1", "null")) {
                server.upload("shop", RECORDING, "Origin", origin).refused(403, "other sites");
                server.get("api/services", "Origin", origin).refused(403, "other sites");
            }
            server.get("api/services", "Sec-Fetch-Site", "same-site").refused(403, "other sites");
            server.upload("shop", RECORDING, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
                    .refused(403, "other sites");
            assertThat(TestServer.filesOfUploads(data)).isEmpty();
            server.upload("shop", RECORDING, "Origin", server.url().replaceFirst("/$", ""))
                    .ok();
        }
    }

    @Test
    void aTokenIsNeededForEverything() throws IOException {
        String basic = "Basic " + Base64.getEncoder().encodeToString(("anyone:" + TOKEN).getBytes(UTF_8));
        try (TestServer server = start(TOKEN, 1 << 30, Duration.ofMinutes(1));
                Socket named =
                        server.begin("GET /api/services HTTP/1.1\nHost: profiles.example\nAuthorization: " + basic)) {
            assertThat(TestServer.answer(named).ok()).isEqualTo("[]");
            server.get("").refused(401, "token");
            for (String wrong : List.of("Bearer", "Bearer " + TOKEN + "x", "Basic !", "Basic " + TOKEN, TOKEN)) {
                server.upload("shop", RECORDING, "Authorization", wrong).refused(401, "token");
            }
            server.upload("shop", RECORDING, "Authorization", basic, "Origin", "http://other.example")
                    .refused(403, "other sites");
            assertThat(TestServer.filesOfUploads(data)).isEmpty();
            server.upload("shop", RECORDING, "Authorization", "Bearer " + TOKEN).ok();
        }
    }

    @Test
    void theCommandRefusesWhatIsUnsafeOrCannotWork() throws IOException {
        serve("--host", "0.0.0.0").refused("needs a token", "WINNOW_TOKEN");
        Run.of(Map.of("WINNOW_TOKEN", ""), TestServer.command("--data", data.toString()))
                .refused("at least 16");
        serve("--elasticsearch", "localhost:9200").refused("needs a URL");
        serve("--prot", "1").refused("--prot");
        try (TestServer server = start()) {
            serve().refused("another server is using " + data);
            String port = String.valueOf(URI.create(server.url()).getPort());
            Run.of(TestServer.command("--data", data.resolve("other").toString(), "--port", port))
                    .refused("cannot listen", port);
        }
    }

    private Run serve(String... options) {
        return Run.of(TestServer.command("--data", data.toString(), "--port", "0"), options);
    }
}
