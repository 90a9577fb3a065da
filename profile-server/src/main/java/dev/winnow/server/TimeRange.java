package dev.winnow.server;

/** Milliseconds since 1970, from {@code start} up to and without {@code end}. */
record TimeRange(long start, long end) {
    static final TimeRange ALL = new TimeRange(Long.MIN_VALUE, Long.MAX_VALUE);

    boolean overlaps(TimeRange other) {
        return start < other.end && other.start < end;
    }

    TimeRange union(TimeRange other) {
        return new TimeRange(Math.min(start, other.start), Math.max(end, other.end));
    }
}
