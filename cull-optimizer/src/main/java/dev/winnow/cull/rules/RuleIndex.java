package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.rules.RuleMatches.Matched;
import dev.winnow.cull.trie.PrefixIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Picks the few rules that can match a class, by how its name starts or ends and how its supertypes' names start. */
final class RuleIndex {
    private final PrefixIndex<Matched> byName;
    private final PrefixIndex<Matched> byEnding;
    private final PrefixIndex<Matched> bySupertype;

    RuleIndex(List<Matched> rules) {
        Map<String, List<Matched>> names = new HashMap<>();
        Map<String, List<Matched>> endings = new HashMap<>();
        Map<String, List<Matched>> supertypes = new HashMap<>();
        for (Matched matched : rules) {
            ClassSpec spec = matched.rule().leadingSpec();
            NameFilter supertypeNames = spec.supertypeNames();
            List<String> own = spec.names().prefixes();
            List<String> inherited = supertypeNames == null ? List.of("") : supertypeNames.prefixes();
            if (shortest(inherited) > shortest(own)) {
                add(supertypes, inherited, matched);
            } else if (shortest(own) == 0 && shortest(spec.names().reversedSuffixes()) > 0) {
                add(endings, spec.names().reversedSuffixes(), matched);
            } else {
                add(names, own, matched);
            }
        }
        byEnding = new PrefixIndex<>(endings);
        byName = new PrefixIndex<>(names);
        bySupertype = new PrefixIndex<>(supertypes);
    }

    private static void add(Map<String, List<Matched>> index, List<String> keys, Matched matched) {
        for (String key : keys) {
            Groups.add(index, key, matched);
        }
    }

    private static int shortest(List<String> prefixes) {
        int shortest = Integer.MAX_VALUE;
        for (String prefix : prefixes) {
            shortest = Math.min(shortest, prefix.length());
        }
        return shortest;
    }

    /** Adds the candidates for the class; one that has several fitting prefixes is added as often. */
    void collect(ClassInfo type, List<Matched> candidates) {
        byName.collect(type.name(), candidates);
        if (!byEnding.isEmpty()) {
            byEnding.collect(NameFilter.reversed(type.name()), candidates);
        }
        if (bySupertype.isEmpty()) {
            return;
        }
        List<ClassInfo> supertypes = type.supertypes();
        for (int i = 0; i < supertypes.size(); i++) {
            if (i > 0) {
                bySupertype.collect(supertypes.get(i).name(), candidates);
            }
            if (type.hasMissingSupertype()) {
                for (String missing : supertypes.get(i).missingSupertypes()) {
                    bySupertype.collect(missing, candidates);
                }
            }
        }
    }
}
