package dev.winnow.cull.graph;

import java.util.List;

/**
 * One annotation, with what its values name at any depth.
 *
 * @param type an internal name; for an element's default value, one that no class has
 * @param visible whether reflection sees it
 * @param classes the class values, and the types of the enum values and nested annotations
 */
public record Annotation(String type, Place place, boolean visible, List<String> classes, List<String> strings) {
    public enum Place {
        DECLARATION,
        PARAMETER,
        TYPE_USE,
        DEFAULT_VALUE
    }
}
