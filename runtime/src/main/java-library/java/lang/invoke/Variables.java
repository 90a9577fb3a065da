package java.lang.invoke;

import dev.winnow.runtime.Contract;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import jdk.internal.misc.Primitives;
import jdk.internal.misc.Unsafe;

/** The kinds of {@code VarHandle}. */
final class Variables {
    private Variables() {}

    static VarHandlePatch ofField(Class<?> named, String name, Class<?> type, boolean isStatic)
            throws NoSuchFieldException {
        Objects.requireNonNull(name);
        Objects.requireNonNull(type);
        for (Class<?> owner = Objects.requireNonNull(named); owner != null; owner = owner.getSuperclass()) {
            long place = Vm.placeOf(owner, name, type, isStatic);
            if (place != 0) {
                return isStatic ? new StaticField(owner, type, place) : new InstanceField(named, type, place);
            }
        }
        throw new NoSuchFieldException("no such field: " + named.getName() + "." + name + "/" + type.getName());
    }

    static final class StaticField extends VarHandlePatch {
        private final Class<?> owner;
        private final long address;

        StaticField(Class<?> owner, Class<?> type, long address) {
            super(type);
            this.owner = owner;
            this.address = address;
        }

        @Override
        long placeOf() {
            Vm.initialize(owner);
            return address;
        }
    }

    static final class InstanceField extends VarHandlePatch {
        private final Class<?> owner;
        private final long offset;

        InstanceField(Class<?> owner, Class<?> type, long offset) {
            super(type);
            this.owner = owner;
            this.offset = offset;
        }

        @Override
        long placeOf(Object holder) {
            if (holder.getClass() != owner) {
                owner.cast(holder);
            }
            return offset;
        }
    }

    static final class Element extends VarHandlePatch {
        private final Class<?> arrayType;
        private final int size;

        Element(Class<?> arrayType) {
            super(arrayType.getComponentType());
            this.arrayType = arrayType;
            size = Primitives.sizeOf(kind);
        }

        @Override
        long placeOf(Object array, int index) {
            if (array.getClass() != arrayType) {
                arrayType.cast(array);
            }
            if (index < 0 || index >= Vm.lengthOf(array)) {
                throw new ArrayIndexOutOfBoundsException(
                        "Index " + index + " out of bounds for length " + Vm.lengthOf(array));
            }
            return Contract.ARRAY_ELEMENTS_AT + (long) index * size;
        }

        @Override
        Object storable(Object array, Object value) {
            if (super.storable(array, value) != null
                    && !array.getClass().getComponentType().isInstance(value)) {
                throw new ArrayStoreException(value.getClass().getName());
            }
            return value;
        }
    }

    /** Wider values in an array of bytes. */
    static class View extends VarHandlePatch {
        final int size;
        private final boolean swaps;

        View(Class<?> arrayType, ByteOrder order) {
            super(arrayType.getComponentType());
            size = Primitives.sizeOf(kind);
            swaps = Objects.requireNonNull(order) == ByteOrder.BIG_ENDIAN;
            if (size == 1 || kind == 'L') {
                throw new UnsupportedOperationException();
            }
        }

        @Override
        long placeOf(Object bytes, int index) {
            int places = ((byte[]) bytes).length - size + 1;
            if (index < 0 || index >= places) {
                throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + places);
            }
            return Contract.ARRAY_ELEMENTS_AT + index;
        }

        @Override
        final long ordered(long bits) {
            if (!swaps) {
                return bits;
            }
            long reversed = Long.reverseBytes(bits);
            return kind == 'C' ? reversed >>> 48 : reversed >> 64 - 8 * size;
        }
    }

    /** The same in a buffer, whose address is an offset if it has an array. */
    static final class BufferView extends View {
        private static final long ARRAY = Unsafe.getUnsafe().objectFieldOffset(ByteBuffer.class, "hb");
        private static final long ADDRESS = Unsafe.getUnsafe().objectFieldOffset(Buffer.class, "address");

        BufferView(Class<?> arrayType, ByteOrder order) {
            super(arrayType, order);
        }

        @Override
        Object baseOf(Object buffer) {
            return Unsafe.getUnsafe().getReference(ByteBuffer.class.cast(Objects.requireNonNull(buffer)), ARRAY);
        }

        @Override
        long placeOf(Object buffer, int index) {
            ByteBuffer bytes = (ByteBuffer) buffer;
            return Unsafe.getUnsafe().getLong(bytes, ADDRESS) + Objects.checkIndex(index, bytes.limit() - size + 1);
        }

        @Override
        void checkWritable(Object buffer) {
            if (((ByteBuffer) buffer).isReadOnly()) {
                throw new ReadOnlyBufferException();
            }
        }
    }
}
