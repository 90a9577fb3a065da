package dev.winnow.cull.rules;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.DiscardCheckException;
import dev.winnow.cull.explain.Why;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.output.Destination;
import dev.winnow.cull.output.OutputFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeMap;

/** Carries out the options that ask about a finished analysis: the listings, the questions and the checks. */
public final class RuleReports {
    private RuleReports() {}

    /** Writes the listings that name a file. Returns the others, and the answers to {@code -whyareyoukeeping}. */
    public static String write(Analysis analysis) {
        RuleMatches matches = analysis.ruleMatches();
        if (matches == null) {
            return "";
        }
        StringBuilder printed = new StringBuilder();
        for (KeepRules.Print print : matches.rules().prints) {
            String text =
                    switch (print.option()) {
                        case "-printusage" -> Listings.usage(analysis.reachability());
                        case "-printseeds" -> Listings.seeds(matches, analysis.reachability());
                        default -> Listings.configuration(matches.rules());
                    };
            Path file = print.file();
            if (file == null) {
                printed.append(text);
            } else {
                Destination.checkApart(file, analysis);
                OutputFile.write(file, text.getBytes(StandardCharsets.UTF_8));
            }
        }
        Set<Item> asked = items(matches, Rule.Kind.EXPLAIN);
        if (!asked.isEmpty()) {
            Why why = new Why(analysis);
            for (Item item : asked) {
                printed.append(why.explain(item)).append('\n');
            }
        }
        return printed.toString();
    }

    /** @throws DiscardCheckException if the output would have something that a {@code -checkdiscard} matches */
    public static void checkDiscards(Analysis analysis) {
        RuleMatches matches = analysis.ruleMatches();
        TreeMap<String, Item> survivors = new TreeMap<>();
        for (Item item : matches == null ? Set.<Item>of() : items(matches, Rule.Kind.CHECK_DISCARD)) {
            if (Listings.survives(item, analysis.reachability())) {
                String name = item instanceof Member member
                        ? Listings.declaration(member, item.owner() + ".")
                        : item.toString();
                survivors.put(name, analysis.reachability().isKept(item) ? item : item.owner());
            }
        }
        if (!survivors.isEmpty()) {
            Why why = new Why(analysis);
            StringBuilder message = new StringBuilder("Discard checks failed.\n");
            survivors.forEach((name, item) ->
                    message.append("Item " + name + " was not discarded.\n").append(why.explain(item)));
            throw new DiscardCheckException(message.toString());
        }
    }

    private static Set<Item> items(RuleMatches matches, Rule.Kind kind) {
        Set<Item> items = new LinkedHashSet<>();
        for (RuleMatches.Matched matched : matches.all()) {
            if (matched.rule().kind() == kind) {
                for (Match match : matched.matches()) {
                    items.addAll(match.items());
                }
            }
        }
        return items;
    }
}
