package dev.winnow.server;

import static dev.winnow.server.SampleRecording.joined;
import static dev.winnow.server.SampleRecording.locks;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.Measure;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds on every store. The oracle is {@code winnow flame}'s own way from a file to its output. */
abstract class StoreSuite {
    static final SampleRecording SAMPLE = SampleRecording.SHARED;

    /** As format 1 has it. Every later release has to read these bytes. */
    static final String STORED_JSON = """
            {"format":1,"id":"old","service":"shop","name":"a.jfr","span":{"start":1000,"end":2000},"chunks":[{"digest":"d",\
            "origin":"o","finished":true,"bytes":9,"span":{"start":1000,"end":2000},\
            "trees":{"LOCK":{"upload":"old","offset":0,"length":47}}}]}""";

    static final String STORED_TREE = "H4sIAAAAAAACA2NmZGBgddQrKs1bw8TIwMjEyMjuXnR42+H5qUwAeA2YgRsAAAA=";

    @TempDir
    Path folder;

    ProfileStore store;
    TestServer server;

    abstract ProfileStore open(Path data) throws IOException;

    /** The options that choose this store. */
    abstract String[] options();

    /** Puts the upload "old" of the service "shop" in its place, without the server's code. */
    abstract void plant(String json, byte[] tree) throws IOException;

    abstract void assertHoldsNothing() throws IOException;

