package dev.winnow.flame;

import dev.winnow.flame.WeightedTree.Kind;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import one.convert.Frame;
import one.jfr.ClassRef;
import one.jfr.Dictionary;
import one.jfr.JfrReader;
import one.jfr.MethodRef;
import one.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/**
 * One chunk of a recording. Ids are valid only within their chunk, so each gets a reader of its own. The reader parses
 * the constants. Events are read here, by the layout that the metadata gives, because the reader's own
 * event objects do not tell a CPU sample from a sleeping thread, nor one allocation sampler from another.
 */
final class Chunk {
    static final int HEADER_SIZE = 68;
    static final int METADATA_OFFSET = 24;
    /** The JVM writes names as a class file has them, with each half of a surrogate pair on its own. */
    private static final Charset SYMBOL_ENCODING = Charset.forName("CESU-8");

    private final ByteBuffer bytes;
    private final JfrReader reader;
    private final Map<String, EventFields> fieldsByType;
    /** The JDK calls a Java native method's frame "native"; async-profiler, which also has kernel frames, a C frame. */
    private final boolean hasCFrames;

    Chunk(ByteBuffer bytes) throws IOException {
        this.bytes = bytes;
        this.reader = parse(bytes);
        this.fieldsByType = EventFields.byTypeName(bytes, reader);
        this.hasCFrames = reader.getEnumKey("jdk.types.FrameType", "Kernel") >= 0;
    }

    private static JfrReader parse(ByteBuffer bytes) throws IOException {
        int size = bytes.limit();
        try {
            return new JfrReader(bytes) {
                /** Set once the superclass's constructor has read the constants. */
                private boolean hasConstants = true;

                private long reads;

                /** A byte of the constants is read twice at most, unless the pools link up in a ring. */
                @Override
                public int getVarint() {
                    if (!hasConstants && ++reads > 2L * size) {
                        throw new IllegalStateException("the constant pools form a cycle");
                    }
                    return super.getVarint();
                }
            };
        } catch (OutOfMemoryError e) {
            // The reader sizes its arrays by counts in the file. Honest counts need a few times the chunk at most.
            if (size < Runtime.getRuntime().maxMemory() / 32) {
                throw new IOException("a count is larger than the chunk", e);
            }
            throw e;
        }
    }

    /** Reads the events, and returns their weights by stack id and class id. Damage shows as any exception. */
    Dictionary<Dictionary<long[]>> sum(List<Measure.EventType> types) {
        List<Layout> layouts = new ArrayList<>();
        for (Measure.EventType type : types) {
            EventFields fields = fieldsByType.get(type.name());
            if (fields != null) {
                layouts.add(new Layout(type, fields, reader.nanosPerTick));
            }
        }
        return sum(layouts.toArray(new Layout[0]));
    }

    /** Inserts each distinct stack once. It takes whatever a damaged chunk has put in the constants. */
    void addTo(WeightedTree tree, Dictionary<Dictionary<long[]>> weights) {
        Dictionary<Integer> labels = new Dictionary<>();
        weights.forEach((stackId, sums) -> {
            int node = insert(reader.stackTraces.get(stackId), tree, labels);
            sums.forEach((classId, sum) -> {
                ClassRef type = classId == 0 ? null : reader.classes.get(classId);
                tree.add(
                        type == null ? node : tree.child(node, tree.label(javaName(symbol(type.name)), Kind.TYPE)),
                        sum[0]);
            });
        });
    }

    /** A frame's method is looked up leniently, so only the action can fail. */
    void forEachStack(Consumer<List<Recording.Frame>> action) {
        Map<Long, Recording.Frame> methods = new HashMap<>();
        reader.stackTraces.forEach((id, stack) -> {
            List<Recording.Frame> frames = new ArrayList<>(stack.methods.length);
            for (int i = 0; i < stack.methods.length; i++) {
                if (!isC(stack.types[i])) {
                    Recording.Frame method = methods.computeIfAbsent(stack.methods[i], this::method);
                    int line = stack.locations[i] >>> 16;
                    frames.add(new Recording.Frame(
                            method.className(), method.methodName(), method.descriptor(), line == 0xffff ? 0 : line));
                }
            }
            action.accept(frames);
        });
    }

