package dev.winnow.symbols;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds to each file's mentions the names that its uses of macros paste together. A definition in any file applies in
 * every file. Only the files that name a macro which can lead to pasting are read again.
 */
final class PastedNames {
    private final IdentifierTable table;
    private final Map<Integer, Set<Macro>> definitions = new HashMap<>();
    private final BitSet defined = new BitSet();
    /** For each identifier, whether it names a macro that pastes, or one whose body names such a macro. */
    private final boolean[] leadsToPasting;

    private final Allowance allowance = new Allowance();

    private PastedNames(List<Macro> macros, IdentifierTable table) {
        this.table = table;
        this.leadsToPasting = new boolean[table.size()];
        for (Macro macro : macros) {
            Set<Macro> known = definitions.get(macro.name());
            if (known == null) {
                known = new LinkedHashSet<>();
                definitions.put(macro.name(), known);
            }
            known.add(macro);
            defined.set(macro.name());
        }
        Map<Integer, List<Macro>> users = new HashMap<>();
        List<Macro> pending = new ArrayList<>();
        for (Macro macro : macros) {
            addAsUser(macro, users);
            if (macro.pastes()) {
                pending.add(macro);
            }
        }
        while (!pending.isEmpty()) {
            int name = pending.remove(pending.size() - 1).name();
            if (!leadsToPasting[name]) {
                leadsToPasting[name] = true;
                pending.addAll(users.getOrDefault(name, List.of()));
            }
        }
    }

    private void addAsUser(Macro macro, Map<Integer, List<Macro>> users) {
        for (int token : macro.body()) {
            if (Macro.isIdentifier(token) && defined.get(token)) {
                List<Macro> known = users.get(token);
                if (known == null) {
                    known = new ArrayList<>();
                    users.put(token, known);
                }
                known.add(macro);
            }
        }
    }

    static List<ScannedFile> addTo(List<ScannedFile> files, IdentifierTable table) throws IOException {
        List<Macro> macros = new ArrayList<>();
        Set<Mentions> contents = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ScannedFile file : files) {
            if (contents.add(file.mentions())) {
                macros.addAll(file.macros());
            }
        }
        for (Macro macro : macros) {
            if (macro.pastes()) {
                return new PastedNames(macros, table).complete(files);
            }
        }
        return files;
    }

    private List<ScannedFile> complete(List<ScannedFile> files) throws IOException {
        Map<Mentions, Mentions> completed = new IdentityHashMap<>();
        List<ScannedFile> result = new ArrayList<>();
        for (ScannedFile file : files) {
            Mentions mentions = completed.get(file.mentions());
            if (mentions == null) {
                mentions = file.mentions();
                if (mentions.firstOf(leadsToPasting) >= 0) {
                    mentions = mentions.merge(pastedIn(file.source()));
                }
                completed.put(file.mentions(), mentions);
            }
            result.add(new ScannedFile(file.source(), mentions, List.of()));
        }
        return result;
    }

    private Mentions pastedIn(Source source) throws IOException {
        byte[] text = source.read(new byte[0]);
        MacroLexer lexer = new MacroLexer(text, source.size(), table);
        MacroExpander expander = new MacroExpander(definitions, table, allowance);
        Set<IntBuffer> expandedUses = new HashSet<>();
        BitSet seen = new BitSet();
        IntList identifiers = new IntList();
        IntList lines = new IntList();
        int line = 1;
        int counted = 0;
        for (int start = nextUse(text, 0, source.size(), lexer);
                start < source.size();
                start = nextUse(text, SourceText.endOfIdentifier(text, start), source.size(), lexer)) {
            int[] use = lexer.useAt(start, allowance.nextUse());
            allowance.spend((lexer.position() - start) / 4);
            if (canPaste(use) && expandedUses.add(IntBuffer.wrap(use))) {
                line += SourceText.countLines(text, counted, start);
                counted = start;
                for (int identifier : expander.pastedBy(use)) {
                    if (!seen.get(identifier)) {
                        seen.set(identifier);
                        identifiers.add(identifier);
                        lines.add(line);
                    }
                }
            }
        }
        return new Mentions(identifiers, lines);
    }

    /** Returns the offset of the next macro name outside a definition, or at least the size if there is none. */
    private int nextUse(byte[] text, int from, int size, MacroLexer lexer) {
        int position = from;
        while (position < size) {
            if (SourceText.isIdentifierByte(text[position])) {
                int end = SourceText.endOfIdentifier(text, position);
                if (defined.get(SourceText.intern(text, position, end, table))) {
                    break;
                }
                position = end;
            } else if (text[position] == '#' && lexer.definitionAt(position) != null) {
                position = lexer.position();
            } else {
                position++;
            }
        }
        return position;
    }

    /** Any macro may call one that is passed to it, so it is enough that the arguments lead to pasting. */
    private boolean canPaste(int[] use) {
        for (int token : use) {
            if (Macro.isIdentifier(token) && token < leadsToPasting.length && leadsToPasting[token]) {
                return true;
            }
        }
        return false;
    }
}
