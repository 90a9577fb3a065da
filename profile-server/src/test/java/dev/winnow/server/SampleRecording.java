package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.Measure;
import dev.winnow.flame.Recording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A real recording of this JVM, in several chunks that have all three measures. */
record SampleRecording(byte[] whole, List<byte[]> chunks) {
    static final SampleRecording SHARED = record();

    private static final int START_OFFSET = 32;

    private static SampleRecording record() {
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
            recording.enable("jdk.ObjectAllocationSample").withStackTrace();
            recording.enable("jdk.ThreadPark").withStackTrace().withoutThreshold();
            recording.start();
            Path file = Files.createTempFile("sample", ".jfr");
            int dumps = 0;
            do {
                work();
                // A dump ends the chunk.
                recording.dump(file);
            } while (++dumps < 3 || Recording.open(file).tree(Measure.CPU).total() == 0);
            List<byte[]> chunks = new ArrayList<>();
            Recording read = Recording.open(file);
            for (int i = 0; i < read.chunks(); i++) {
                chunks.add(new byte[read.bytes(i).limit()]);
                read.bytes(i).get(chunks.get(i));
            }
            byte[] whole = Files.readAllBytes(file);
            Files.delete(file);
            return new SampleRecording(whole, chunks);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void work() {
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            Arrays.sort(random.longs(5000).toArray());
        }
        LockSupport.parkNanos(random, 2_000_000);
    }

    /** One of the chunks, as if it had been recorded for a minute from that time. */
    byte[] chunkAt(int index, String start) {
        return ByteBuffer.wrap(chunks.get(index).clone())
                .putLong(
                        START_OFFSET,
                        Duration.between(Instant.EPOCH, Instant.parse(start)).toNanos())
                .putLong(START_OFFSET + Long.BYTES, Duration.ofMinutes(1).toNanos())
                .array();
    }

    static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    /** What {@code winnow flame} writes for these files, joined. */
    static String drawn(Measure measure, FlameFormat format, String title, byte[]... parts) throws IOException {
        Path file = Files.write(Files.createTempFile("joined", ".jfr"), joined(parts));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(Recording.open(file).tree(measure), title, out);
        Files.delete(file);
        return out.toString(UTF_8);
    }

    static String locks(byte[]... parts) throws IOException {
        String stacks = drawn(Measure.LOCK, FlameFormat.COLLAPSED, "", parts);
        assertThat(stacks).contains("SampleRecording.work");
        return stacks;
    }
}
