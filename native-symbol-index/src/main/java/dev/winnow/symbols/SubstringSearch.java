package dev.winnow.symbols;

/** Finds texts inside a ranked list of identifiers. A state stands for a text that some identifier contains. */
interface SubstringSearch {
    /** The state of the empty text. */
    int START = 0;

    /** Returns the state of the longer text, or {@link NativeIndex#NONE}. */
    int step(int state, CharSequence more);

    /** Returns the lowest rank among the identifiers that contain the state's text. */
    int firstContaining(int state);

    /** Returns an automaton, or a search of bounded memory if the identifiers are longer than the limit in all. */
    static SubstringSearch over(IdentifierTable table, int[] ranked, int automatonBytes) {
        long bytes = 0;
        for (int identifier : ranked) {
            bytes += table.length(identifier);
        }
        return bytes <= automatonBytes
                ? new SuffixAutomaton(table, ranked, (int) bytes)
                : new FilteredSearch(table, ranked);
    }
}
