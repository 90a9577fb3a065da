package dev.winnow.cull;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.rules.KeepRules;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** Words the one warning, or the refusal, about classes that live code needs and nothing defines. */
final class MissingClasses {
    private static final int LISTED = 20;

    private MissingClasses() {}

    static List<String> warnings(Reachability reachability, KeepRules rules) {
        if (reachability.missing().isEmpty()) {
            return List.of();
        }
        Map<String, Set<Item>> missing = select(reachability, rules, (name, user) -> true);
        return missing.isEmpty() ? List.of() : List.of(describe(missing));
    }

    /** A class that lacks a supertype does no harm while nothing initializes it. */
    static void refuse(Reachability reachability, KeepRules rules, BiPredicate<String, String> isExcused) {
        Map<String, Set<Item>> missing = select(
                reachability,
                rules,
                (name, user) -> !isExcused.test(name, user.owner().name())
                        && (!(user instanceof ClassInfo type) || reachability.isInitialized(type)));
        if (!missing.isEmpty()) {
            throw new BadInputException(describe(missing)
                    + "\n  add the library that has it or, if that code never runs, the rule: -dontwarn "
                    + missing.keySet().iterator().next().replace('/', '.'));
        }
    }

    private static Map<String, Set<Item>> select(
            Reachability reachability, KeepRules rules, BiPredicate<String, Item> counts) {
        Map<String, Set<Item>> missing = new TreeMap<>();
        reachability.missing().forEach((name, users) -> {
            for (Item user : users) {
                if (!rules.silences(name) && !rules.silences(user.owner().name()) && counts.test(name, user)) {
                    missing.computeIfAbsent(name, unused -> new HashSet<>()).add(user);
                }
            }
        });
        return missing;
    }

    private static String describe(Map<String, Set<Item>> missing) {
        StringBuilder warning = new StringBuilder("live code needs ")
                .append(missing.size() == 1 ? "1 class" : missing.size() + " classes")
                .append(" that no input or library has:");
        int listed = 0;
        for (Map.Entry<String, Set<Item>> entry : missing.entrySet()) {
            if (listed++ == LISTED) {
                warning.append("\n  and ").append(missing.size() - LISTED).append(" more, which the report lists");
                break;
            }
            TreeSet<String> users = new TreeSet<>();
            for (Item user : entry.getValue()) {
                users.add(user.toString());
            }
            warning.append("\n  ").append(entry.getKey().replace('/', '.'));
            warning.append(", needed by ").append(users.first());
            if (users.size() > 1) {
                warning.append(" and ").append(users.size() - 1).append(" more");
            }
        }
        return warning.toString();
    }
}