    @BeforeEach
    void start() throws IOException {
        store = open(folder);
        server = TestServer.start(TestServer.USUAL, folder, store);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void drawsWhatFlameDrawsOfTheSameFiles() throws IOException {
        byte[] other = SAMPLE.chunkAt(1, "2020-01-01T00:00:00Z");
        assertThat(server.upload("shop", SAMPLE.whole())
                        .json()
                        .path("newChunks")
                        .asInt())
                .isEqualTo(SAMPLE.chunks().size());
        server.upload("shop", other).ok();
        server.upload("bank", SAMPLE.chunkAt(0, "2021-01-01T00:00:00Z")).ok();
        for (Measure measure : Measure.values()) {
            for (FlameFormat format : FlameFormat.values()) {
                assertThat(server.get("api/flame?service=shop&measure=" + measure + "&format=" + format)
                                .ok())
                        .contains("SampleRecording")
                        .isEqualTo(SampleRecording.drawn(
                                measure, format, "shop: " + measure.description(), SAMPLE.whole(), other));
            }
        }
        assertThat(server.get("api/services").ok()).isEqualTo("[\"bank\",\"shop\"]\n");
        assertThat(server.get("api/recordings?service=shop").json().findValuesAsText("bytes"))
                .containsExactly("" + other.length, "" + SAMPLE.whole().length);
    }

    @Test
    void aChunkCountsOnceHoweverOftenItComes() throws IOException {
        byte[] first = SAMPLE.chunks().get(0);
        assertThat(server.upload("shop", joined(first, first))
                        .json()
                        .path("newChunks")
                        .asInt())
                .isOne();
        assertThat(server.upload("shop", SAMPLE.whole())
                        .json()
                        .path("newChunks")
                        .asInt())
                .isEqualTo(SAMPLE.chunks().size() - 1);
        assertThat(server.upload("shop", SAMPLE.whole())
                        .json()
                        .path("newChunks")
                        .asInt())
                .isZero();
        server.upload("bank", first).ok();
        assertThat(server.locks("shop", "")).isEqualTo(locks(SAMPLE.whole()));
        assertThat(server.locks("bank", "")).isEqualTo(locks(first));
        assertThat(server.get("api/recordings?service=shop").json()).hasSize(2);
    }

    @Test
    void aCopyOfAGrowingChunkGivesWayToTheFinishedOne() throws IOException {
        byte[] finished = SAMPLE.chunkAt(0, "2020-01-01T00:00:00Z");
        byte[] growing = finished.clone();
        growing[64] = 5;
        server.upload("shop", growing).ok();
        assertThat(server.locks("shop", "")).isEqualTo(locks(finished));
        assertThat(server.upload("shop", finished).json().path("newChunks").asInt())
                .isOne();
        assertThat(server.locks("shop", "")).isEqualTo(locks(finished));
    }

    @Test
    void aRangeTakesTheChunksThatOverlapIt() throws IOException {
        byte[] first = SAMPLE.chunkAt(0, "2020-01-01T10:00:00Z");
        byte[] second = SAMPLE.chunkAt(1, "2020-01-01T10:01:00Z");
        byte[] third = SAMPLE.chunkAt(2, "2020-01-01T10:05:00Z");
        server.upload("shop", joined(first, third)).ok();
        server.upload("shop", second).ok();
        assertThat(server.locks("shop", "&to=2020-01-01T10:01Z")).isEqualTo(locks(first));
        assertThat(server.locks("shop", "&from=2020-01-01T12:01:00+02:00&to=")).isEqualTo(locks(second, third));
        assertThat(server.locks("shop", "&from=1577872859999&to=1577872861")).isEqualTo(locks(first, second));
        assertThat(server.locks("shop", "&from=2020-01-01T10:02Z&to=2020-01-01T10:05Z"))
                .isEmpty();
        assertThat(server.get("api/flame?service=shop&to=2019-01-01T00:00Z").ok())
                .contains("no CPU samples in this range");
        server.get("api/flame?service=shpo").refused(404, "shpo");
    }

    @Test
    void namesOfServicesStayText() throws IOException {
        List<String> names =
                List.of("*", "../../up", "<b>\"a\" OR {b}", "Shop", "shop", "shop eu", "é".repeat(255), "日本🙂");
        List<byte[]> chunks = new ArrayList<>();
        for (String name : names) {
            chunks.add(SAMPLE.chunkAt(0, "2020-01-01T00:0" + chunks.size() + ":00Z"));
            server.upload(name, chunks.get(chunks.size() - 1)).ok();
        }
        assertThat(server.get("api/services").json())
                .extracting(JsonNode::asText)
                .isEqualTo(names);
        for (int i = 0; i < names.size(); i++) {
            assertThat(server.locks(names.get(i), "")).isEqualTo(locks(chunks.get(i)));
        }
        assertThat(server.locks("e\u0301".repeat(255) + " ", "")).isNotEmpty();
    }

    @Test
    void eightClientsUploadAtOnceAndNothingIsLost() throws Exception {
        List<byte[]> own = IntStream.range(10, 34)
                .mapToObj(minute -> SAMPLE.chunkAt(minute % 3, "2020-01-01T00:" + minute + ":00Z"))
                .toList();
        List<Callable<String>> uploads = new ArrayList<>();
        own.forEach(chunk -> uploads.add(
                () -> server.upload("shop", joined(SAMPLE.whole(), chunk)).ok()));
        ExecutorService clients = Executors.newFixedThreadPool(8);
        for (Future<String> upload : clients.invokeAll(uploads)) {
            upload.get();
        }
        clients.shutdown();
        assertThat(server.locks("shop", "")).isEqualTo(locks(SAMPLE.whole(), joined(own.toArray(new byte[0][]))));
    }

    @Test
    void oneDamagedChunkKeepsTheWholeUploadOut() throws IOException {
        byte[] damaged = SAMPLE.chunks().get(1).clone();
        Arrays.fill(damaged, 68, damaged.length, (byte) 0xff);
        TestServer.Answer answer = server.upload("shop", joined(SAMPLE.chunks().get(0), damaged));
        answer.refused(400, "chunk 2", "damaged");
        assertThat(answer.text()).doesNotContain(folder.toString());
        assertHoldsNothing();
    }

    @Test
    void aRecordingThatWasCutOffGivesItsWholeChunks() throws IOException {
        byte[] first = SAMPLE.chunks().get(0);
        assertThat(server.upload("shop", Arrays.copyOf(SAMPLE.whole(), first.length + 500))
                        .json()
                        .path("unreadBytes")
                        .asInt())
                .isEqualTo(500);
        assertThat(server.locks("shop", "")).isEqualTo(locks(first));
    }

    @Test
    void aKillKeepsWhatWasAcknowledgedAndNothingElse() throws Exception {
        Path data = folder.resolve("killed");
        TestServer doomed = TestServer.spawn(data, options());
        try (doomed;
                Socket unfinished = doomed.beginUpload("bank", SAMPLE.whole().length + 1)) {
            unfinished.getOutputStream().write(SAMPLE.whole());
            TestServer.await(() -> !TestServer.filesOfUploads(data).isEmpty());
            doomed.upload("shop", SAMPLE.whole()).ok();
            doomed.kill();
        }
        assertThat(TestServer.filesOfUploads(data.resolve("incoming"))).isNotEmpty();
        try (TestServer next = TestServer.spawn(data, options())) {
            assertThat(next.get("api/services").ok()).isEqualTo("[\"shop\"]\n");
            assertThat(next.locks("shop", "")).isEqualTo(locks(SAMPLE.whole()));
            assertThat(TestServer.filesOfUploads(data.resolve("incoming"))).isEmpty();
        }
    }

    @Test
    void keepsTreesOfAnySizeAndNumber() throws IOException {
        Random random = new Random(1);
        List<byte[]> trees = new ArrayList<>();
        List<StoredChunk> chunks = new ArrayList<>();
        long offset = 0;
        for (int i = 0; i < 1200; i++) {
            byte[] tree = new byte
                    [i == 7
                            ? 20 * SearchStore.PIECE_BYTES + 1
                            : i == 8 ? SearchStore.PIECE_BYTES : 1 + random.nextInt(99)];
            random.nextBytes(tree);
            trees.add(tree);
            chunks.add(new StoredChunk(
                    "d" + i,
                    "o" + i,
                    true,
                    1,
                    new TimeRange(1, 2),
                    Map.of(Measure.CPU, new StoredChunk.Place("id", offset, tree.length))));
            offset += tree.length;
        }
        Upload upload = new Upload(Upload.FORMAT, "id", "shop", "", new TimeRange(1, 2), chunks);
        store.add(upload, Files.write(folder.resolve("trees"), joined(trees.toArray(new byte[0][]))));
        store.abandon("id");

        assertThat(store.uploads("shop", TimeRange.ALL)).containsExactly(upload);
        List<byte[]> read = new ArrayList<>();
        store.read(
                "shop",
                chunks.stream().map(chunk -> chunk.trees().get(Measure.CPU)).toList(),
                read::add);
        assertThat(Arrays.deepEquals(read.toArray(), trees.toArray())).isTrue();
    }

    @Test
    void readsFormat1AndRefusesOthersAndDamage() throws IOException {
        server.upload("bank", SAMPLE.whole()).ok();
        byte[] tree = Base64.getDecoder().decode(STORED_TREE);
        plant(STORED_JSON, tree);
        assertThat(server.locks("shop", "")).isEqualTo("A.run 300\nA.run;A.run 1\nA.run;Größe 2\n");

        plant(STORED_JSON.replace("\"format\":1", "\"format\":2"), tree);
        server.get("api/flame?service=shop&measure=lock").refused(503, "format 2");

        tree[15] ^= 1;
        plant(STORED_JSON, tree);
        server.get("api/flame?service=shop&measure=lock").refused(503, "the store failed");
    }
}
