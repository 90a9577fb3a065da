package dev.winnow.flame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The oracle is the JDK's own reader, on recordings of this JVM. */
class RecordingTest {
    @TempDir
    static Path folder;

    private static Path severalChunks() {
        return folder.resolve("several.jfr");
    }

    private static Path tlabOnly() {
        return folder.resolve("tlab.jfr");
    }

    @BeforeAll
    static void record() throws Exception {
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
            recording.enable("jdk.NativeMethodSample").withPeriod(Duration.ofMillis(1));
            for (String event :
                    List.of("ObjectAllocationSample", "ObjectAllocationInNewTLAB", "JavaMonitorEnter", "ThreadPark")) {
                recording.enable("jdk." + event).withStackTrace().withoutThreshold();
            }
            recording.start();
            for (int i = 0; i < 3; i++) {
                work();
                // Starting another recording begins a new chunk.
                try (jdk.jfr.Recording other = new jdk.jfr.Recording()) {
                    other.start();
                }
            }
            recording.stop();
            recording.dump(severalChunks());
        }
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.enable("jdk.ObjectAllocationInNewTLAB").withStackTrace();
            recording.enable("jdk.ObjectAllocationOutsideTLAB").withStackTrace();
            recording.start();
            work();
            recording.stop();
            recording.dump(tlabOnly());
        }
    }

    private static void work() throws InterruptedException {
        List<long[]> lock = new ArrayList<>();
        Thread contender = new Thread(() -> {
            synchronized (lock) {
                lock.clear();
            }
        });
        synchronized (lock) {
            contender.start();
            Random random = new Random(1);
            for (int i = 0; i < 300 || contender.getState() != Thread.State.BLOCKED; i++) {
                long[] numbers = new long[5000];
                Arrays.setAll(numbers, index -> random.nextLong());
                Arrays.sort(numbers);
                lock.add(0, numbers);
            }
            LockSupport.parkNanos(lock, 2_000_000);
        }
        contender.join();
    }

    private static Map<String, Long> oracle(
            Path file, Map<String, String> classFieldByEvent, ToLongFunction<RecordedEvent> weight) throws IOException {
        Map<String, Long> stacks = new HashMap<>();
        for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
            String classField = classFieldByEvent.get(event.getEventType().getName());
            if (classField == null) {
                continue;
            }
            List<String> names = new ArrayList<>();
            if (event.getStackTrace() != null) {
                for (RecordedFrame frame : event.getStackTrace().getFrames()) {
                    String owner = Chunk.javaName(frame.getMethod().getType().getName());
                    names.add(0, owner + "." + frame.getMethod().getName());
                }
            }
            if (names.isEmpty()) {
                names.add("[no stack]");
            }
            if (!classField.isEmpty() && event.getClass(classField) != null) {
                names.add(Chunk.javaName(event.getClass(classField).getName()));
            }
            stacks.merge(String.join(";", names), weight.applyAsLong(event), Long::sum);
        }
        stacks.values().removeIf(sum -> sum == 0);
        assertThat(stacks).isNotEmpty();
        return stacks;
    }

    private static Map<String, Long> cpuOracle(Path file) throws IOException {
        return oracle(file, Map.of("jdk.ExecutionSample", ""), event -> 1);
    }

    private static Map<String, Long> read(Path file, Measure measure) throws IOException {
        return FlameFormatTest.stacks(Recording.open(file).tree(measure));
    }

    @Test
    void cpuSamplesMatchStackForStack() throws IOException {
        assertThat(Recording.open(severalChunks()).chunks()).isGreaterThan(3);
        assertThat(Recording.open(severalChunks()).unreadBytes()).isZero();
        assertThat(read(severalChunks(), Measure.CPU)).isEqualTo(cpuOracle(severalChunks()));
    }

    @Test
    void allocationsComeFromOneSamplerOnly() throws IOException {
        assertThat(read(severalChunks(), Measure.ALLOC))
                .isEqualTo(oracle(
                        severalChunks(),
                        Map.of("jdk.ObjectAllocationSample", "objectClass"),
                        event -> event.getLong("weight")));
        assertThat(read(tlabOnly(), Measure.ALLOC))
                .isEqualTo(oracle(
                        tlabOnly(),
                        Map.of(
                                "jdk.ObjectAllocationInNewTLAB",
                                "objectClass",
                                "jdk.ObjectAllocationOutsideTLAB",
                                "objectClass"),
                        event -> event.getLong(event.hasField("tlabSize") ? "tlabSize" : "allocationSize")));
    }

    @Test
    void lockWaitsMatchToTheNanosecondOfEachEvent() throws IOException {
        Map<String, String> events = Map.of("jdk.JavaMonitorEnter", "monitorClass", "jdk.ThreadPark", "parkedClass");
        Map<String, Long> counts = oracle(severalChunks(), events, event -> 1);
        Map<String, Long> expected =
                oracle(severalChunks(), events, event -> event.getDuration().toNanos());
        Map<String, Long> actual = read(severalChunks(), Measure.LOCK);
        assertThat(actual.keySet()).isEqualTo(expected.keySet());
        expected.forEach((stack, nanos) -> assertThat(actual.get(stack)).isCloseTo(nanos, within(counts.get(stack))));
    }

    @Test
    void aCutOffRecordingGivesItsWholeChunks() throws IOException {
        byte[] bytes = Files.readAllBytes(severalChunks());
        int firstChunk = (int) ByteBuffer.wrap(bytes).getLong(8);
        Map<String, Long> expected =
                cpuOracle(Files.write(folder.resolve("first.jfr"), Arrays.copyOf(bytes, firstChunk)));
        for (int extra : new int[] {1, 10, 67, 68, 500}) {
            Path cut = Files.write(folder.resolve("cut" + extra), Arrays.copyOf(bytes, firstChunk + extra));
            assertThat(Recording.open(cut).unreadBytes()).isEqualTo(extra);
            assertThat(read(cut, Measure.CPU)).isEqualTo(expected);
        }
        Path none = Files.write(folder.resolve("none.jfr"), Arrays.copyOf(bytes, firstChunk - 1));
        assertThatThrownBy(() -> Recording.open(none)).hasMessageContainingAll("none.jfr", "cut off");
    }

    @Test
    void joinedRecordingsAddUp() throws IOException {
        Path joined = Files.copy(severalChunks(), folder.resolve("joined.jfr"));
        Files.write(joined, Files.readAllBytes(severalChunks()), StandardOpenOption.APPEND);
        Map<String, Long> expected = cpuOracle(severalChunks());
        expected.replaceAll((stack, samples) -> 2 * samples);
        assertThat(read(joined, Measure.CPU)).isEqualTo(expected);
    }

    @Test
    void aChunkCountsTheSameInWhateverFileItComes() throws IOException {
        Path joined = Files.copy(severalChunks(), folder.resolve("samplers.jfr"));
        Files.write(joined, Files.readAllBytes(tlabOnly()), StandardOpenOption.APPEND);
        Map<String, Long> expected = new HashMap<>(read(severalChunks(), Measure.ALLOC));
        read(tlabOnly(), Measure.ALLOC).forEach((stack, bytes) -> expected.merge(stack, bytes, Long::sum));
        assertThat(read(joined, Measure.ALLOC)).isEqualTo(expected);
    }

    @Test
    void theChunksSpanTheirEvents() throws IOException {
        Recording recording = Recording.open(severalChunks());
        ChunkHeader first = ChunkHeader.of(recording.bytes(0));
        ChunkHeader last = ChunkHeader.of(recording.bytes(recording.chunks() - 1));
        assertThat(first.finished()).isTrue();
        assertThat(first.end()).isAfter(first.start()).isBefore(last.end());
        assertThat(RecordingFile.readAllEvents(severalChunks())).allSatisfy(event -> assertThat(event.getEndTime())
                .isBetween(first.start().minusSeconds(1), last.end().plusSeconds(1)));
    }

    @Test
    void stacksCarryDescriptorsAndLines() throws IOException {
        List<Recording.Frame> frames = new ArrayList<>();
        Recording.open(tlabOnly()).forEachStack(frames::addAll);
        assertThat(frames)
                .anyMatch(frame -> frame.className().equals("dev/winnow/flame/RecordingTest")
                        && frame.methodName().equals("work")
                        && frame.descriptor().equals("()V")
                        && frame.line() > 0);
    }

    /** The JDK's reader garbles such a name, so it is no oracle here. */
    @Test
    void aNameMayHaveAnyLetter() throws IOException {
        Path file = folder.resolve("letters.jfr");
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.start();
            größe𝒳();
            recording.dump(file);
        }
        List<Recording.Frame> frames = new ArrayList<>();
        Recording.open(file).forEachStack(frames::addAll);
        assertThat(frames).extracting(Recording.Frame::methodName).contains("größe𝒳");
    }

    private static void größe𝒳() {
        new jdk.jfr.Event() {}.commit();
    }

    @Test
    void classNamesReadAsInSource() {
        assertThat(Chunk.javaName("[[J")).isEqualTo("long[][]");
        assertThat(Chunk.javaName("[Ljava/lang/String;")).isEqualTo("java.lang.String[]");
        assertThat(Chunk.javaName("a/B$$Lambda$7+0x0000000800c01000/1324119927"))
                .isEqualTo("a.B$$Lambda$7");
        assertThat(Chunk.javaName("a/B$$Lambda.0x0000000800c01000")).isEqualTo("a.B$$Lambda");
    }

    @Test
    void damageIsRefusedByName() throws IOException {
        Path text = Files.writeString(folder.resolve("text.jfr"), "hello");
        assertThatThrownBy(() -> Recording.open(text)).hasMessageContainingAll("text.jfr", "not a JFR recording");

        byte[] whole = Files.readAllBytes(tlabOnly());
        Path newer = Files.write(
                folder.resolve("newer.jfr"),
                ByteBuffer.wrap(whole.clone()).putShort(4, (short) 3).array());
        assertThatThrownBy(() -> Recording.open(newer)).hasMessageContainingAll("newer.jfr", "has format 3");

        Random random = new Random(2);
        int refused = 0;
        for (int i = 0; i < 150; i++) {
            byte[] bytes = whole.clone();
            for (int flips = 0; flips < 4; flips++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Path file = Files.write(folder.resolve("damaged" + i), bytes);
            try {
                Recording.open(file).forEachStack(stack -> assertThat(stack).doesNotContainNull());
                Recording.open(file).tree(Measure.ALLOC);
            } catch (Recording.MalformedException e) {
                assertThat(e).hasMessageContaining("damaged" + i);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
