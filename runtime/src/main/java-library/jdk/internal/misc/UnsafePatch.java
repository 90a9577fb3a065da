package jdk.internal.misc;

import dev.winnow.runtime.Contract;
import java.lang.reflect.Field;
import java.lang.reflect.FieldAccess;
import java.lang.reflect.Modifier;

/** A place is an offset in an object, or an address where the object is null. */
@Natives("(get|put)(Boolean|Byte|Char|Short|Int|Long|Float|Double|Reference)(Volatile)?|compareAnd.*|.*Fence"
        + "|(allocate|reallocate|free|set)Memory0")
final class UnsafePatch {
    // The plain accesses work at any address.
    public long getLongUnaligned(Object base, long at) {
        return Unsafe.getUnsafe().getLong(base, at);
    }

    public void putLongUnaligned(Object base, long at, long value) {
        Unsafe.getUnsafe().putLong(base, at, value);
    }

    public int getIntUnaligned(Object base, long at) {
        return Unsafe.getUnsafe().getInt(base, at);
    }

    public void putIntUnaligned(Object base, long at, int value) {
        Unsafe.getUnsafe().putInt(base, at, value);
    }

    public short getShortUnaligned(Object base, long at) {
        return Unsafe.getUnsafe().getShort(base, at);
    }

    public void putShortUnaligned(Object base, long at, short value) {
        Unsafe.getUnsafe().putShort(base, at, value);
    }

    public char getCharUnaligned(Object base, long at) {
        return Unsafe.getUnsafe().getChar(base, at);
    }

    public void putCharUnaligned(Object base, long at, char value) {
        Unsafe.getUnsafe().putChar(base, at, value);
    }

    @Replaces
    private long objectFieldOffset1(Class<?> type, String name) {
        long offset = Vm.placeOf(type, name, null, false);
        if (offset == 0) {
            throw new InternalError(name);
        }
        return offset;
    }

    @Replaces
    private long objectFieldOffset0(Field field) {
        return FieldAccess.placeOf(field);
    }

    @Replaces
    private long staticFieldOffset0(Field field) {
        return FieldAccess.placeOf(field);
    }

    @Replaces
    private Object staticFieldBase0(Field field) {
        return null;
    }

    @Replaces
    private int arrayBaseOffset0(Class<?> arrayType) {
        return Contract.ARRAY_ELEMENTS_AT;
    }

    @Replaces
    private int arrayIndexScale0(Class<?> arrayType) {
        return Primitives.sizeOf(Primitives.kindOf(arrayType.getComponentType()));
    }

    @Replaces
    private void ensureClassInitialized0(Class<?> type) {
        Vm.initializeForReflection(type);
    }

    @Replaces
    private boolean shouldBeInitialized0(Class<?> type) {
        return true;
    }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers()) || type == Class.class) {
            throw new InstantiationException(type.getName());
        }
        Object instance = Vm.allocate(type);
        if (instance == null) {
            throw LeftOutError.ofPart(type, "the instances");
        }
        return instance;
    }

    @SuppressWarnings("unchecked")
    public <T extends Throwable> void throwException(Throwable thrown) throws T {
        throw (T) thrown;
    }

    @Replaces
    private void copyMemory0(Object source, long sourceAt, Object target, long targetAt, long bytes) {
        Vm.copyBytes(source, sourceAt, target, targetAt, bytes);
    }

    @Replaces
    private void copySwapMemory0(Object source, long sourceAt, Object target, long targetAt, long bytes, long size) {
        Vm.copyBytes(source, sourceAt, target, targetAt, bytes);
        Unsafe memory = Unsafe.getUnsafe();
        for (long element = targetAt; element < targetAt + bytes; element += size) {
            for (long low = element, high = element + size - 1; low < high; low++, high--) {
                byte swapped = memory.getByte(target, low);
                memory.putByte(target, low, memory.getByte(target, high));
                memory.putByte(target, high, swapped);
            }
        }
    }

    /** @param time a deadline in milliseconds since 1970 if absolute; else nanoseconds, and 0 for no limit */
    public void park(boolean isAbsolute, long time) {
        if (isAbsolute) {
            long now = System.currentTimeMillis();
            Vm.park(time <= now ? 0 : Math.min(time - now, Long.MAX_VALUE / 1_000_000) * 1_000_000);
        } else {
            Vm.park(time == 0 ? Long.MAX_VALUE : Math.min(time, Long.MAX_VALUE - 1));
        }
    }

    public void unpark(Object thread) {
        Vm.unpark((Thread) thread);
    }
}
