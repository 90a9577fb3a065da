package dev.winnow.cull.reflect;

import org.jspecify.annotations.Nullable;

/**
 * What an operand can be.
 *
 * @param text a {@link NamePattern} for {@link Kind#TEXT}, and otherwise an internal class name or nothing
 */
record Value(Kind kind, String text) {
    static final Value UNKNOWN = new Value(Kind.UNKNOWN, "");
    static final Value NAMED_CLASS = new Value(Kind.NAMED_CLASS, "");

    enum Kind {
        /** A string, or a package by its name. */
        TEXT,
        /** One class. */
        CLASS,
        /** The class of some instance of a type, or a superclass of that class. */
        CLASS_OF_INSTANCE,
        /** A class that was found by an unknown name, or a superclass of it. */
        NAMED_CLASS,
        /** An object of exactly one class. */
        NEW_INSTANCE,
        /** An object of a type or of its subtypes. */
        INSTANCE,
        UNKNOWN
    }

    static Value text(String pattern) {
        return new Value(Kind.TEXT, pattern);
    }

    static Value ofClass(String internalName) {
        return new Value(Kind.CLASS, internalName);
    }

    /** The strings that this value can stand for. */
    String pattern() {
        return kind == Kind.TEXT ? text : NamePattern.ANY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value && kind == value.kind && text.equals(value.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode() * 31 + kind.ordinal();
    }
}
