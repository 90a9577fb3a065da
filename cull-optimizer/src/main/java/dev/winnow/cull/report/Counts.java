package dev.winnow.cull.report;

/** How many of the inputs' classes, methods or fields there are, and how many of them are in the culled class files. */
public record Counts(int total, int kept) {
    public int removed() {
        return total - kept;
    }
}