    private Dictionary<Dictionary<long[]>> sum(Layout[] layouts) {
        Dictionary<Dictionary<long[]>> sums = new Dictionary<>();
        int position = HEADER_SIZE;
        while (position < bytes.limit()) {
            bytes.position(position);
            int size = reader.getVarint();
            int typeId = reader.getVarint();
            if (size <= 0 || size > bytes.limit() - position) {
                throw new IllegalStateException("an event of " + size + " bytes");
            }
            for (Layout layout : layouts) {
                if (layout.typeId == typeId) {
                    addEvent(layout, sums);
                }
            }
            position += size;
        }
        return sums;
    }

    private void addEvent(Layout layout, Dictionary<Dictionary<long[]>> sums) {
        long stackId = 0;
        long classId = 0;
        long weight = 1;
        for (int field = 0; field <= layout.lastField; field++) {
            long value = reader.getVarlong();
            if (field == layout.stackField) {
                stackId = value;
            } else if (field == layout.classField) {
                classId = value;
            } else if (field == layout.weightField) {
                weight = (long) (value * layout.scale);
            }
        }
        Dictionary<long[]> byClass = sums.get(stackId);
        if (byClass == null) {
            byClass = new Dictionary<>(2);
            sums.put(stackId, byClass);
        }
        long[] sum = byClass.get(classId);
        if (sum == null) {
            sum = new long[1];
            byClass.put(classId, sum);
        }
        sum[0] += weight;
    }

    private int insert(@Nullable StackTrace stack, WeightedTree tree, Dictionary<Integer> labels) {
        if (stack == null || stack.methods.length == 0) {
            return tree.child(WeightedTree.ROOT, tree.label("[no stack]", Kind.NATIVE));
        }
        int node = WeightedTree.ROOT;
        for (int i = stack.methods.length - 1; i >= 0; i--) {
            Integer label = labels.get(stack.methods[i]);
            if (label == null) {
                Recording.Frame method = method(stack.methods[i]);
                label = isC(stack.types[i]) || method.className().isEmpty()
                        ? tree.label(method.methodName(), Kind.NATIVE)
                        : tree.label(javaName(method.className()) + '.' + method.methodName(), Kind.METHOD);
                labels.put(stack.methods[i], label);
            }
            node = tree.child(node, label);
        }
        return node;
    }

    private boolean isC(byte frameType) {
        return hasCFrames && frameType >= Frame.TYPE_NATIVE && frameType <= Frame.TYPE_KERNEL;
    }

    private Recording.Frame method(long id) {
        MethodRef method = reader.methods.get(id);
        if (method == null) {
            return new Recording.Frame("", "[unknown]", "", 0);
        }
        ClassRef owner = reader.classes.get(method.cls);
        return new Recording.Frame(owner == null ? "" : symbol(owner.name), symbol(method.name), symbol(method.sig), 0);
    }

    private String symbol(long id) {
        byte[] text = reader.symbols.get(id);
        return text == null ? "" : new String(text, SYMBOL_ENCODING);
    }

    /** A class's name as in source. A hidden class loses its address, which differs from run to run. */
    static String javaName(String internalName) {
        int dimensions = internalName.lastIndexOf('[') + 1;
        String element = internalName.substring(dimensions);
        if (dimensions > 0) {
            element = switch (element) {
                case "B" -> "byte";
                case "C" -> "char";
                case "D" -> "double";
                case "F" -> "float";
                case "I" -> "int";
                case "J" -> "long";
                case "S" -> "short";
                case "Z" -> "boolean";
                default -> element.length() < 2 ? element : element.substring(1, element.length() - 1);
            };
        }
        String name = element.replace('/', '.');
        int address = name.replace('+', '.').indexOf(".0x");
        return (address < 0 ? name : name.substring(0, address)) + "[]".repeat(dimensions);
    }

    /** Where an event type has the fields that matter, or -1. Those fields and all before them are integers. */
    private static final class Layout {
        final int typeId;
        final int stackField;
        final int classField;
        final int weightField;
        final int lastField;
        final double scale;

        Layout(Measure.EventType type, EventFields fields, double nanosPerTick) {
            typeId = fields.typeId();
            stackField = fields.names().indexOf("stackTrace");
            classField = fields.names().indexOf(type.classField());
            weightField = fields.names().indexOf(type.weightField());
            lastField = Math.max(stackField, Math.max(classField, weightField));
            scale = "duration".equals(type.weightField()) ? nanosPerTick : 1;
        }
    }
}
