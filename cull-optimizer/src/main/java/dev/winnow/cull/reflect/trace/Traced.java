package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassGraph;
import org.jspecify.annotations.Nullable;

/**
 * Something that an operand can be.
 *
 * @param text a {@link NamePattern} for {@link Form#TEXT}, and otherwise an internal class name or nothing
 */
public record Traced(Form form, String text) {
    public static final Traced UNKNOWN = new Traced(Form.UNKNOWN, "");

    public enum Form {
        /** A string, or a package by its name. */
        TEXT,
        /** One class. */
        CLASS,
        /** The class of some instance of a type. */
        CLASS_OF_INSTANCE,
        /** An object of exactly one class. */
        NEW_INSTANCE,
        /** An object of a type or of its subtypes. */
        INSTANCE,
        UNKNOWN
    }

    static Traced text(String pattern) {
        return new Traced(Form.TEXT, pattern);
    }

    static Traced ofClass(String internalName) {
        return new Traced(Form.CLASS, internalName);
    }

    /** The strings that this can stand for. */
    public String pattern() {
        return form == Form.TEXT ? text : NamePattern.ANY;
    }

    /** What {@code getClass} gives. */
    Traced itsClass() {
        return switch (form) {
            case TEXT -> ofClass("java/lang/String");
            case CLASS, CLASS_OF_INSTANCE -> ofClass("java/lang/Class");
            case NEW_INSTANCE -> ofClass(text);
            case INSTANCE -> text.equals(ClassGraph.OBJECT) ? UNKNOWN : new Traced(Form.CLASS_OF_INSTANCE, text);
            case UNKNOWN -> UNKNOWN;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traced value && form == value.form && text.equals(value.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode() * 31 + form.ordinal();
    }
}
