package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a program's look-ups may ask about, whether or not the members that they find are used. A program that is compiled
 * ahead of time has to answer just these. Only the marker's listeners add to them.
 */
public final class Questions {
    public enum About {
        FIELDS,
        METHODS,
        CONSTRUCTORS;

        public static About of(Member member) {
            return member instanceof MethodInfo method ? method.isConstructor() ? CONSTRUCTORS : METHODS : FIELDS;
        }
    }

    /** Stands for every name. No member has it. */
    private static final String ALL = ";";

    /** The key null stands for every class. */
    private final Map<About, Map<@Nullable ClassInfo, Set<String>>> names = new EnumMap<>(About.class);

    /**
     * @param type the class that would declare the member; null for any
     * @param name null for any, as when the members are listed
     */
    public void add(@Nullable ClassInfo type, About about, @Nullable String name) {
        names.computeIfAbsent(about, absent -> new HashMap<>())
                .computeIfAbsent(type, absent -> new TreeSet<>())
                .add(name == null ? ALL : name);
    }

    public boolean coverAll(ClassInfo type, About about) {
        return names(type, about).contains(ALL) || names(null, about).contains(ALL);
    }

    public boolean cover(Member member) {
        About about = About.of(member);
        return coverAll(member.owner(), about)
                || names(member.owner(), about).contains(member.name())
                || names(null, about).contains(member.name());
    }

    /** The sorted names that are asked of the class; for null, those that are asked of every class. */
    public Set<String> names(@Nullable ClassInfo type, About about) {
        Map<@Nullable ClassInfo, Set<String>> byClass = names.get(about);
        return Collections.unmodifiableSet(byClass == null ? Set.of() : byClass.getOrDefault(type, Set.of()));
    }
}
