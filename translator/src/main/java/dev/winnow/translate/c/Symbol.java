package dev.winnow.translate.c;

/** A name in generated C. There is one object for each, so they are compared by identity. */
public final class Symbol {
    private final String name;
    private final String declaration;
    private final Object subject;

    Symbol(String name, String declaration, Object subject) {
        this.name = name;
        this.declaration = declaration;
        this.subject = subject;
    }

    public String name() {
        return name;
    }

    /** The line that a file needs before it uses the name. */
    public String declaration() {
        return declaration;
    }

    /** What has to be defined for it: a routine, a type, a field, a virtual call, an image or the text of a literal. */
    public Object subject() {
        return subject;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
