package java.util.zip;

import dev.winnow.runtime.Contract;

/** The system's zlib. Bytes are at an offset in an object, or at an address where the object is null. */
final class Zlib {
    // The jobs of run.
    static final int INFLATE = 0;
    static final int DEFLATE = 1;
    static final int RETUNE = 2;

    // Its results, as zlib numbers them.
    static final int ENDED = 1;
    static final int NEEDS_DICTIONARY = 2;
    static final int BAD_REQUEST = -2;
    static final int BAD_DATA = -3;
    static final int NO_MEMORY = -4;
    static final int NO_PROGRESS = -5;

    // The JDK takes a step's outcome as one long: two counts of 31 bits, and two flags.
    static final long FINISHED = 1L << 62;
    static final long OTHER_FLAG = 1L << 63;

    private Zlib() {}

    static long at(int index) {
        return (long) Contract.ARRAY_ELEMENTS_AT + index;
    }

    static long newStream(boolean deflates, boolean isRaw, int level, int strategy) {
        long stream = open(deflates, isRaw, level, strategy);
        if (stream == NO_MEMORY) {
            throw new OutOfMemoryError();
        }
        if (stream < 0) {
            throw new IllegalArgumentException();
        }
        return stream;
    }

    static void setDictionary(long stream, boolean deflates, Object base, long at, int count) {
        if (useDictionary(stream, deflates, base, at, count) != 0) {
            throw new IllegalArgumentException(messageOf(stream));
        }
    }

    private static native long open(boolean deflates, boolean isRaw, int level, int strategy);

    static native void close(long stream, boolean deflates);

    static native void reset(long stream, boolean deflates);

    private static native int useDictionary(long stream, boolean deflates, Object base, long at, int count);

    static native int checksumOf(long stream);

    static native String messageOf(long stream);

    /** To deflate, {@code first} says how to flush. To retune, it is the level, and {@code second} the strategy. */
    static native int run(
            long stream,
            int job,
            int first,
            int second,
            Object input,
            long inputAt,
            int inputSize,
            Object output,
            long outputAt,
            int outputSize);

    /** How many bytes the last run read and wrote, as the two counts. */
    static native long consumed(long stream, int inputSize, int outputSize);

    static native int addToChecksum(boolean isCrc, int sum, Object base, long at, int count);
}
