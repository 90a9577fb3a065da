package dev.winnow.translate.world;

import java.util.Map;
import java.util.Set;

/**
 * What the static initializers that ran during translation have left behind.
 *
 * @param initialized the classes whose own initializers those were
 * @param values the static fields that they stored to
 */
public record StartState(Set<JavaType> initialized, Map<Field, StaticValue> values) {
    public static final StartState NOTHING_RUN = new StartState(Set.of(), Map.of());

    /** What a static field holds when the program starts. */
    public StaticValue valueOf(Field field) {
        return values.getOrDefault(field, field.defaultValue());
    }
}
