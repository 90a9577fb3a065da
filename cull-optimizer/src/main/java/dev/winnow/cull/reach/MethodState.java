package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.List;
import java.util.Map;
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

    /** The first mark of a virtual call that resolves to this method. */
    @Nullable
    Mark called;

    /** Those calls, by the class that they name. */
    @Nullable
    Map<ClassInfo, VirtualCall> calls;

    private @Nullable String signature;

    boolean usedUnseen;

    List<Body> bodies = List.of();

    MethodState(MethodInfo info, ClassState owner, Value[] parameters, Value result) {
        this.info = info;
        this.owner = owner;
        this.parameters = parameters;
        this.result = result;
    }

    /** Equal for methods whose calls select the same method in any class. */
    Object selector() {
        if (info.isPrivate() || info.isPackagePrivate()) {
            return this;
        }
        if (signature == null) {
            signature = info.name() + '.' + info.descriptor();
        }
        return signature;
    }
}
