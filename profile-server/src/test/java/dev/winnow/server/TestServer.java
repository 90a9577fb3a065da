package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.testtools.Tools;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A server on a free port of loopback, in this JVM or in one of its own, and its client. */
record TestServer(String url, Closeable running) implements Closeable {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    static final ServerSettings USUAL = new ServerSettings(ANY_PORT, null, 1 << 30, Duration.ofMinutes(1));
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, String text) {
        String ok() {
            assertThat(status).as(text).isEqualTo(200);
            return text;
        }

        JsonNode json() throws IOException {
            return Encodings.JSON.readTree(ok());
        }

        void refused(int expected, String... phrases) {
            assertThat(status).as(text).isEqualTo(expected);
            assertThat(text).startsWith("error: ").contains(phrases).hasLineCount(1);
        }
    }

    static TestServer start(ServerSettings settings, Path data, ProfileStore store) throws IOException {
        ProfileServer server = new ProfileServer(settings, data, store, message -> {});
        return new TestServer(server.url(), server);
    }

    /** To close this one is to kill it, as {@code kill -9} does. */
    static TestServer spawn(Path data, String... options) throws IOException {
        List<String> command = command("--data", data.toString(), "--port", "0");
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String line = String.valueOf(process.inputReader(UTF_8).readLine());
        assertThat(line).startsWith("Serving at http://127.0.0.1:");
        return new TestServer(
                line.substring(line.indexOf("http")),
                () -> process.destroyForcibly().onExit().join());
    }

    static List<String> command(String... options) {
        List<String> command = new ArrayList<>(List.of(
                Tools.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx128m",
                "-cp",
                System.getProperty("java.class.path"),
                ServeCommand.class.getName()));
        command.addAll(List.of(options));
        return command;
    }

    static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries").isLessThan(3000);
            Thread.sleep(20);
        }
    }

    static List<Path> filesOfUploads(Path data) throws IOException {
        try (Stream<Path> files = Files.walk(data)) {
            return files.filter(file -> Files.isRegularFile(file) && !file.endsWith("lock"))
                    .toList();
        }
    }

    Answer get(String path, String... headers) {
        return send(HttpRequest.newBuilder(URI.create(url + path)), headers);
    }

    Answer upload(String service, byte[] body, String... headers) {
        return upload(service, BodyPublishers.ofByteArray(body), headers);
    }

    Answer upload(String service, HttpRequest.BodyPublisher body, String... headers) {
        return send(
                HttpRequest.newBuilder(URI.create(url + "api/recordings?service=" + escaped(service)))
                        .POST(body),
                headers);
    }

    String locks(String service, String moreParameters) {
        return get("api/flame?measure=lock&format=collapsed&service=" + escaped(service) + moreParameters)
                .ok();
    }

    /** Sends a request's head as it is given, and leaves the rest to the test. */
    Socket begin(String head) throws IOException {
        Socket socket = new Socket(ANY_PORT.getAddress(), URI.create(url).getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write((head + "\n\n").replace("\n", "\r\n").getBytes(UTF_8));
        return socket;
    }

    Socket beginUpload(String service, long length) throws IOException {
        return begin(
                "POST /api/recordings?service=" + service + " HTTP/1.1\nHost: localhost\nContent-Length: " + length);
    }

    /** The status and the first line of the body. */
    static Answer answer(Socket socket) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        int status = Integer.parseInt(String.valueOf(in.readLine()).split(" ")[1]);
        return new Answer(
                status,
                in.lines()
                        .dropWhile(line -> !line.isEmpty())
                        .skip(1)
                        .findFirst()
                        .orElseThrow());
    }

    private static Answer send(HttpRequest.Builder request, String... headers) {
        if (headers.length > 0) {
            request.headers(headers);
        }
        HttpResponse<String> response =
                HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
        return new Answer(response.statusCode(), response.body());
    }

    @Override
    public void close() throws IOException {
        running.close();
    }

    void kill() {
        try {
            close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
