package dev.winnow.flame;

import java.nio.ByteBuffer;
import java.time.Instant;

/**
 * When a chunk was recorded.
 *
 * @param startTicks the JVM's own clock at the start. With {@code start}, it tells this chunk from all others
 * @param finished false for a copy of a chunk that the JVM was still adding to, as after a crash
 */
public record ChunkHeader(Instant start, Instant end, long startTicks, boolean finished) {
    private static final int START_OFFSET = 32;
    private static final int DURATION_OFFSET = 40;
    private static final int TICKS_OFFSET = 48;
    private static final int STATE_OFFSET = 64;

    /** @param chunk the bytes of a whole chunk */
    public static ChunkHeader of(ByteBuffer chunk) {
        Instant start = Instant.EPOCH.plusNanos(chunk.getLong(START_OFFSET));
        return new ChunkHeader(
                start,
                start.plusNanos(chunk.getLong(DURATION_OFFSET)),
                chunk.getLong(TICKS_OFFSET),
                chunk.get(STATE_OFFSET) == 0);
    }
}
