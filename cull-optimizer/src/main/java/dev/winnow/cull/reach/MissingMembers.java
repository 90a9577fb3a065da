package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Item;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields and methods that live code names in a class that does not have them. */
final class MissingMembers {
    final Map<String, Set<Item>> users = new TreeMap<>();

    private final ClassGraph graph;

    MissingMembers(ClassGraph graph) {
        this.graph = graph;
    }

    /** Takes an instruction whose reference does not resolve in the named class, which is null if it is missing. */
    void note(Body body, int pc, @Nullable ClassState named) {
        ClassData data = body.code().data();
        int poolIndex = body.code().u2(pc + 1);
        String descriptor = data.referenceDescriptor(poolIndex);
        if (named != null
                && (Descriptors.isOfMethod(descriptor) || Descriptors.isOfField(descriptor))
                && isKnownWhole(named.info)
                && !mayComeWithNewerJava(named.info, data)) {
            String name = Descriptors.fullName(named.info, data.referenceName(poolIndex), descriptor);
            users.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(body.method.info);
        }
    }

    /** In place of an input's class, such as an old copy of an XML API, the JVM may load the JDK's. */
    private boolean isKnownWhole(ClassInfo named) {
        return !named.hasMissingSupertype()
                && (graph.isClosedWorld()
                        || named.supertypes().stream()
                                .noneMatch(type -> type.isInput() && graph.findOutsideInputs(type.name()) != null));
    }

    /** Code for a later Java, as in a multi-release jar, never runs on the JDK that winnow sees. */
    private static boolean mayComeWithNewerJava(ClassInfo named, ClassData user) {
        boolean isNewer = false;
        boolean extendsLibrary = false;
        for (ClassInfo supertype : named.supertypes()) {
            if (supertype.name().equals(ClassGraph.OBJECT)) {
                isNewer = user.majorVersion() > supertype.data().majorVersion();
            } else {
                extendsLibrary |= supertype.isOpaque();
            }
        }
        return isNewer && extendsLibrary;
    }
}
