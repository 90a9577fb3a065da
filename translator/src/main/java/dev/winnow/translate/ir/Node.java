package dev.winnow.translate.ir;

import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticObject;
import dev.winnow.translate.world.VirtualTargets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One operation, and the value that it gives. What a node says of its value holds wherever the value is used. */
public final class Node {
    private final int id;
    private final Op op;
    private final ValueKind kind;
    private final @Nullable Position position;
    private Node[] inputs;
    private long number;
    private @Nullable Object operand;
    private @Nullable Node replacement;

    private @Nullable JavaType type;
    private boolean exact;
    private boolean nonNull;

    Node(int id, Op op, ValueKind kind, Node[] inputs, @Nullable Position position) {
        this.position = position;
        this.id = id;
        this.op = op;
        this.kind = kind;
        this.inputs = inputs;
    }

    /** Less than {@link Graph#nodeCount()}, so that passes can keep what they learn in arrays. */
    public int id() {
        return id;
    }

    public Op op() {
        return op;
    }

    public ValueKind kind() {
        return kind;
    }

    /** Null for a node that a pass has made, which cannot throw. */
    public @Nullable Position position() {
        return position;
    }

    public int inputCount() {
        return inputs.length;
    }

    /** An input, or what has replaced it. */
    public Node input(int index) {
        Node input = inputs[index];
        if (input.replacement != null) {
            input = input.current();
            inputs[index] = input;
        }
        return input;
    }

    public Node[] copyInputs() {
        Node[] copy = new Node[inputs.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = input(i);
        }
        return copy;
    }

    /** Only a phi's inputs change in number, along with the predecessors of its block. */
    public void setInputs(Node... changed) {
        inputs = changed;
    }

    public long number() {
        return number;
    }

    public Node withNumber(long value) {
        number = value;
        return this;
    }

    /** The opcode of an {@link Op#ARITHMETIC}. */
    public int opcode() {
        return (int) number;
    }

    /** The descriptor character of an element of the array that is accessed. */
    public char element() {
        return (char) number;
    }

    /** Whatever the operand is; null for an operation that has none. Passes use the typed forms below. */
    @Nullable
    Object operand() {
        return operand;
    }

    public JavaType namedType() {
        return (JavaType) Objects.requireNonNull(operand);
    }

    public Field field() {
        return (Field) Objects.requireNonNull(operand);
    }

    public Routine routine() {
        return (Routine) Objects.requireNonNull(operand);
    }

    public VirtualTargets targets() {
        return (VirtualTargets) Objects.requireNonNull(operand);
    }

    public Variable variable() {
        return (Variable) Objects.requireNonNull(operand);
    }

    public Relation relation() {
        return (Relation) Objects.requireNonNull(operand);
    }

    public SwitchTable table() {
        return (SwitchTable) Objects.requireNonNull(operand);
    }

    public LinkageFailure failure() {
        return (LinkageFailure) Objects.requireNonNull(operand);
    }

    public NullUse nullUse() {
        return (NullUse) Objects.requireNonNull(operand);
    }

    public String macro() {
        return (String) Objects.requireNonNull(operand);
    }

    public long[] elements() {
        return (long[]) Objects.requireNonNull(operand);
    }

    /** What an {@link Op#LITERAL} refers to, as {@link StaticObject} describes references. */
    public Object literal() {
        return Objects.requireNonNull(operand);
    }

    /** The array that was made during translation, if this is one. */
    public @Nullable StaticObject staticArray() {
        return operand instanceof StaticObject object && object.type().isArray() ? object : null;
    }

    /** Sets the operand, which has to be of the class that the {@link Op} states. */
    public Node with(Object value) {
        operand = value;
        return this;
    }

    /** Makes every user of this node use the other, which has to dominate them. The caller takes it out of its block. */
    public void replaceWith(Node other) {
        replacement = other;
    }

    public boolean isReplaced() {
        return replacement != null;
    }

    private Node current() {
        Node last = this;
        while (last.replacement != null) {
            last = last.replacement;
        }
        replacement = last;
        return last;
    }

    /** A class or array type that the value has unless it is null. Never an interface, which the JVM does not verify. */
    public @Nullable JavaType type() {
        return type;
    }

    /** Whether the value cannot be of a subtype of {@link #type()}. */
    public boolean isExact() {
        return exact;
    }

    public boolean isNonNull() {
        return nonNull;
    }

    /** Records a declared type, where there is one that can be trusted. */
    public Node ofType(@Nullable JavaType declared) {
        type = declared;
        return this;
    }

    /** Records that the value is an instance of this very type. */
    public Node ofExactType(JavaType created) {
        type = created;
        exact = true;
        nonNull = true;
        return this;
    }

    /** Records that the value is null or an instance of this very type. */
    public Node ofExactTypeOrNull(JavaType only) {
        type = only;
        exact = true;
        return this;
    }

    public Node neverNull() {
        nonNull = true;
        return this;
    }

    public boolean isConstant() {
        return op == Op.CONSTANT;
    }

    public boolean isNull() {
        return op == Op.CONSTANT && kind == ValueKind.OBJECT;
    }

    /** Whether the value needs no computing: a constant or static data. */
    public boolean isLiteral() {
        return op == Op.CONSTANT || op == Op.LITERAL;
    }

    public boolean isCall() {
        return op == Op.CALL || op == Op.VIRTUAL_CALL;
    }

    public boolean isArithmetic(int opcode) {
        return op == Op.ARITHMETIC && number == opcode;
    }

    /** Whether the two are one node, or equal constants. */
    public boolean hasSameValue(Node other) {
        return this == other || isConstant() && other.isConstant() && kind == other.kind && number == other.number;
    }
}
