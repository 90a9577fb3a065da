package java.lang.reflect;

import jdk.internal.misc.Primitives;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.FieldAccessor;

/** Reads and writes a field, with the messages of HotSpot's accessors. */
public final class FieldAccess implements FieldAccessor {
    private final Field field;
    private final char kind;
    private final long place;
    public final boolean isReadOnly;

    public FieldAccess(Field field, boolean overridesAccess) {
        this.field = field;
        kind = Primitives.kindOf(field.getType());
        place = placeOf(field);
        isReadOnly = Modifier.isFinal(field.getModifiers()) && (!overridesAccess || field.isTrustedFinal());
    }

    /** Its offset, or the address of a static one. */
    public static long placeOf(Field field) {
        long place = Vm.placeOf(field.getDeclaringClass(), field.getName(), field.getType(), isStatic(field));
        if (place == 0) {
            throw LeftOutError.ofField(field.getDeclaringClass(), field.getName());
        }
        return place;
    }

    private static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    private Object baseOf(Object holder) {
        if (isStatic(field)) {
            Vm.initialize(field.getDeclaringClass());
            return null;
        }
        if (!field.getDeclaringClass().isAssignableFrom(holder.getClass())) {
            throw new IllegalArgumentException(cannotSet(holder, false));
        }
        return holder;
    }

    @Override
    public Object get(Object holder) {
        return kind == 'L'
                ? Unsafe.getUnsafe().getReferenceVolatile(baseOf(holder), place)
                : Primitives.box(bits(holder, kind), kind);
    }

    private long bits(Object holder, char wanted) {
        if (!Primitives.widens(kind, wanted)) {
            throw new IllegalArgumentException("Attempt to get "
                    + field.getType().getName() + " field \"" + name() + "\" with illegal data type conversion to "
                    + Primitives.typeOf(wanted).getName());
        }
        return Primitives.widen(Primitives.loadVolatile(baseOf(holder), place, kind), kind, wanted);
    }

    @Override
    public void set(Object holder, Object value) {
        store(holder, value, false);
    }

    private void store(Object holder, Object value, boolean isPrimitive) {
        Object base = baseOf(holder);
        boolean fits = kind == 'L'
                ? !isPrimitive && (value == null || field.getType().isInstance(value))
                : Primitives.widens(Primitives.kindOfBox(value), kind);
        if (isReadOnly && (fits || !isPrimitive)) {
            Unsafe.getUnsafe().throwException(new IllegalAccessException(cannotSet(value, isPrimitive)));
        } else if (!fits) {
            throw new IllegalArgumentException(cannotSet(value, isPrimitive));
        } else if (kind == 'L') {
            Unsafe.getUnsafe().putReferenceVolatile(base, place, value);
        } else {
            Primitives.storeVolatile(base, place, kind, Primitives.unbox(value, kind));
        }
    }

    private String cannotSet(Object value, boolean isPrimitive) {
        String given = value == null ? "null value" : value.getClass().getName();
        return "Can not set" + (isStatic(field) ? " static" : "")
                + (Modifier.isFinal(field.getModifiers()) ? " final " : " ")
                + field.getType().getName() + " field " + name() + " to "
                + (isPrimitive
                        ? "(" + Primitives.typeOf(Primitives.kindOfBox(value)).getName() + ")" + value
                        : given);
    }

    private String name() {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }

    @Override
    public boolean getBoolean(Object holder) {
        return bits(holder, 'Z') != 0;
    }

    @Override
    public byte getByte(Object holder) {
        return (byte) bits(holder, 'B');
    }

    @Override
    public char getChar(Object holder) {
        return (char) bits(holder, 'C');
    }

    @Override
    public short getShort(Object holder) {
        return (short) bits(holder, 'S');
    }

    @Override
    public int getInt(Object holder) {
        return (int) bits(holder, 'I');
    }

    @Override
    public long getLong(Object holder) {
        return bits(holder, 'J');
    }

    @Override
    public float getFloat(Object holder) {
        return Float.intBitsToFloat((int) bits(holder, 'F'));
    }

    @Override
    public double getDouble(Object holder) {
        return Double.longBitsToDouble(bits(holder, 'D'));
    }

    @Override
    public void setBoolean(Object holder, boolean value) {
        store(holder, value, true);
    }

    @Override
    public void setByte(Object holder, byte value) {
        store(holder, value, true);
    }

    @Override
    public void setChar(Object holder, char value) {
        store(holder, value, true);
    }

    @Override
    public void setShort(Object holder, short value) {
        store(holder, value, true);
    }

    @Override
    public void setInt(Object holder, int value) {
        store(holder, value, true);
    }

    @Override
    public void setLong(Object holder, long value) {
        store(holder, value, true);
    }

    @Override
    public void setFloat(Object holder, float value) {
        store(holder, value, true);
    }

    @Override
    public void setDouble(Object holder, double value) {
        store(holder, value, true);
    }
}
