package dev.winnow.translate.c;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A name in generated C. There is one object for each, so they are compared by identity. */
public final class Symbol {
    private final byte[] name;
    private final byte[] declaration;
    private final Object subject;
    private final int hash;

    /** @param declaration the line that a file needs before it uses the name */
    Symbol(String name, String declaration, Object subject) {
        this.name = name.getBytes(StandardCharsets.UTF_8);
        this.declaration = declaration.getBytes(StandardCharsets.UTF_8);
        this.subject = subject;
        this.hash = name.hashCode();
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
