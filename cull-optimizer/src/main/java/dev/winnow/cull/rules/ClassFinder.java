package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up the classes that one specification can match. A library's is found only where the filter spells out its name. */
final class ClassFinder {
    private final ClassGraph graph;
    private final List<String> sortedNames;
    private @Nullable Map<String, List<ClassInfo>> subtypes;

    ClassFinder(ClassGraph graph) {
        this.graph = graph;
        sortedNames = graph.inputClasses().stream().map(ClassInfo::name).toList();
    }

    /** An {@code -if} asks for {@code * extends <1>} once for each live class, so that is not answered by a search. */
    Set<ClassInfo> candidates(ClassSpec spec, Captures captures) {
        NameFilter supertypes = spec.supertypeNames();
        if (supertypes == null || !isKnown(supertypes, captures) || !isAnyInput(spec.names(), captures)) {
            return candidates(spec.names(), captures);
        }
        Set<ClassInfo> found = new LinkedHashSet<>();
        for (Glob supertype : supertypes.admitting()) {
            found.addAll(subtypes().getOrDefault(supertype.prefix(captures), List.of()));
        }
        return found;
    }

    private static boolean isKnown(NameFilter filter, Captures captures) {
        for (Glob glob : filter.admitting()) {
            if (!glob.isKnown(captures)) {
                return false;
            }
        }
        return !filter.passesByDefault();
    }

    /** Whether the filter's candidates are all the inputs, and nothing else. */
    private static boolean isAnyInput(NameFilter filter, Captures captures) {
        for (Glob glob : filter.admitting()) {
            if (glob.isKnown(captures) || !glob.prefix(captures).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private synchronized Map<String, List<ClassInfo>> subtypes() {
        if (subtypes == null) {
            subtypes = new HashMap<>();
            for (ClassInfo type : graph.inputClasses()) {
                for (ClassInfo supertype : type.supertypes()) {
                    Groups.add(subtypes, supertype.name(), type);
                    for (String missing : supertype.missingSupertypes()) {
                        Groups.add(subtypes, missing, type);
                    }
                }
            }
        }
        return subtypes;
    }

    private Set<ClassInfo> candidates(NameFilter filter, Captures captures) {
        Set<ClassInfo> found = new LinkedHashSet<>();
        if (filter.passesByDefault()) {
            found.addAll(graph.inputClasses());
        }
        for (Glob glob : filter.admitting()) {
            String prefix = glob.prefix(captures);
            if (!glob.isKnown(captures) && prefix.isEmpty()) {
                found.addAll(graph.inputClasses());
            } else {
                for (String name : glob.isKnown(captures) ? List.of(prefix) : namesStartingWith(prefix)) {
                    ClassInfo type = graph.find(name);
                    if (type != null) {
                        found.add(type);
                    }
                }
            }
        }
        return found;
    }

    /** The candidates that are not among the inputs. */
    List<ClassInfo> libraryCandidates(NameFilter filter) {
        List<ClassInfo> found = new ArrayList<>(0);
        for (Glob glob : filter.admitting()) {
            ClassInfo type = glob.isLiteral() ? graph.find(glob.prefix()) : null;
            if (type != null && type.origin() != ClassInfo.Origin.INPUT) {
                found.add(type);
            }
        }
        return found;
    }

    private List<String> namesStartingWith(String prefix) {
        return sortedNames.subList(position(prefix), position(prefix + Character.MAX_VALUE));
    }

    private int position(String name) {
        int index = Collections.binarySearch(sortedNames, name);
        return index < 0 ? -index - 1 : index;
    }
}
