package dev.winnow.cull;

import dev.winnow.cull.report.Counts;
import java.util.ArrayList;
import java.util.List;

/** What a cull did. The counts are of the inputs' members only, and are the same as the report's. */
public final class CullResult {
    private final Analysis analysis;
    private final String listings;
    private final List<String> outputWarnings;

    CullResult(Analysis analysis, String listings, List<String> outputWarnings) {
        this.listings = listings;
        this.analysis = analysis;
        this.outputWarnings = outputWarnings;
    }

    public Counts classes() {
        return Counts.classes(analysis.reachability());
    }

    public Counts methods() {
        return Counts.methods(analysis.reachability());
    }

    public Counts fields() {
        return Counts.fields(analysis.reachability());
    }

    /** What the user should know, such as missing classes or a dropped signature. A warning may have several lines. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(analysis.warnings());
        warnings.addAll(outputWarnings);
        return warnings;
    }

    /** What the rules ask to be printed: listings that name no file, and the answers to {@code -whyareyoukeeping}. */
    public String listings() {
        return listings;
    }

    /** Everything that was found: the class graph, and each kept item with its reason. */
    public Analysis analysis() {
        return analysis;
    }
}
