package java.lang.invoke;

import java.util.Objects;
import jdk.internal.misc.Primitives;
import jdk.internal.misc.Unsafe;

/**
 * A variable's place in memory. Each call of an access mode becomes a bridge that asks for {@link #baseOf} and {@link
 * #placeOf} its coordinates, and then calls one of the operations here: on bits where the call's type is the variable's
 * own primitive, and else on objects. Every mode but the plain ones is volatile.
 */
@Natives("(get|set|compareAnd|weakCompareAnd).*")
@Unsupported("accessModeType|isAccessModeSupported|toMethodHandle|coordinateTypes")
abstract class VarHandlePatch {
    static final int SET = 0;
    static final int ADD = 1;
    static final int OR = 2;
    static final int AND = 3;

    @Removed
    private static native void clinit();

    private final Class<?> type;
    final char kind;

    VarHandlePatch(Class<?> type) {
        this.type = type;
        kind = Primitives.kindOf(type);
    }

    public Class<?> varType() {
        return type;
    }

    @Override
    public String toString() {
        return "VarHandle[varType=" + type.getName() + "]";
    }

    /** The types of a call are converted all the same. */
    public VarHandlePatch withInvokeExactBehavior() {
        return this;
    }

    public VarHandlePatch withInvokeBehavior() {
        return this;
    }

    public static void fullFence() {
        Unsafe.getUnsafe().fullFence();
    }

    public static void acquireFence() {
        Unsafe.getUnsafe().loadFence();
    }

    public static void releaseFence() {
        Unsafe.getUnsafe().storeFence();
    }

    public static void loadLoadFence() {
        Unsafe.getUnsafe().loadFence();
    }

    public static void storeStoreFence() {
        Unsafe.getUnsafe().storeFence();
    }

    Object baseOf(Object holder) {
        return holder;
    }

    void checkWritable(Object holder) {}

    long placeOf() {
        throw wrongCoordinates();
    }

    long placeOf(Object holder) {
        throw wrongCoordinates();
    }

    long placeOf(Object array, int index) {
        throw wrongCoordinates();
    }

    static WrongMethodTypeException wrongCoordinates() {
        return new WrongMethodTypeException("the call does not fit the coordinates of its VarHandle");
    }

    /** Between the variable's bits and those in memory. */
    long ordered(long bits) {
        return bits;
    }

    final long loadBits(Object base, long at, boolean isPlain) {
        return ordered(isPlain ? Primitives.load(base, at, kind) : Primitives.loadVolatile(base, at, kind));
    }

    final void storeBits(Object base, long at, boolean isPlain, long bits) {
        if (isPlain) {
            Primitives.store(base, at, kind, ordered(bits));
        } else {
            Primitives.storeVolatile(base, at, kind, ordered(bits));
        }
    }

    final long exchangeBits(Object base, long at, long expected, long bits) {
        return ordered(Primitives.exchange(base, at, kind, ordered(expected), ordered(bits)));
    }

    final boolean compareBits(Object base, long at, long expected, long bits) {
        return exchangeBits(base, at, expected, bits) == expected;
    }

    final long updateBits(Object base, long at, int operation, long operand) {
        long old;
        do {
            old = loadBits(base, at, false);
        } while (!compareBits(base, at, old, apply(operation, old, operand)));
        return old;
    }

    private long apply(int operation, long old, long operand) {
        boolean isReal = kind == 'F' || kind == 'D';
        if (operation == ADD ? kind == 'Z' : operation != SET && isReal) {
            throw new UnsupportedOperationException();
        }
        return switch (operation) {
            case SET -> operand;
            case ADD -> isReal ? addReals(old, operand) : old + operand;
            case OR -> old | operand;
            case AND -> old & operand;
            default -> old ^ operand;
        };
    }

    private long addReals(long a, long b) {
        return kind == 'F'
                ? Float.floatToRawIntBits(Float.intBitsToFloat((int) a) + Float.intBitsToFloat((int) b))
                : Double.doubleToRawLongBits(Double.longBitsToDouble(a) + Double.longBitsToDouble(b));
    }

    final Object loadObject(Object base, long at, boolean isPlain) {
        if (kind != 'L') {
            return Primitives.box(loadBits(base, at, isPlain), kind);
        }
        return isPlain
                ? Unsafe.getUnsafe().getReference(base, at)
                : Unsafe.getUnsafe().getReferenceVolatile(base, at);
    }

    final void storeObject(Object base, long at, boolean isPlain, Object value) {
        if (kind != 'L') {
            storeBits(base, at, isPlain, bitsOf(value));
        } else if (isPlain) {
            Unsafe.getUnsafe().putReference(base, at, storable(base, value));
        } else {
            Unsafe.getUnsafe().putReferenceVolatile(base, at, storable(base, value));
        }
    }

    final Object exchangeObject(Object base, long at, Object expected, Object value) {
        return kind != 'L'
                ? Primitives.box(exchangeBits(base, at, bitsOf(expected), bitsOf(value)), kind)
                : Unsafe.getUnsafe().compareAndExchangeReference(base, at, expected, storable(base, value));
    }

    final boolean compareObject(Object base, long at, Object expected, Object value) {
        return kind != 'L'
                ? compareBits(base, at, bitsOf(expected), bitsOf(value))
                : Unsafe.getUnsafe().compareAndSetReference(base, at, expected, storable(base, value));
    }

    final Object updateObject(Object base, long at, int operation, Object operand) {
        if (kind != 'L') {
            return Primitives.box(updateBits(base, at, operation, bitsOf(operand)), kind);
        }
        if (operation != SET) {
            throw new UnsupportedOperationException();
        }
        return Unsafe.getUnsafe().getAndSetReference(base, at, storable(base, operand));
    }

    Object storable(Object base, Object value) {
        return type.cast(value);
    }

    private long bitsOf(Object box) {
        return bitsOf(box, kind);
    }

    static long bitsOf(Object box, char kind) {
        if (!Primitives.widens(Primitives.kindOfBox(Objects.requireNonNull(box)), kind)) {
            throw new ClassCastException("Cannot cast " + box.getClass().getName() + " to the primitive " + kind);
        }
        return Primitives.unbox(box, kind);
    }
}
