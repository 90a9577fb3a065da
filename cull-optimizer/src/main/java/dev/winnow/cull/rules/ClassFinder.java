package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks up the classes that one filter can match. A library's class is found only where the filter spells out its name,
 * or, in the class library that is translated to C, the start of it: {@code class *} means the inputs.
 */
final class ClassFinder {
    private final ClassGraph graph;
    private final List<String> sortedNames;

    ClassFinder(ClassGraph graph) {
        this.graph = graph;
        sortedNames = graph.programClassNames();
    }

    Set<ClassInfo> candidates(NameFilter filter, Captures captures) {
        Set<ClassInfo> found = new LinkedHashSet<>();
        if (filter.passesByDefault()) {
            found.addAll(graph.inputClasses());
        }
        for (Glob glob : filter.admitting()) {
            String prefix = glob.prefix(captures);
            if (glob.hasWildcard() && prefix.isEmpty()) {
                found.addAll(graph.inputClasses());
            } else {
                for (String name : glob.hasWildcard() ? namesStartingWith(prefix) : List.of(prefix)) {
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
        boolean listsLibrary = sortedNames.size() > graph.inputClasses().size();
        for (Glob glob : filter.admitting()) {
            if (glob.isLiteral() || listsLibrary && !glob.prefix().isEmpty()) {
                for (String name : glob.isLiteral() ? List.of(glob.prefix()) : namesStartingWith(glob.prefix())) {
                    ClassInfo type = graph.find(name);
                    if (type != null && type.origin() == ClassInfo.Origin.LIBRARY) {
                        found.add(type);
                    }
                }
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
