package dev.winnow.symbols;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the uses of macros in one file come to.
 *
 * @param mentions those that are written, and those that are pasted
 */
record FileExpansion(Mentions mentions, BitSet pasted, List<UnexpandedUse> unexpanded) {
    record UnexpandedUse(int line, int[] tokens) {}

    static FileExpansion of(ScannedFile file, Definitions definitions, MacroExpander expander, IdentifierTable table)
            throws IOException {
        if (!definitions.leadsToPasting(file.mentions())) {
            return new FileExpansion(file.mentions(), new BitSet(), List.of());
        }
        byte[] text = file.source().read(new byte[0]);
        Collector collector = new Collector(text, expander);
        MacroUses.find(text, file.source().size(), table, definitions, collector);
        return new FileExpansion(
                file.mentions().with(collector.names, collector.lines), collector.seenNames, collector.unexpanded);
    }

    private static final class Collector implements MacroUses.Listener {
        /** Remembering a use saves expanding its repeats. To remember all would take several times the file's size. */
        private static final int REMEMBERED_USES = 1 << 16;

        final IntList names = new IntList();
        final IntList lines = new IntList();
        final List<UnexpandedUse> unexpanded = new ArrayList<>();

        private final byte[] text;
        private final MacroExpander expander;
        private final Set<IntBuffer> recentUses = new HashSet<>();
        private final BitSet seenNames = new BitSet();
        private int lastOffset;
        private int lastLine = 1;

        Collector(byte[] text, MacroExpander expander) {
            this.text = text;
            this.expander = expander;
        }

        @Override
        public void plainUse(int offset, int[] tokens) {
            if (recentUses.size() == REMEMBERED_USES) {
                recentUses.clear();
            }
            if (!recentUses.add(IntBuffer.wrap(tokens))) {
                return;
            }
            try {
                for (int name : expander.pastedBy(tokens)) {
                    if (!seenNames.get(name)) {
                        seenNames.set(name);
                        names.add(name);
                        lines.add(lineAt(offset));
                    }
                }
            } catch (Allowance.Exceeded e) {
                irregularUse(offset, tokens);
            }
        }

        @Override
        public void irregularUse(int offset, int[] tokens) {
            unexpanded.add(new UnexpandedUse(lineAt(offset), tokens));
        }

        /** A use comes after those in the comments inside it, so offsets can go back a little. */
        private int lineAt(int offset) {
            lastLine +=
                    SourceText.countLines(text, lastOffset, offset) - SourceText.countLines(text, offset, lastOffset);
            lastOffset = offset;
            return lastLine;
        }
    }
}
