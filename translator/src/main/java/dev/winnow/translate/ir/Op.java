package dev.winnow.translate.ir;

/** What a {@link Node} does. Each comment gives its inputs, then what its number and operand hold. */
public enum Op {
    /** The number holds the bits of the value; an object constant is null. Constants belong to no block. */
    CONSTANT(false),
    /** Operand: a string, a class or another object that is static data. It belongs to no block either. */
    LITERAL(false),
    /** Number: the position, counting the receiver. It belongs to no block. */
    PARAMETER(false),
    /** One input for each predecessor of its block, in their order. */
    PHI(false),
    /** The exception that a handler has caught. */
    CAUGHT(false),
    /** Operands of the JVM opcode that the number holds. It cannot throw: a division follows its check. */
    ARITHMETIC(false),
    /** Arguments. Operand: the name of a C macro that has no effect. */
    INTRINSIC(false),
    /** Object. Operand: the type. */
    INSTANCE_OF(false),
    /** Object, not null. Operand: the exact type to compare with. */
    HAS_CLASS(false),
    /** Array. */
    ARRAY_LENGTH(false),
    /** Array of bytes or booleans, value. What {@code bastore} stores: in the latter, the lowest bit alone. */
    BYTE_OR_BIT(false),
    /** Array, index. Number: the descriptor character of an element. */
    ARRAY_LOAD(false),
    /** Array, index, value. Number: the descriptor character of an element. */
    ARRAY_STORE(true),
    /** Array. Number: the descriptor character of an element. Operand: the bits of its first elements. */
    ARRAY_FILL(true),
    /** Object, unless the field is static. Operand: the field. */
    GET_FIELD(false),
    /** Object, unless the field is static; value. Operand: the field. */
    PUT_FIELD(true),
    /** Operand: the variable. */
    GET_VARIABLE(false),
    /** Value. Operand: the variable. */
    SET_VARIABLE(true),
    /** Operand: the type. */
    NEW(true),
    /** One length for each dimension to create. Operand: the array type. */
    NEW_ARRAY(true),
    /** Array. */
    CLONE_ARRAY(true),
    /** Object. Orders the stores to its final fields before the store that shares it. */
    PUBLISH(true),
    /** Object. Keeps it reachable up to here. */
    KEEP_ALIVE(true),
    /** Object. Operand: the use. */
    NULL_CHECK(true),
    /** Array, index. */
    BOUNDS_CHECK(true),
    /** Object. Operand: the type. */
    CAST_CHECK(true),
    /** Object, not null. Operand: the interface that a call on it names, which the JVM's verifier takes on trust. */
    INTERFACE_CHECK(true),
    /** Array, value. */
    STORE_CHECK(true),
    /** Divisor. */
    ZERO_CHECK(true),
    /** Object. Operand: the linkage failure to throw unless it is null. */
    FAIL_UNLESS_NULL(true),
    /** Operand: the type to initialize. */
    INITIALIZE(true),
    /** Receiver, if any, and arguments. Operand: the routine. */
    CALL(true),
    /** Receiver and arguments. Operand: the virtual call. */
    VIRTUAL_CALL(true),
    /** Object. */
    MONITOR_ENTER(true),
    /** Object. */
    MONITOR_EXIT(true),
    /** Object. Enters a monitor that a throw leaves by itself, with no handler. */
    HOLD(true),
    /** Object. Leaves the latest hold, which is on this object. */
    RELEASE(true),

    /** Ends the entry block. The successors are the handlers, then the body. */
    ENTER(true),
    GOTO(true),
    /** Left, right. Operand: the condition. The first successor is taken when it holds. */
    IF(true),
    /** Key. Operand: the table, whose targets index the successors. */
    SWITCH(true),
    /** The result, if any. */
    RETURN(true),
    /** Exception, not null. */
    THROW(true),
    /** Operand: the linkage failure to throw. */
    FAIL(true);

    private final boolean hasEffect;

    Op(boolean hasEffect) {
        this.hasEffect = hasEffect;
    }

    /** Whether it ends a block. Those that do are listed last. */
    boolean isExit() {
        return compareTo(ENTER) >= 0;
    }

    /** Whether it matters even when nothing uses its value. */
    public boolean hasEffect() {
        return hasEffect;
    }
}
