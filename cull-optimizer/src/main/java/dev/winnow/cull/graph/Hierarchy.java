package dev.winnow.cull.graph;

import dev.winnow.cull.message.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a class inherits from.
 *
 * @param direct the direct supertypes, in every release of the class
 * @param supertypes the class itself, then all that it inherits from, superclasses before the interfaces that they add
 * @param supertypeIds the same classes by {@link ClassInfo#id}, where they are too many to search
 * @param missing the direct supertypes that nothing defines
 * @param incomplete whether the class or any supertype has a missing supertype
 */
record Hierarchy(
        @Nullable ClassInfo superclass,
        List<ClassInfo> interfaces,
        List<ClassInfo> direct,
        List<ClassInfo> supertypes,
        @Nullable BitSet supertypeIds,
        List<String> missing,
        boolean incomplete) {
    /** Real classes have a few dozen. Each lists them all, and each call meets each subtype, so the work grows fast. */
    private static final int MAX_SUPERTYPES = 5000;

    private static final int MAX_SEARCHED = 32;

    boolean includes(ClassInfo type) {
        if (supertypeIds != null) {
            return supertypeIds.get(type.id());
        }
        for (int i = 0; i < supertypes.size(); i++) {
            if (supertypes.get(i) == type) {
                return true;
            }
        }
        return false;
    }

    /** Gives the class and all its supertypes their hierarchies, from the top down. The caller holds the graph's lock. */
    static void link(ClassGraph graph, ClassInfo start) {
        Deque<ClassInfo> path = new ArrayDeque<>();
        Set<ClassInfo> onPath = new HashSet<>();
        path.push(start);
        onPath.add(start);
        while (!path.isEmpty()) {
            ClassInfo current = path.element();
            Set<String> names = directSupertypeNames(current);
            ClassInfo unlinked = firstUnlinked(graph, names);
            if (unlinked == null) {
                current.setHierarchy(of(graph, current, names));
                onPath.remove(path.pop());
            } else if (onPath.add(unlinked)) {
                path.push(unlinked);
            } else {
                throw new BadInputException(current.data().location() + ": cyclic inheritance: " + current
                        + " inherits from itself, through " + unlinked);
            }
        }
    }

    private static @Nullable ClassInfo firstUnlinked(ClassGraph graph, Set<String> names) {
        for (String name : names) {
            ClassInfo supertype = graph.find(name);
            if (supertype != null && !supertype.isLinked()) {
                return supertype;
            }
        }
        return null;
    }

    private static Set<String> directSupertypeNames(ClassInfo type) {
        Set<String> names = new LinkedHashSet<>();
        for (ClassData data : type.releases()) {
            names.addAll(data.supertypeNames());
        }
        return names;
    }

    private static Hierarchy of(ClassGraph graph, ClassInfo type, Set<String> names) {
        String superName = type.superName();
        ClassInfo superclass = null;
        List<ClassInfo> interfaces = new ArrayList<>(0);
        List<ClassInfo> direct = new ArrayList<>(names.size());
        List<String> missing = new ArrayList<>(0);
        Collection<ClassInfo> supertypes = names.size() > 1 ? new LinkedHashSet<>() : new ArrayList<>();
        supertypes.add(type);
        boolean incomplete = false;
        for (String name : names) {
            ClassInfo supertype = graph.find(name);
            if (supertype == null) {
                missing.add(name);
                incomplete = true;
                continue;
            }
            direct.add(supertype);
            supertypes.addAll(supertype.supertypes());
            incomplete |= supertype.hasMissingSupertype();
            if (name.equals(superName)) {
                superclass = supertype;
            } else if (supertype.isInterface()) {
                interfaces.add(supertype);
            }
        }
        if (supertypes.size() - 1 > MAX_SUPERTYPES) {
            throw new BadInputException(type.data().location() + ": " + type + " inherits from more than "
                    + MAX_SUPERTYPES + " classes and interfaces, which is the limit");
        }
        BitSet ids = supertypes.size() > MAX_SEARCHED ? idsOf(supertypes) : null;
        return new Hierarchy(superclass, interfaces, direct, List.copyOf(supertypes), ids, missing, incomplete);
    }

    private static BitSet idsOf(Collection<ClassInfo> types) {
        BitSet ids = new BitSet();
        for (ClassInfo type : types) {
            ids.set(type.id());
        }
        return ids;
    }
}
