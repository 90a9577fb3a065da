package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * An instruction with the steps that make its operands. Loads, stores and copies are seen through, and arithmetic has
 * no steps. A call's receiver is its operand 0. Steps are compared by identity.
 */
public final class Step {
    /** An argument of the method. Its {@link #number} counts the receiver as 0. */
    static final int PARAMETER = -1;

    /** Any one of its operands, where paths meet. */
    static final int JOIN = -2;

    /** A value of which only the type is known: a number, or an exception that is caught. */
    static final int OTHER = -3;

    /** An argument of a call that is itself made by reflection. */
    static final int UNSEEN = -4;

    final MethodSteps body;
    final int opcode;
    final int offset;

    /** Steps of one block run one after the other. */
    final int block;

    List<Step> operands = List.of();
    List<Step> users = List.of();

    /** The declared type of the result, as an internal name or an array's descriptor; null unless it is a reference. */
    @Nullable
    String type;

    /** A parameter's position, an {@code int} that is pushed, or an index in the constant pool. */
    int number;

    /** Whether the value is put in a variable. */
    boolean isStored;

    Step(MethodSteps body, int opcode, int offset, int block) {
        this.body = body;
        this.opcode = opcode;
        this.offset = offset;
        this.block = block;
    }

    /** A step that is in no method's code: a join of the steps or, if there are none, an unseen value. */
    @SuppressWarnings("NullAway") // Neither kind reads its body.
    static Step anyOf(List<Step> steps) {
        Step any = new Step(null, steps.isEmpty() ? UNSEEN : JOIN, 0, 0);
        any.operands = steps;
        return any;
    }

    public static Step unseen() {
        return anyOf(List.of());
    }

    public boolean isParameter() {
        Step source = soleSource();
        return source != null && source.opcode == PARAMETER;
    }

    void addOperand(Step operand) {
        operands = operands.isEmpty() ? new ArrayList<>(3) : operands;
        operands.add(operand);
        if (operand.opcode != OTHER) {
            operand.users = operand.users.isEmpty() ? new ArrayList<>(2) : operand.users;
            operand.users.add(this);
        }
    }

    public MethodInfo method() {
        return body.method;
    }

    public Step operand(int index) {
        return operands.get(index);
    }

    public int operandCount() {
        return operands.size();
    }

    public boolean isString() {
        return "java/lang/String".equals(type) || constant() instanceof String;
    }

    boolean isCall() {
        return opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEINTERFACE;
    }

    boolean hasReceiver() {
        return isCall() && opcode != Opcodes.INVOKESTATIC;
    }

    /** The class that a call or a field's access names. */
    public String owner() {
        return body.data.className(body.data.referenceOwner(number));
    }

    /** The name of what is called or accessed; empty for other steps. */
    public String name() {
        return opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEDYNAMIC ? body.data.referenceName(number) : "";
    }

    public String descriptor() {
        return body.data.referenceDescriptor(number);
    }

    /** An {@code Integer}, a {@code String} or a {@link Type}, if the value always is that constant. */
    @Nullable
    Object constant() {
        Step source = soleSource();
        if (source == null || source.opcode != Opcodes.LDC && source.opcode != Opcodes.SIPUSH) {
            return null;
        }
        return source.opcode == Opcodes.SIPUSH ? (Object) source.number : source.body.data.constant(source.number);
    }

    /** The one step that makes the value on every path. */
    @Nullable
    Step soleSource() {
        List<Step> sources = opcode == JOIN ? beyondJoins(operands, true) : List.of(this);
        return sources != null && sources.size() == 1 ? sources.get(0) : null;
    }

    /** The steps that take the value, in the order of the code; null if they are too many to tell. */
    @Nullable
    List<Step> takers() {
        return beyondJoins(users, false);
    }

    private static @Nullable List<Step> beyondJoins(List<Step> start, boolean backwards) {
        int limit = 200;
        if (start.size() > limit) {
            return null;
        }
        Set<Step> seen = new HashSet<>();
        List<Step> found = new ArrayList<>();
        for (Deque<Step> open = new ArrayDeque<>(start); !open.isEmpty(); ) {
            Step step = open.pop();
            if (!seen.add(step)) {
                continue;
            }
            List<Step> next = step.opcode != JOIN ? List.of() : backwards ? step.operands : step.users;
            if (seen.size() + next.size() > limit) {
                return null;
            }
            open.addAll(next);
            if (step.opcode != JOIN) {
                found.add(step);
            }
        }
        found.sort((first, second) -> first.offset - second.offset);
        return found;
    }
}
