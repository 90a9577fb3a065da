package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.Annotation.Place;
import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The annotations of classes and members, of any retention, read when a rule first asks. As in ProGuard, those of a
 * method's parameters count as the method's. Thread-safe.
 */
final class AnnotationIndex {
    private record OfClass(Map<Item, List<String>> names, List<Member> members) {}

    private final OfClass none = new OfClass(Map.of(), List.of());
    private final Map<ClassInfo, OfClass> read = new ConcurrentHashMap<>();

    /** True without a filter. */
    boolean anyMatches(Item item, @Nullable NameFilter filter, Captures captures) {
        if (filter == null) {
            return true;
        }
        OfClass annotations = of(item.owner());
        if (annotations != none) {
            for (String name : annotations.names().getOrDefault(item, List.of())) {
                if (filter.accepts(name, captures)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** False only if neither the class nor a supertype that is culled has an annotation anywhere. */
    boolean occurInOrAbove(ClassInfo type) {
        List<ClassInfo> supertypes = type.supertypes();
        for (int i = 0; i < supertypes.size(); i++) {
            if (!supertypes.get(i).isOpaque() && of(supertypes.get(i)) != none) {
                return true;
            }
        }
        return false;
    }

    List<Member> annotatedMembers(ClassInfo type) {
        return of(type).members();
    }

    private OfClass of(ClassInfo type) {
        OfClass annotations = read.get(type);
        if (annotations == null) {
            annotations = none;
            // Most classes have none, which shows in the names of the attributes.
            if (type.releases().size() > 1 || type.data().spells("Runtime")) {
                annotations = new OfClass(new HashMap<>(), new ArrayList<>());
                add(type, annotations);
                for (Member member : type.members()) {
                    add(member, annotations);
                }
            }
            read.put(type, annotations);
        }
        return annotations;
    }

    private static void add(Item item, OfClass found) {
        for (Attributes declaration : item.declarations()) {
            for (Annotation annotation : declaration.annotations()) {
                if (annotation.place() == Place.DECLARATION || annotation.place() == Place.PARAMETER) {
                    Groups.add(found.names(), item, annotation.type());
                }
            }
        }
        if (item instanceof Member member && found.names().containsKey(member)) {
            found.members().add(member);
        }
    }
}
