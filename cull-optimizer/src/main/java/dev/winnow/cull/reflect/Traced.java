package dev.winnow.cull.reflect;

import org.jspecify.annotations.Nullable;

/**
 * What an operand can be.
 *
 * @param text a {@link NamePattern} for {@link Kind#TEXT}, and otherwise an internal class name or nothing
 */
record Traced(Kind kind, String text) {
    static final Traced UNKNOWN = new Traced(Kind.UNKNOWN, "");
    static final Traced NAMED_CLASS = new Traced(Kind.NAMED_CLASS, "");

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

    static Traced text(String pattern) {
        return new Traced(Kind.TEXT, pattern);
    }

    static Traced ofClass(String internalName) {
        return new Traced(Kind.CLASS, internalName);
    }

    /** The strings that this value can stand for. */
    String pattern() {
        return kind == Kind.TEXT ? text : NamePattern.ANY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traced value && kind == value.kind && text.equals(value.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode() * 31 + kind.ordinal();
    }
}
