package dev.winnow.server;

import dev.winnow.flame.Measure;
import dev.winnow.flame.Recording;
import dev.winnow.flame.WeightedTree;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** Turns uploads into stored trees, and stored trees into one. */
final class Profiles {
    /** An upload's JSON is one document, at some 500 bytes a chunk. */
    private static final int MAX_CHUNKS = 20_000;

    private static final long HEAP_FOR_ONE_JOB = 128 << 20;

    /** @param unreadBytes what follows the last whole chunk of a recording that was cut off */
    record Receipt(String service, int chunks, int newChunks, long unreadBytes) {}

    private final ProfileStore store;
    private final Spool spool;
    /** Only reading chunks and merging trees take much memory, so these take turns. Receiving a body takes none. */
    private final Semaphore turns;
    /** Uploads that failed, and that the store has yet to take back. */
    private final Queue<String> unfinished = new ConcurrentLinkedQueue<>();

    Profiles(ProfileStore store, Spool spool) throws IOException {
        this.store = store;
        this.spool = spool;
        Runtime jvm = Runtime.getRuntime();
        this.turns = new Semaphore(
                (int) Math.max(1, Math.min(jvm.availableProcessors(), jvm.maxMemory() / HEAP_FOR_ONE_JOB)), true);
        for (String id : spool.uploadIds()) {
            spool.deleteRecording(id);
            unfinished.add(id);
        }
    }

    List<String> services() throws IOException {
        return store.services().stream().sorted().toList();
    }

    /** The oldest first. */
    List<Upload> uploads(String service, TimeRange range) throws IOException {
        List<Upload> uploads = new ArrayList<>(store.uploads(service, range));
        if (uploads.isEmpty() && !store.services().contains(service)) {
            throw new HttpRefusal(HttpStatus.NOT_FOUND_404, "no service is called \"" + service + "\"");
        }
        uploads.sort(
                Comparator.comparing((Upload upload) -> upload.span().start()).thenComparing(Upload::id));
        return uploads;
    }

    /** Two servers may store a chunk at the same moment, so it is here that each comes to count once. */
    WeightedTree merge(String service, TimeRange range, Measure measure) throws IOException {
        List<StoredChunk.Place> places = StoredChunk.distinct(chunks(uploads(service, range))).stream()
                .filter(chunk -> chunk.span().overlaps(range))
                .map(chunk -> chunk.trees().get(measure))
                .filter(Objects::nonNull)
                .toList();
        WeightedTree tree = new WeightedTree(measure.unit());
        turns.acquireUninterruptibly();
        try {
            store.read(service, places, packed -> PackedTrees.addTo(tree, packed));
        } finally {
            turns.release();
        }
        return tree;
    }

    Receipt add(String service, String name, UploadBody body) throws IOException {
        String id = UUID.randomUUID().toString();
        boolean mayBeInStore = false;
        try {
            body.saveTo(spool.recording(id));
            Recording recording = Recording.open(spool.recording(id));
            List<StoredChunk> added = pack(recording, newChunks(recording, service), id);
            if (!added.isEmpty()) {
                mayBeInStore = true;
                store.add(new Upload(Upload.FORMAT, id, service, name, span(added), added), spool.trees(id));
                mayBeInStore = false;
            }
            return new Receipt(service, recording.chunks(), added.size(), recording.unreadBytes());
        } catch (Recording.MalformedException e) {
            throw HttpRefusal.badRequest(e.problem());
        } finally {
            if (mayBeInStore) {
                unfinished.add(id);
            } else {
                Files.deleteIfExists(spool.trees(id));
            }
            spool.deleteRecording(id);
            takeBackUnfinished();
        }
    }

    /** While the store is down they wait, unseen by queries, for the next upload or start. */
    void takeBackUnfinished() {
        for (String id = unfinished.poll(); id != null; id = unfinished.poll()) {
            try {
                store.abandon(id);
                Files.deleteIfExists(spool.trees(id));
            } catch (IOException e) {
                unfinished.add(id);
                return;
            }
        }
    }

    /** The chunks that add something to what the service has, by their index in the recording. */
    private Map<Integer, StoredChunk> newChunks(Recording recording, String service) throws IOException {
        if (recording.chunks() > MAX_CHUNKS) {
            throw new HttpRefusal(
                    HttpStatus.PAYLOAD_TOO_LARGE_413,
                    "the recording has more than " + MAX_CHUNKS + " chunks: split it with 'jfr disassemble'");
        }
        Map<Integer, StoredChunk> chunks = new TreeMap<>();
        for (int i = 0; i < recording.chunks(); i++) {
            chunks.put(i, StoredChunk.of(recording.bytes(i)));
        }
        Stream<StoredChunk> known = chunks(store.uploads(service, span(chunks.values())));
        Set<StoredChunk> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        distinct.addAll(StoredChunk.distinct(Stream.concat(known, chunks.values().stream())));
        chunks.values().retainAll(distinct);
        return chunks;
    }

    private List<StoredChunk> pack(Recording recording, Map<Integer, StoredChunk> chunks, String id)
            throws IOException {
        List<StoredChunk> packed = new ArrayList<>();
        try (FileChannel file =
                FileChannel.open(spool.trees(id), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (Map.Entry<Integer, StoredChunk> chunk : chunks.entrySet()) {
                Map<Measure, StoredChunk.Place> places = new EnumMap<>(Measure.class);
                turns.acquireUninterruptibly();
                try {
                    for (Map.Entry<Measure, WeightedTree> tree :
                            recording.trees(chunk.getKey()).entrySet()) {
                        if (tree.getValue().size() > 1) {
                            byte[] bytes = PackedTrees.pack(tree.getValue());
                            places.put(tree.getKey(), new StoredChunk.Place(id, file.position(), bytes.length));
                            Channels.newOutputStream(file).write(bytes);
                        }
                    }
                } finally {
                    turns.release();
                }
                packed.add(chunk.getValue().with(places));
            }
        }
        return packed;
    }

    private static Stream<StoredChunk> chunks(List<Upload> uploads) {
        return uploads.stream().flatMap(upload -> upload.chunks().stream());
    }

    private static TimeRange span(Collection<StoredChunk> chunks) {
        return chunks.stream().map(StoredChunk::span).reduce(TimeRange::union).orElseThrow();
    }
}
