package java.util.zip;

import java.lang.ref.Reference;

class DeflaterPatch {
    @Replaces
    private static long init(int level, int strategy, boolean isRaw) {
        return Zlib.newStream(true, isRaw, level, strategy);
    }

    @Replaces
    private static void setDictionary(long stream, byte[] bytes, int offset, int count) {
        Zlib.setDictionary(stream, true, bytes, Zlib.at(offset), count);
    }

    @Replaces
    private static void setDictionaryBuffer(long stream, long address, int count) {
        Zlib.setDictionary(stream, true, null, address, count);
    }

    @Replaces
    private static int getAdler(long stream) {
        return Zlib.checksumOf(stream);
    }

    @Replaces
    private static void reset(long stream) {
        Zlib.reset(stream, true);
    }

    @Replaces
    private static void end(long stream) {
        Zlib.close(stream, true);
    }

    @Replaces
    private long deflateBytesBytes(
            long stream,
            byte[] input,
            int inputAt,
            int inputSize,
            byte[] output,
            int outputAt,
            int outputSize,
            int flush,
            int tuning) {
        return step(stream, input, Zlib.at(inputAt), inputSize, output, Zlib.at(outputAt), outputSize, flush, tuning);
    }

    @Replaces
    private long deflateBytesBuffer(
            long stream, byte[] input, int inputAt, int inputSize, long output, int outputSize, int flush, int tuning) {
        return step(stream, input, Zlib.at(inputAt), inputSize, null, output, outputSize, flush, tuning);
    }

    @Replaces
    private long deflateBufferBytes(
            long stream,
            long input,
            int inputSize,
            byte[] output,
            int outputAt,
            int outputSize,
            int flush,
            int tuning) {
        return step(stream, null, input, inputSize, output, Zlib.at(outputAt), outputSize, flush, tuning);
    }

    @Replaces
    private long deflateBufferBuffer(
            long stream, long input, int inputSize, long output, int outputSize, int flush, int tuning) {
        return step(stream, null, input, inputSize, null, output, outputSize, flush, tuning);
    }

    /** @param tuning 0, or else 1 with a new strategy in the next two bits and a new level above them */
    private long step(
            long stream,
            Object input,
            long inputAt,
            int inputSize,
            Object output,
            long outputAt,
            int outputSize,
            int flush,
            int tuning) {
        boolean retunes = (tuning & 1) != 0;
        int result = Zlib.run(
                stream,
                retunes ? Zlib.RETUNE : Zlib.DEFLATE,
                retunes ? tuning >> 3 : flush,
                tuning >> 1 & 3,
                input,
                inputAt,
                inputSize,
                output,
                outputAt,
                outputSize);
        if (result == Zlib.BAD_REQUEST) {
            throw new InternalError(Zlib.messageOf(stream));
        }
        long counts = Zlib.consumed(stream, inputSize, outputSize);
        Reference.reachabilityFence(this);
        boolean mustRetuneAgain = retunes && result == Zlib.NO_PROGRESS;
        return counts | (result == Zlib.ENDED ? Zlib.FINISHED : mustRetuneAgain ? Zlib.OTHER_FLAG : 0);
    }
}
