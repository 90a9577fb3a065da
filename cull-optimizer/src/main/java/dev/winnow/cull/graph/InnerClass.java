package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of a class file's {@code InnerClasses} attribute (JVMS 4.7.6). Names are decoded only when asked for. */
public final class InnerClass {
    private final ClassData data;
    private final int offset;

    private InnerClass(ClassData data, int offset) {
        this.data = data;
        this.offset = offset;
    }

    public static List<InnerClass> listedIn(ClassData data) {
        int table = data.attributes().find("InnerClasses");
        List<InnerClass> entries = new ArrayList<>();
        for (int i = 0; i < data.count(table); i++) {
            entries.add(new InnerClass(data, table + 2 + 8 * i));
        }
        return entries;
    }

    public String name() {
        return data.className(data.u2(offset));
    }

    /** Null for a local or anonymous class. */
    public @Nullable String outerName() {
        return data.u2(offset + 2) == 0 ? null : data.className(data.u2(offset + 2));
    }

    /** Empty for an anonymous class. */
    public String simpleName() {
        return data.u2(offset + 4) == 0 ? "" : data.utf8At(offset + 4);
    }

    public int access() {
        return data.u2(offset + 6);
    }
}
