package dev.winnow.translate.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The groups that are compiled, and the macros that those define. Each depends on the other, in any order of files and
 * lines, so a group waits until its parent is compiled and its macros are defined.
 */
final class CompiledGroups {
    private final Set<ConditionalGroup> compiled = new HashSet<>();
    private final Set<String> defined = new HashSet<>();

    /** @param least how sure it has to be that a group is compiled */
    CompiledGroups(List<NativeText> texts, Requirement.Verdict least) {
        Map<ConditionalGroup, List<ConditionalGroup>> children = new HashMap<>();
        Map<ConditionalGroup, List<String>> macros = new HashMap<>();
        for (NativeText text : texts) {
            for (ConditionalGroup group : text.groups) {
                add(children, group.parent(), group);
            }
            for (Occurrence macro : text.macros) {
                add(macros, macro.group(), macro.name());
            }
        }
        Map<String, List<ConditionalGroup>> waitingFor = new HashMap<>();
        ArrayDeque<ConditionalGroup> reached = new ArrayDeque<>(List.of(ConditionalGroup.ALWAYS));
        while (!reached.isEmpty()) {
            ConditionalGroup group = reached.removeLast();
            String missing = firstUndefined(group.requirement().macros());
            if (missing != null) {
                add(waitingFor, missing, group);
            } else if (group.requirement().verdict().compareTo(least) >= 0 && compiled.add(group)) {
                reached.addAll(children.getOrDefault(group, List.of()));
                for (String macro : macros.getOrDefault(group, List.of())) {
                    if (defined.add(macro)) {
                        reached.addAll(waitingFor.getOrDefault(macro, List.of()));
                    }
                }
            }
        }
    }

    boolean contains(ConditionalGroup group) {
        return compiled.contains(group);
    }

    boolean defines(String macro) {
        return defined.contains(macro);
    }

    private @Nullable String firstUndefined(List<String> macros) {
        for (String macro : macros) {
            if (!defined.contains(macro)) {
                return macro;
            }
        }
        return null;
    }

    private static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }
}
