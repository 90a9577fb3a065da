package dev.winnow.cull.graph;

import org.jspecify.annotations.Nullable;

/** The attribute table of a class, member or method body (JVMS 4.7). */
public record Attributes(ClassData data, int offset) {
    public static final int ABSENT = -1;

    /** The offset of the named attribute's contents, or {@link #ABSENT}. */
    public int find(String name) {
        int next = offset + 2;
        for (int left = data.u2(offset); left > 0; left--) {
            if (data.utf8At(next).equals(name)) {
                return next + 6;
            }
            next += 6 + data.s4(next + 2);
        }
        return ABSENT;
    }

    /** The value of an attribute that is one text, such as {@code Signature}. */
    public @Nullable String text(String name) {
        int contents = find(name);
        return contents == ABSENT ? null : data.utf8At(contents);
    }

    /** A method's body, unless it is abstract or native. */
    public @Nullable Code code() {
        int contents = find("Code");
        return contents == ABSENT ? null : new Code(data, contents);
    }
}
