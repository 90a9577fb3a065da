package dev.winnow.symbols;

/** The identifiers of one file, each with the line of its first mention, in the order of those lines. */
final class Mentions {
    private final int[] identifiers;
    private final int[] lines;

    Mentions(IntList identifiers, IntList lines) {
        this.identifiers = identifiers.toArray();
        this.lines = lines.toArray();
    }

    int size() {
        return identifiers.length;
    }

    int identifier(int mention) {
        return identifiers[mention];
    }

    int line(int mention) {
        return lines[mention];
    }

    /** Returns the first mention of a wanted identifier, or -1. */
    int firstOf(boolean[] wanted) {
        for (int mention = 0; mention < identifiers.length; mention++) {
            if (wanted[identifiers[mention]]) {
                return mention;
            }
        }
        return -1;
    }

    /** Moves the identifiers to another table's numbers. */
    void renumber(int[] numbers) {
        for (int mention = 0; mention < identifiers.length; mention++) {
            identifiers[mention] = numbers[identifiers[mention]];
        }
    }

    /** Returns the mentions of both, still ordered by line. An identifier that both have is there twice. */
    Mentions merge(Mentions other) {
        IntList allIdentifiers = new IntList();
        IntList allLines = new IntList();
        int mine = 0;
        int theirs = 0;
        while (mine < size() || theirs < other.size()) {
            boolean takeMine = theirs == other.size() || (mine < size() && lines[mine] <= other.lines[theirs]);
            allIdentifiers.add(takeMine ? identifiers[mine] : other.identifiers[theirs]);
            allLines.add(takeMine ? lines[mine++] : other.lines[theirs++]);
        }
        return new Mentions(allIdentifiers, allLines);
    }
}
