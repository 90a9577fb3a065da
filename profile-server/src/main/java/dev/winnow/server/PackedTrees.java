package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.flame.WeightedTree;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A tree as it is stored: gzip of the number of nodes below the root and then, for each, how far back its parent is,
 * the number of its name, and its own weight. A name's first use is followed by its kind, its length and its UTF-8.
 * Numbers are unsigned LEB128.
 */
final class PackedTrees {
    /** In the order of their stored numbers. */
    private static final List<WeightedTree.Kind> KINDS =
            List.of(WeightedTree.Kind.METHOD, WeightedTree.Kind.TYPE, WeightedTree.Kind.NATIVE);

    private PackedTrees() {}

    static byte[] pack(WeightedTree tree) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new BufferedOutputStream(new GZIPOutputStream(packed))) {
            Map<String, Integer> names = new HashMap<>();
            write(tree.size() - 1, out);
            for (int node = WeightedTree.ROOT + 1; node < tree.size(); node++) {
                write(node - tree.parent(node), out);
                Integer known = names.putIfAbsent(tree.name(node), names.size());
                write(known == null ? names.size() - 1 : known, out);
                if (known == null) {
                    byte[] name = tree.name(node).getBytes(UTF_8);
                    write(KINDS.indexOf(tree.kind(node)), out);
                    write(name.length, out);
                    out.write(name);
                }
                write(tree.selfWeight(node), out);
            }
        }
        return packed.toByteArray();
    }

    /** Damage fails gzip's checksum, before anything is added. */
    static void addTo(WeightedTree tree, byte[] packed) throws IOException {
        ByteBuffer in;
        try (InputStream unzipped = new GZIPInputStream(new ByteArrayInputStream(packed), packed.length)) {
            in = ByteBuffer.wrap(unzipped.readAllBytes());
        }
        int[] nodes = new int[(int) read(in) + 1];
        int[] labels = new int[nodes.length];
        int labelCount = 0;
        for (int node = WeightedTree.ROOT + 1; node < nodes.length; node++) {
            int parent = nodes[node - (int) read(in)];
            int name = (int) read(in);
            if (name == labelCount) {
                WeightedTree.Kind kind = KINDS.get((int) read(in));
                byte[] text = new byte[(int) read(in)];
                in.get(text);
                labels[labelCount++] = tree.label(new String(text, UTF_8), kind);
            }
            nodes[node] = tree.child(parent, labels[name]);
            long weight = read(in);
            // A fleet's parked threads wait that many nanoseconds, 292 years, within weeks.
            if (weight > 0 && tree.total() > Long.MAX_VALUE - weight) {
                throw HttpRefusal.badRequest("the total is too large for 64 bits: ask for a shorter range");
            }
            tree.add(nodes[node], weight);
        }
    }

    private static void write(long number, OutputStream out) throws IOException {
        long rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }

    private static long read(ByteBuffer in) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}
