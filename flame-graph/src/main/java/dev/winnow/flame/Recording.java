package dev.winnow.flame;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import one.jfr.Dictionary;
import org.jspecify.annotations.Nullable;

/**
 * A JFR recording, from the JDK or async-profiler. It is read a chunk at a time and no event is ever held, so memory
 * follows the number of distinct stacks and not the length of the recording.
 */
public final class Recording {
    private static final int MAGIC = 0x464c5200;
    private static final int VERSION_OFFSET = 4;
    private static final int VERSION = 2;
    private static final int SIZE_OFFSET = 8;
    private static final int CONSTANTS_OFFSET = 16;

    /** The file is not a recording, or is damaged. The message names the file and the cause. */
    public static final class MalformedException extends IOException {
        private static final long serialVersionUID = 1L;

        private final String problem;

        MalformedException(Path file, String problem, @Nullable Throwable cause) {
            super(file + ": " + problem, cause);
            this.problem = problem;
        }

        /** The cause alone. */
        public String problem() {
            return problem;
        }
    }

    /**
     * A Java frame of a recorded stack.
     *
     * @param className an internal name, such as {@code java/lang/String}
     * @param descriptor empty if unknown
     * @param line 0 if unknown
     */
    public record Frame(String className, String methodName, String descriptor, int line) {}

    private final Path file;
    /** Where each whole chunk starts, and then where the last one ends. */
    private final List<Long> boundaries;

    private final long unreadBytes;

    private Recording(Path file, List<Long> boundaries, long unreadBytes) {
        this.file = file;
        this.boundaries = boundaries;
        this.unreadBytes = unreadBytes;
    }

    /** Whether a file that starts with these bytes can be a recording. */
    public static boolean startsWithMagic(byte[] start) {
        return start.length >= Integer.BYTES && ByteBuffer.wrap(start).getInt() == MAGIC;
    }

    /** Finds the recording's whole chunks. There has to be one. */
    public static Recording open(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            List<Long> boundaries = new ArrayList<>(List.of(0L));
            long fileSize = channel.size();
            long start = 0;
            while (true) {
                // Past the end of the file the header reads as zeros, which no whole chunk has.
                ByteBuffer header = ByteBuffer.allocate(Chunk.HEADER_SIZE);
                channel.read(header, start);
                if (start == 0 && header.getInt(0) != MAGIC) {
                    throw new MalformedException(file, "not a JFR recording", null);
                }
                if (start == 0 && fileSize >= Chunk.HEADER_SIZE && header.getShort(VERSION_OFFSET) != VERSION) {
                    throw new MalformedException(
                            file,
                            "the recording has format " + header.getShort(VERSION_OFFSET) + ", and winnow reads format "
                                    + VERSION,
                            null);
                }
                long size = header.getLong(SIZE_OFFSET);
                if (header.getInt(0) != MAGIC
                        || size < Chunk.HEADER_SIZE
                        || size > fileSize - start
                        || header.getLong(CONSTANTS_OFFSET) == 0
                        || header.getLong(Chunk.METADATA_OFFSET) == 0) {
                    break;
                }
                if (size > Integer.MAX_VALUE) {
                    throw new MalformedException(file, "a chunk is larger than the limit of 2 GB", null);
                }
                start += size;
                boundaries.add(start);
            }
            if (start == 0) {
                throw new MalformedException(file, "the recording was cut off before the end of its first chunk", null);
            }
            return new Recording(file, boundaries, fileSize - start);
        }
    }

    /** The number of whole chunks. */
    public int chunks() {
        return boundaries.size() - 1;
    }

    /** How much follows the last whole chunk: more than 0 if the recording was cut off. */
    public long unreadBytes() {
        return unreadBytes;
    }

    /** Adds the events up by stack. The tree is empty if the recording has none of that measure. */
    public WeightedTree tree(Measure measure) throws IOException {
        WeightedTree tree = new WeightedTree(measure.unit());
        for (int i = 0; i < chunks(); i++) {
            addTo(tree, chunk(i), i, measure);
        }
        return tree;
    }

    /** The trees of one chunk. Those of all chunks add up to {@link #tree}. */
    public Map<Measure, WeightedTree> trees(int index) throws IOException {
        Chunk chunk = chunk(index);
        Map<Measure, WeightedTree> trees = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            WeightedTree tree = new WeightedTree(measure.unit());
            addTo(tree, chunk, index, measure);
            trees.put(measure, tree);
        }
        return trees;
    }

    /** Each chunk chooses its own sampler, so that it counts the same in whatever file it comes. */
    private void addTo(WeightedTree tree, Chunk chunk, int index, Measure measure) throws MalformedException {
        for (List<Measure.EventType> sampler : measure.samplers()) {
            Dictionary<Dictionary<long[]>> weights = weights(chunk, index, sampler);
            if (weights.size() > 0) {
                chunk.addTo(tree, weights);
                return;
            }
        }
    }

    private Dictionary<Dictionary<long[]>> weights(Chunk chunk, int index, List<Measure.EventType> sampler)
            throws MalformedException {
        try {
            return chunk.sum(sampler);
        } catch (RuntimeException e) {
            throw damaged(index, e);
        }
    }

    /** Gives the Java frames of every stack of any event, the innermost first, once for each chunk that has it. */
    public void forEachStack(Consumer<List<Frame>> action) throws IOException {
        for (int i = 0; i < chunks(); i++) {
            chunk(i).forEachStack(action);
        }
    }

    /** The bytes of one chunk, mapped from the file. */
    public ByteBuffer bytes(int index) throws IOException {
        long start = boundaries.get(index);
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, start, boundaries.get(index + 1) - start);
        }
    }

    private Chunk chunk(int index) throws IOException {
        ByteBuffer bytes = bytes(index);
        try {
            return new Chunk(bytes);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw damaged(index, e);
        }
    }

    /** The reader trusts its input, so damage shows as whatever goes wrong first. */
    private MalformedException damaged(int index, Throwable cause) {
        return new MalformedException(
                file, "chunk " + (index + 1) + ", at byte " + boundaries.get(index) + ", is damaged", cause);
    }
}
