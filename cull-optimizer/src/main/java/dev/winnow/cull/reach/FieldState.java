package dev.winnow.cull.reach;

import dev.winnow.cull.graph.FieldInfo;
import org.jspecify.annotations.Nullable;

/** What one run knows about a field. */
final class FieldState {
    final FieldInfo info;
    final ClassState owner;
    final Value value;

    @Nullable
    Mark kept;

    boolean read;
    boolean written;
    boolean usedUnseen;

    /** What a rule says that every read gives. */
    @Nullable
    Integer assumed;

    FieldState(FieldInfo info, ClassState owner, Value value) {
        this.info = info;
        this.owner = owner;
        this.value = value;
    }
}
