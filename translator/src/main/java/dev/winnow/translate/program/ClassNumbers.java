package dev.winnow.translate.program;

import static dev.winnow.runtime.Contract.ARRAY_IDS;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that make type tests take constant time. Classes are numbered in preorder, so that a class's subclasses
 * follow it; each interface has a bit. Only the class objects hold these numbers: code reads them from there.
 */
final class ClassNumbers {
    private static final int REFERENCE_ARRAY_IDS = ARRAY_IDS + 101;
    private static final int MAX_INTERFACES = 0x10000;

    /** In the order of their ids, which native code knows. */
    private static final String PRIMITIVES = "ZCFDBSIJ";

    private static final int MAX_DISTINCT_PRIMITIVE_DIMENSIONS = 12;

    private final World world;
    private final Map<JavaType, Integer> ids = new HashMap<>();
    private final Map<JavaType, Integer> subclassCounts = new HashMap<>();
    private final Map<JavaType, Integer> interfaceIndexes = new HashMap<>();

    /** The types are sorted, and include the supertypes of each. */
    ClassNumbers(World world, Collection<JavaType> types) {
        this.world = world;
        Map<JavaType, List<JavaType>> subclasses = new HashMap<>();
        List<JavaType> interfaces = new ArrayList<>();
        int nextArray = REFERENCE_ARRAY_IDS;
        for (JavaType type : types) {
            if (type.isArray()) {
                ids.put(type, type.element() == null ? primitiveArrayId(type) : nextArray++);
            } else if (type.isInterface()) {
                interfaceIndexes.put(type, interfaces.size());
                interfaces.add(type);
            } else if (!type.isObject()) {
                subclasses
                        .computeIfAbsent(superclass(type), key -> new ArrayList<>())
                        .add(type);
            }
        }
        if (interfaces.size() > MAX_INTERFACES || types.size() >= ARRAY_IDS) {
            throw new BadInputException("the program keeps " + types.size() + " classes, " + interfaces.size()
                    + " of them interfaces; the limits are " + ARRAY_IDS + " and " + MAX_INTERFACES);
        }
        int next = numberClasses(subclasses);
        for (JavaType type : interfaces) {
            ids.put(type, next++);
        }
    }

    private static int primitiveArrayId(JavaType type) {
        int depth = Math.min(type.dimensions(), MAX_DISTINCT_PRIMITIVE_DIMENSIONS) - 1;
        return ARRAY_IDS
                + 1
                + depth * PRIMITIVES.length()
                + PRIMITIVES.indexOf(type.name().charAt(type.dimensions()));
    }

    /** Object stands in for a superclass that is missing. */
    JavaType superclass(JavaType type) {
        ClassInfo superclass = type.isArray() ? null : type.info().superclass();
        return superclass == null ? world.object() : world.type(superclass);
    }

    private int numberClasses(Map<JavaType, List<JavaType>> subclasses) {
        List<JavaType> preorder = new ArrayList<>();
        List<JavaType> unvisited = new ArrayList<>(List.of(world.object()));
        while (!unvisited.isEmpty()) {
            JavaType type = unvisited.remove(unvisited.size() - 1);
            preorder.add(type);
            ids.put(type, preorder.size());
            unvisited.addAll(subclasses.getOrDefault(type, List.of()));
        }
        for (int i = preorder.size() - 1; i > 0; i--) {
            JavaType superclass = superclass(preorder.get(i));
            subclassCounts.put(superclass, subclassCount(superclass) + subclassCount(preorder.get(i)) + 1);
        }
        return preorder.size() + 1;
    }

    Map<JavaType, Integer> ids() {
        return ids;
    }

    int subclassCount(JavaType type) {
        return subclassCounts.getOrDefault(type, 0);
    }

    /** The length of a row. It is rounded up, so that one more interface seldom changes it. */
    int interfaceBytes() {
        return interfaceIndexes.size() / 64 * 8 + 8;
    }

    int interfaceIndex(JavaType type) {
        return interfaceIndexes.getOrDefault(type, 0);
    }

    /** The indexes of the interfaces that the type is a subtype of. */
    BitSet interfacesOf(JavaType type) {
        BitSet row = new BitSet();
        if (type.isArray()) {
            set(row, world.find(World.CLONEABLE));
            set(row, world.find(World.SERIALIZABLE));
        } else {
            for (ClassInfo supertype : type.info().supertypes()) {
                set(row, supertype.isInterface() ? world.type(supertype) : null);
            }
        }
        return row;
    }

    private void set(BitSet row, @Nullable JavaType type) {
        Integer index = interfaceIndexes.get(type);
        if (index != null) {
            row.set(index);
        }
    }
}
