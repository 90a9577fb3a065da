package dev.winnow.cull;

import dev.winnow.cull.explain.Why;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.CulledOutput;
import dev.winnow.cull.output.CulledOutput.Written;
import dev.winnow.cull.output.Destination;
import dev.winnow.cull.output.OutputFile;
import dev.winnow.cull.rules.JarFlow;
import dev.winnow.cull.rules.RuleMatches;
import dev.winnow.cull.rules.RuleReports;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps of a cull that follow the analysis. */
public final class Outputs {
    private Outputs() {}

    /** Writes the rules' listings that name a file. Returns the others, and the answers to {@code -whyareyoukeeping}. */
    public static String writeListings(Analysis analysis) {
        RuleMatches matches = analysis.ruleMatches();
        if (matches == null) {
            return "";
        }
        StringBuilder printed = new StringBuilder();
        for (RuleReports.Printout listing : RuleReports.listings(matches, analysis.reachability())) {
            Path file = listing.file();
            if (file == null) {
                printed.append(listing.text());
            } else {
                Destination.checkApart(file, analysis.sources());
                OutputFile.write(file, listing.text().getBytes(StandardCharsets.UTF_8));
            }
        }
        Why why = new Why(analysis);
        RuleReports.askedAbout(matches)
                .forEach(item -> printed.append(why.explain(item)).append('\n'));
        return printed.toString();
    }

    /** @throws DiscardCheckException if the output would have something that a {@code -checkdiscard} matches */
    public static void checkDiscards(Analysis analysis) {
        RuleMatches matches = analysis.ruleMatches();
        Map<String, Item> survivors =
                matches == null ? Map.of() : RuleReports.undiscarded(matches, analysis.reachability());
        if (!survivors.isEmpty()) {
            Why why = new Why(analysis);
            StringBuilder message = new StringBuilder("Discard checks failed.\n");
            survivors.forEach((name, item) ->
                    message.append("Item " + name + " was not discarded.\n").append(why.explain(item)));
            throw new DiscardCheckException(message.toString());
        }
    }

    /** Writes the whole culled program to one jar or folder. */
    public static Written write(Analysis analysis, Path out) {
        return new CulledOutput(analysis.reachability(), analysis.mainClass(), analysis.inputs()).write(out);
    }

    /** Writes each {@code -outjars} of the rules, with the files that go there. */
    public static Written writeOutjars(Analysis analysis) {
        JarFlow flow = analysis.jarFlow();
        flow.outputs().forEach(out -> Destination.checkApart(out, analysis.sources()));
        List<String> warnings = new ArrayList<>();
        Map<Path, Long> before = new HashMap<>();
        long after = 0;
        for (Path out : flow.outputs()) {
            Inputs inputs = analysis.inputs().only((input, name) -> out.equals(flow.outputOf(input, name)));
            if (inputs.paths().isEmpty()) {
                throw new BadInputException(
                        "-outjars " + out + " would be empty: no file of the -injars before it passes");
            }
            Written written = new CulledOutput(analysis.reachability(), analysis.mainClass(), inputs).write(out);
            warnings.addAll(written.warnings());
            before.putAll(written.bytesOfInputs());
            after += written.bytes();
        }
        return new Written(before, after, warnings);
    }
}
