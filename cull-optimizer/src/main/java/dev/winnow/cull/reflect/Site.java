package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;

/** An instruction of a live method that calls or writes a member. Sites are compared by identity. */
final class Site {
    private final Mark user;
    private final int offset;
    private final Member target;

    Site(Mark user, int offset, Member target) {
        this.user = user;
        this.offset = offset;
        this.target = target;
    }

    MethodInfo method() {
        return (MethodInfo) user.item();
    }

    /** What the call gives back, for the questions that {@link ConstantUses} answers. */
    Scope.Constant<Member> result() {
        return new Scope.Constant<>(user, offset, target);
    }

    int offset() {
        return offset;
    }

    Member target() {
        return target;
    }

    /** The reason for what this call is known to reach. */
    Reason uses() {
        return new Reason.UsedBy(user, offset);
    }

    /** The reason for what this call might reach. */
    Reason mayUse() {
        return new Reason.ImpliedBy(user, "could be reached by " + call() + " in");
    }

    /** Such as {@code Class.forName}. */
    String call() {
        String owner = target.owner().name();
        return owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.') + "." + target.name();
    }
}
