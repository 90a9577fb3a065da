package dev.winnow.cull;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.rules.KeepRules;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Words the one warning about classes that live code needs and nothing defines. */
final class MissingClasses {
    private static final int LISTED = 20;

    private MissingClasses() {}

    static List<String> warnings(Reachability reachability, KeepRules rules) {
        Map<String, Set<Item>> missing = new TreeMap<>();
        for (Map.Entry<String, Set<Item>> entry : reachability.missing().entrySet()) {
            for (Item user : entry.getValue()) {
                if (!rules.silences(entry.getKey())
                        && !rules.silences(user.owner().name())) {
                    missing.putIfAbsent(entry.getKey(), new HashSet<>());
                    missing.getOrDefault(entry.getKey(), Set.of()).add(user);
                }
            }
        }
        if (missing.isEmpty()) {
            return List.of();
        }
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
        return List.of(warning.toString());
    }
}
