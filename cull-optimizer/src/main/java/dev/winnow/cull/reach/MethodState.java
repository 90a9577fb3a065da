package dev.winnow.cull.reach;

import dev.winnow.cull.graph.MethodInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one run knows about a method. */
final class MethodState {
    final MethodInfo info;
    final ClassState owner;

    /** One for each local variable slot of the arguments, the receiver's first. */
    final Value[] parameters;

    final Value result;

    @Nullable
    Mark kept;

    @Nullable
    Mark live;

    /** What a rule says that every call gives. */
    @Nullable
    Integer assumed;

    /** The first of the virtual calls that resolve to this method. */
    @Nullable
    VirtualCall calls;

    List<Body> bodies = List.of();

    MethodState(MethodInfo info, ClassState owner, Value[] parameters, Value result) {
        this.info = info;
        this.owner = owner;
        this.parameters = parameters;
        this.result = result;
    }
}
