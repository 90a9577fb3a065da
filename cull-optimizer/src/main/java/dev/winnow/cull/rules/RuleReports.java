package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reachability;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Answers the options that ask about a finished analysis: the listings, the questions and the checks. */
public final class RuleReports {
    /** @param file where the listing goes; null for standard output */
    public record Printout(@Nullable Path file, String text) {}

    private RuleReports() {}

    public static List<Printout> listings(RuleMatches matches, Reachability reachability) {
        List<Printout> listings = new ArrayList<>();
        for (KeepRules.Print print : matches.rules().prints) {
            String text =
                    switch (print.option()) {
                        case "-printusage" -> Listings.usage(reachability);
                        case "-printseeds" -> Listings.seeds(matches, reachability);
                        default -> Listings.configuration(matches.rules());
                    };
            listings.add(new Printout(print.file(), text));
        }
        return listings;
    }

    /** What {@code -whyareyoukeeping} matches. */
    public static Set<Item> askedAbout(RuleMatches matches) {
        return items(matches, Rule.Kind.EXPLAIN);
    }

    /** What {@code -checkdiscard} matches and the output would have, by name, each with the item that keeps it there. */
    public static SortedMap<String, Item> undiscarded(RuleMatches matches, Reachability reachability) {
        SortedMap<String, Item> survivors = new TreeMap<>();
        for (Item item : items(matches, Rule.Kind.CHECK_DISCARD)) {
            if (Listings.survives(item, reachability)) {
                String name = item instanceof Member member
                        ? Listings.declaration(member, item.owner() + ".")
                        : item.toString();
                survivors.put(name, reachability.isKept(item) ? item : item.owner());
            }
        }
        return survivors;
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
