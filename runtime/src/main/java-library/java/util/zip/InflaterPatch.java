package java.util.zip;

import java.lang.ref.Reference;

class InflaterPatch {
    @Existing
    private int inputConsumed;

    @Existing
    private int outputConsumed;

    @Replaces
    private static long init(boolean isRaw) {
        return Zlib.newStream(false, isRaw, 0, 0);
    }

    @Replaces
    private static void setDictionary(long stream, byte[] bytes, int offset, int count) {
        Zlib.setDictionary(stream, false, bytes, Zlib.at(offset), count);
    }

    @Replaces
    private static void setDictionaryBuffer(long stream, long address, int count) {
        Zlib.setDictionary(stream, false, null, address, count);
    }

    @Replaces
    private static int getAdler(long stream) {
        return Zlib.checksumOf(stream);
    }

    @Replaces
    private static void reset(long stream) {
        Zlib.reset(stream, false);
    }

    @Replaces
    private static void end(long stream) {
        Zlib.close(stream, false);
    }

    @Replaces
    private long inflateBytesBytes(
            long stream, byte[] input, int inputAt, int inputSize, byte[] output, int outputAt, int outputSize)
            throws DataFormatException {
        return step(stream, input, Zlib.at(inputAt), inputSize, output, Zlib.at(outputAt), outputSize);
    }

    @Replaces
    private long inflateBytesBuffer(long stream, byte[] input, int inputAt, int inputSize, long output, int outputSize)
            throws DataFormatException {
        return step(stream, input, Zlib.at(inputAt), inputSize, null, output, outputSize);
    }

    @Replaces
    private long inflateBufferBytes(long stream, long input, int inputSize, byte[] output, int outputAt, int outputSize)
            throws DataFormatException {
        return step(stream, null, input, inputSize, output, Zlib.at(outputAt), outputSize);
    }

    @Replaces
    private long inflateBufferBuffer(long stream, long input, int inputSize, long output, int outputSize)
            throws DataFormatException {
        return step(stream, null, input, inputSize, null, output, outputSize);
    }

    private long step(
            long stream, Object input, long inputAt, int inputSize, Object output, long outputAt, int outputSize)
            throws DataFormatException {
        int result = Zlib.run(stream, Zlib.INFLATE, 0, 0, input, inputAt, inputSize, output, outputAt, outputSize);
        long counts = Zlib.consumed(stream, inputSize, outputSize);
        if (result == Zlib.BAD_DATA) {
            inputConsumed = (int) counts & Integer.MAX_VALUE;
            outputConsumed = (int) (counts >>> 31);
            throw new DataFormatException(Zlib.messageOf(stream));
        }
        if (result == Zlib.NO_MEMORY || result == Zlib.BAD_REQUEST) {
            throw result == Zlib.NO_MEMORY ? new OutOfMemoryError() : new InternalError(Zlib.messageOf(stream));
        }
        Reference.reachabilityFence(this);
        return counts | (result == Zlib.ENDED ? Zlib.FINISHED : result == Zlib.NEEDS_DICTIONARY ? Zlib.OTHER_FLAG : 0);
    }
}
