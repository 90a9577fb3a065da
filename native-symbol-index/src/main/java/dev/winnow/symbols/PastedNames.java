package dev.winnow.symbols;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that uses of macros paste together. Only the files that name a macro which can lead to pasting are read
 * again.
 *
 * @param files with the pasted names among their mentions, and without their directives
 * @param identifiers the numbers of the pasted names
 * @param spellings what the uses that could not be expanded may paste; null if there are none
 */
record PastedNames(
        List<ScannedFile> files,
        BitSet identifiers,
        @Nullable Spellings spellings) {
    static PastedNames of(List<ScannedFile> files, IdentifierTable table) throws IOException {
        List<Macro> macros = new ArrayList<>();
        Set<Mentions> contents = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ScannedFile file : files) {
            if (contents.add(file.mentions())) {
                macros.addAll(file.macros());
            }
        }
        for (Macro macro : macros) {
            if (macro.pastes()) {
                return expand(files, new Definitions(macros, table.size()), table);
            }
        }
        return new PastedNames(files, new BitSet(), null);
    }

    private static PastedNames expand(List<ScannedFile> files, Definitions definitions, IdentifierTable table)
            throws IOException {
        MacroExpander expander = new MacroExpander(definitions, table);
        Map<Mentions, FileExpansion> byContent = new IdentityHashMap<>();
        List<ScannedFile> completed = new ArrayList<>();
        BitSet pasted = new BitSet();
        List<Spellings.Use> unexpanded = new ArrayList<>();
        for (ScannedFile file : files) {
            FileExpansion expansion = byContent.get(file.mentions());
            if (expansion == null) {
                expansion = FileExpansion.of(file, definitions, expander, table);
                byContent.put(file.mentions(), expansion);
                pasted.or(expansion.pasted());
            }
            completed.add(new ScannedFile(file.source(), expansion.mentions(), List.of(), List.of()));
            for (FileExpansion.UnexpandedUse use : expansion.unexpanded()) {
                unexpanded.add(new Spellings.Use(new Location(file.source().path(), use.line()), use.tokens()));
            }
        }
        return new PastedNames(
                completed, pasted, unexpanded.isEmpty() ? null : new Spellings(unexpanded, definitions, table));
    }
}
