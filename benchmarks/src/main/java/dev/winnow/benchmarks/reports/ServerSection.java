package dev.winnow.benchmarks.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.flame.Measure;
import dev.winnow.flame.Recording;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Times requests to {@code winnow serve} in a small heap, and fails unless its totals are those of {@code flame}. */
public final class ServerSection implements Section {
    private static final int CLIENTS = 8;
    private static final int CHUNKS = 1000;
    private static final int START_OFFSET = 32;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Override
    public String name() {
        return "server";
    }

    @Override
    public String title() {
        return "Uploading to the server, and drawing from it";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        List<Table> tables = new ArrayList<>(List.of(measure(bench, "A folder", List.of())));
        String openSearch = System.getenv("OPENSEARCH_URL");
        if (openSearch != null) {
            tables.add(measure(
                    bench,
                    "OpenSearch",
                    List.of("--elasticsearch", openSearch, "--index", "bench-" + UUID.randomUUID())));
        }
        return tables;
    }

    private Table measure(Bench bench, String store, List<String> options) throws IOException, InterruptedException {
        Path large = FlameSection.recording(bench, LongRecording.EVENTS);
        Path small = FlameSection.recording(bench, LongRecording.STACKS);
        ProcessBuilder command =
                new ProcessBuilder(bench.winnow("serve", "--data", bench.emptyFolder("server"), "--port", 0, options)
                        .words());
        command.environment().put(Bench.JVM_OPTIONS, "-Xmx128m");
        Process server = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader out = server.inputReader(UTF_8)) {
            String url = String.valueOf(out.readLine()).replace("Serving at ", "");
            Table table = new Table(store + ", `-Xmx128m`", "Time", "The server's processor time");
            String size = Table.megabytes(Files.size(large));
            time(
                    table,
                    "The first upload: " + size,
                    server,
                    List.of(upload(url, "large0", BodyPublishers.ofFile(large))));

            List<HttpRequest> together = new ArrayList<>();
            for (int client = 1; client <= CLIENTS; client++) {
                together.add(upload(url, "large" + client, BodyPublishers.ofFile(large)));
            }
            time(table, CLIENTS + " such uploads at once", server, together);
            for (int client = 0; client <= CLIENTS; client++) {
                check(url, "large" + client, large, 1);
            }

            ByteBuffer chunk = ByteBuffer.wrap(Files.readAllBytes(small));
            for (int minute = 0; minute < CHUNKS; minute++) {
                chunk.putLong(START_OFFSET, Duration.ofMinutes(minute).toNanos());
                ask(upload(url, "many", BodyPublishers.ofByteArray(chunk.array())))
                        .join();
            }
            String query = "A query over " + Table.count(CHUNKS) + " chunks";
            time(table, query + ", the first time", server, List.of(flame(url, "many", "html")));
            for (String format : List.of("html", "collapsed", "json")) {
                time(table, query + ", as " + format, server, List.of(flame(url, "many", format)));
            }
            check(url, "many", small, CHUNKS);
            return table;
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private void time(Table table, String what, Process server, List<HttpRequest> requests) {
        Duration before = server.info().totalCpuDuration().orElseThrow();
        long start = System.nanoTime();
        requests.stream().map(this::ask).toList().forEach(CompletableFuture::join);
        double seconds = (System.nanoTime() - start) / 1e9;
        Duration used = server.info().totalCpuDuration().orElseThrow().minus(before);
        table.row(what, Table.seconds(seconds), Table.seconds(used.toMillis() / 1e3));
    }

    private void check(String url, String service, Path recording, int copies) throws IOException {
        long expected = copies * Recording.open(recording).tree(Measure.LOCK).total();
        long total = ask(flame(url, service, "collapsed"))
                .join()
                .lines()
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
        if (total != expected) {
            throw new IOException(service + " has the total " + total + ", and should have " + expected);
        }
    }

    private CompletableFuture<String> ask(HttpRequest request) {
        return http.sendAsync(request, BodyHandlers.ofString()).thenApply(answer -> {
            if (answer.statusCode() != 200) {
                throw new IllegalStateException(request + " gave " + answer.body());
            }
            return answer.body();
        });
    }

    private static HttpRequest upload(String url, String service, HttpRequest.BodyPublisher body) {
        return HttpRequest.newBuilder(URI.create(url + "api/recordings?service=" + service))
                .POST(body)
                .build();
    }

    private static HttpRequest flame(String url, String service, String format) {
        return HttpRequest.newBuilder(
                        URI.create(url + "api/flame?measure=lock&service=" + service + "&format=" + format))
                .build();
    }
}
