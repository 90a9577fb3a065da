package dev.winnow.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The branches that can be compiled, and the macros that those define. Each depends on the other, in any order of files
 * and lines, so a branch waits until the one around it is compiled and its macro is defined.
 */
final class CompiledBranches {
    private final Set<ConditionalGroup> compiled = new HashSet<>();
    private final Set<String> defined = new HashSet<>();

    CompiledBranches(Collection<NativeText> texts) {
        Map<ConditionalGroup, List<ConditionalGroup>> inner = new HashMap<>();
        Map<ConditionalGroup, List<String>> macros = new HashMap<>();
        for (NativeText text : texts) {
            for (ConditionalGroup branch : text.branches) {
                add(inner, branch.outer(), branch);
            }
            for (NativeText.Macro macro : text.macros) {
                add(macros, macro.branch(), macro.name());
            }
        }
        Map<String, List<ConditionalGroup>> waitingFor = new HashMap<>();
        ArrayDeque<ConditionalGroup> reached = new ArrayDeque<>(List.of(ConditionalGroup.ALWAYS));
        while (!reached.isEmpty()) {
            ConditionalGroup branch = reached.removeLast();
            if (!branch.neededMacro().isEmpty() && !defined.contains(branch.neededMacro())) {
                add(waitingFor, branch.neededMacro(), branch);
            } else if (!branch.isNeverCompiled() && compiled.add(branch)) {
                reached.addAll(inner.getOrDefault(branch, List.of()));
                for (String macro : macros.getOrDefault(branch, List.of())) {
                    if (defined.add(macro)) {
                        reached.addAll(waitingFor.getOrDefault(macro, List.of()));
                    }
                }
            }
        }
    }

    boolean contains(ConditionalGroup branch) {
        return compiled.contains(branch);
    }

    boolean defines(String macro) {
        return defined.contains(macro);
    }

    private static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }
}
