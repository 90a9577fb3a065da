package dev.winnow.translate.c;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A name in generated C. There is one object for each, so they are compared by identity. */
public final class Symbol {
    private final @Nullable String type;
    private final byte[] name;
    private final byte[] declaration;
    private final Object subject;
    private final int hash;

    /** @param declaration the line that a file needs before it uses the name */
    Symbol(String name, String declaration, Object subject) {
        this(null, name, declaration, subject);
    }

    private Symbol(@Nullable String type, String name, String declaration, Object subject) {
        this.type = type;
        this.name = name.getBytes(StandardCharsets.UTF_8);
        this.declaration = declaration.getBytes(StandardCharsets.UTF_8);
        this.subject = subject;
        this.hash = name.hashCode();
    }

    /** One that a file declares in a list with all others of its type. */
    static Symbol ofType(String type, String name, Object subject) {
        return new Symbol(type.intern(), name, "", subject);
    }

    /** Null if it has a declaration of its own. */
    @Nullable
    String type() {
        return type;
    }

    public String name() {
        return new String(name, StandardCharsets.UTF_8);
    }

    byte[] encodedName() {
        return name;
    }

    byte[] declaration() {
        return declaration;
    }

    /** What has to be defined for it: a routine, a type, a field, a virtual call, an image or the text of a literal. */
    public Object subject() {
        return subject;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
