package dev.winnow.server;

import dev.winnow.flame.ChunkHeader;
import dev.winnow.flame.Measure;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is kept of a chunk, apart from its trees.
 *
 * @param digest the SHA-256 of its bytes
 * @param origin the same for all copies of a chunk, however far it had grown
 * @param trees where its trees are, for the measures that it has
 */
record StoredChunk(
        String digest, String origin, boolean finished, int bytes, TimeRange span, Map<Measure, Place> trees) {
    /** A stretch of an upload's packed trees. */
    record Place(String upload, long offset, int length) {}

    /** With no trees yet. */
    static StoredChunk of(ByteBuffer bytes) {
        ChunkHeader header = ChunkHeader.of(bytes);
        long start = header.start().toEpochMilli();
        TimeRange span = new TimeRange(start, Math.max(start + 1, header.end().toEpochMilli()));
        String origin = header.start() + "/" + header.startTicks();
        return new StoredChunk(Encodings.sha256(bytes), origin, header.finished(), bytes.limit(), span, Map.of());
    }

    StoredChunk with(Map<Measure, Place> places) {
        return new StoredChunk(digest, origin, finished, bytes, span, places);
    }

    /** Leaves out each chunk whose events another has too. Of equal chunks, the first stays. */
    static List<StoredChunk> distinct(Stream<StoredChunk> chunks) {
        Comparator<StoredChunk> growth =
                Comparator.comparing(StoredChunk::finished).thenComparing(StoredChunk::bytes);
        Set<String> digests = new HashSet<>();
        Set<String> origins = new HashSet<>();
        List<StoredChunk> distinct = new ArrayList<>();
        for (StoredChunk chunk : chunks.sorted(growth.reversed()).toList()) {
            boolean isLongestCopy = origins.add(chunk.origin);
            if (digests.add(chunk.digest) && (chunk.finished || isLongestCopy)) {
                distinct.add(chunk);
            }
        }
        return distinct;
    }
}
