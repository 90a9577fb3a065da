package dev.winnow.translate.bytecode;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.SwitchTable;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A method's instructions, linked and split into spans that run straight through. It does not change once it is
 * decoded, and is parsed once for the method itself and once for each place that inlines it.
 *
 * <p>Opcodes are ASM's, with no subroutines and no {@code invokedynamic}. A branch's operand is the number of a span.
 * {@code SIPUSH} pushes any int, {@code LDC} any other constant, {@code INVOKESPECIAL} calls any instance method
 * directly, {@code INVOKEVIRTUAL} stands for {@code INVOKEINTERFACE} too, {@code LOOKUPSWITCH} for every switch and
 * {@code MULTIANEWARRAY} for every array creation.
 */
public final class Bytecode {
    /** Throws the linkage failure that it refers to. */
    static final int FAIL = 256;
    /** The same, unless the top of the stack is null. */
    static final int FAIL_UNLESS_NULL = 257;
    /** Stores the constants that it refers to in the array on top of the stack. */
    static final int FILL_ARRAY = 258;

    static final int CLONE_ARRAY = 259;
    /** A {@code MONITORENTER} of a block that needs no handler. */
    static final int HOLD = 260;

    static final int RELEASE = 261;

    /** Stands for a use of what can only be null. Its operand is the opcode of that use. */
    static final int USE_NULL = 262;

    /** The operand of an {@code INVOKESPECIAL} that was an {@code INVOKEINTERFACE} of a private method. */
    static final int ON_INTERFACE = 1;

    final Routine routine;
    final int[] opcodes;
    final int[] operands;
    final @Nullable Object[] references;
    final int[] lines;

    /** What each instruction names in the source: a {@link Named} member, or a local variable if its name is known. */
    final @Nullable Object[] names;

    /** The names of the parameters by their variables, if the C is to have variables for a debugger. */
    @Nullable
    String @Nullable [] parameterNames;

    final List<Span> spans = new ArrayList<>();
    final List<Handler> handlers = new ArrayList<>(0);
    final List<String> warnings = new ArrayList<>(0);

    /** For each local variable, how many instructions assign it: none, one, or two for more. */
    final byte[] assignments;

    int length;
    int maxStack;
    int size;
    boolean loops;
    boolean calls;
    boolean returns;
    boolean returnsNew;
    boolean waits;
    boolean writesFinalField;

    /** Instructions that are entered at the first only, and that the same handlers cover. */
    static final class Span {
        final int start;
        int end;
        int predecessors;
        boolean inLoop;
        boolean cold;

        Span(int start) {
            this.start = start;
        }
    }

    /** It covers the spans from {@code first} up to, but not including, {@code end}. A null type catches everything. */
    record Handler(int first, int end, int target, @Nullable JavaType type) {}

    /** A member as an instruction names it. */
    record Named(String owner, String name, String descriptor) {}

    Bytecode(Routine routine, int capacity, int maxLocals) {
        this.routine = routine;
        opcodes = new int[capacity];
        operands = new int[capacity];
        references = new Object[capacity];
        lines = new int[capacity];
        names = new Object[capacity];
        assignments = new byte[maxLocals];
    }

    void add(int opcode, int operand, @Nullable Object reference) {
        opcodes[length] = opcode;
        operands[length] = operand;
        references[length++] = reference;
    }

    BadInputException invalid(String problem) {
        return Verification.invalid(routine.owner().info(), routine.method().name(), problem);
    }

    /** Returns the value, which has to be of the kind. */
    Node require(ValueKind kind, Node value) {
        if (value.kind() != kind) {
            throw invalid(("expected " + kind + " but found " + value.kind()).toLowerCase(Locale.ROOT));
        }
        return value;
    }

    public Routine routine() {
        return routine;
    }

    /** One for each instruction that does not link. */
    public List<String> warnings() {
        return warnings;
    }

    public int firstLine() {
        return lines[0];
    }

    public int length() {
        return length;
    }

    public int opcode(int instruction) {
        return opcodes[instruction];
    }

    public Object reference(int instruction) {
        return Objects.requireNonNull(references[instruction]);
    }

    public JavaType type(int instruction) {
        return (JavaType) reference(instruction);
    }

    public Field field(int instruction) {
        return (Field) reference(instruction);
    }

    Routine callee(int instruction) {
        return (Routine) reference(instruction);
    }

    VirtualTargets targets(int instruction) {
        return (VirtualTargets) reference(instruction);
    }

    SwitchTable table(int instruction) {
        return (SwitchTable) reference(instruction);
    }

    /** Whether the instruction before this one makes an array or calls a constructor. It is only a hint. */
    public boolean followsCreation(int instruction) {
        int before = instruction == 0 ? Opcodes.NOP : opcodes[instruction - 1];
        return before == Opcodes.MULTIANEWARRAY
                || before == Opcodes.INVOKESPECIAL
                        && callee(instruction - 1).method().isConstructor();
    }

    /** Whether the top of the stack is sure to be null at this instruction. */
    public boolean followsNull(int instruction) {
        if (instruction == 0 || opcodes[instruction - 1] != Opcodes.ACONST_NULL) {
            return false;
        }
        for (Span span : spans) {
            if (span.start == instruction) {
                return false;
            }
        }
        return true;
    }

    /** Gives the routine or virtual call of each call that is not on a cold path, and whether it is in a loop. */
    public void forEachUsualCall(BiConsumer<Object, Boolean> action) {
        for (Span span : spans) {
            for (int at = span.start; at < span.end && !span.cold; at++) {
                if (opcodes[at] >= Opcodes.INVOKEVIRTUAL && opcodes[at] <= Opcodes.INVOKESTATIC) {
                    action.accept(reference(at), span.inLoop);
                }
            }
        }
    }

    /** Whether it appears to return an object that it has just made. */
    public boolean returnsNewObject() {
        return returnsNew;
    }

    /** The number of instructions, where those on the way to a throw count for less. */
    public int size() {
        return size;
    }

    public boolean hasHandlers() {
        return !handlers.isEmpty();
    }

    public boolean hasBranches() {
        // An empty span follows the last instruction.
        return spans.size() > 2;
    }

    public boolean hasLoop() {
        return loops;
    }

    /** Whether it calls a method other than on the way to a throw. */
    public boolean hasCall() {
        return calls;
    }

    /** Whether it calls a method of which {@link Routine#waitsOrCollects} holds. */
    public boolean waitsOrCollects() {
        return waits;
    }

    /** Whether it can end without an exception. */
    public boolean canReturn() {
        return returns;
    }
}
