package java.lang.reflect;

import dev.winnow.runtime.Contract;
import java.util.Objects;
import jdk.internal.misc.Primitives;

final class ArrayPatch {
    @Replaces
    private static Object newArray(Class<?> component, int length) {
        return Vm.newArray(arrayOf(component), length);
    }

    @Replaces
    private static Object multiNewArray(Class<?> element, int[] lengths) {
        Class<?> type = Objects.requireNonNull(element);
        if (lengths.length == 0) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        for (int length : lengths) {
            if (length < 0) {
                throw new NegativeArraySizeException(Integer.toString(length));
            }
        }
        for (int i = 0; i < lengths.length; i++) {
            type = arrayOf(type);
        }
        return filled(type, lengths, 0);
    }

    private static Object filled(Class<?> type, int[] lengths, int depth) {
        Object array = Vm.newArray(type, lengths[depth]);
        for (int i = 0; depth + 1 < lengths.length && i < lengths[depth]; i++) {
            ((Object[]) array)[i] = filled(type.getComponentType(), lengths, depth + 1);
        }
        return array;
    }

    private static Class<?> arrayOf(Class<?> component) {
        Class<?> type = Vm.arrayClass(Objects.requireNonNull(component));
        if (type == null) {
            throw new IllegalArgumentException();
        }
        return type;
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        return Vm.lengthOf(array);
    }

    public static Object get(Object array, int index) {
        if (array instanceof Object[] objects) {
            return objects[checked(array, index)];
        }
        return Primitives.box(load(array, index, kindOf(array)), kindOf(array));
    }

    public static void set(Object array, int index, Object value) {
        if (!(array instanceof Object[] objects)) {
            char kind = Primitives.kindOfBox(value);
            if (getLength(array) >= 0 && value == null) {
                throw new IllegalArgumentException();
            } else if (checked(array, index) >= 0 && kind == 'L') {
                throw new IllegalArgumentException("argument type mismatch");
            }
            store(array, index, kind, Primitives.unbox(value, kind));
        } else if (checked(array, index) >= 0
                && value != null
                && !array.getClass().getComponentType().isInstance(value)) {
            throw new IllegalArgumentException("array element type mismatch");
        } else {
            objects[index] = value;
        }
    }

    private static char kindOf(Object array) {
        getLength(array);
        return Primitives.kindOf(array.getClass().getComponentType());
    }

    private static int checked(Object array, int index) {
        if (index < 0 || index >= getLength(array)) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return index;
    }

    private static long placeOf(Object array, int index, char from, char to) {
        if (array instanceof Object[]) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        long place = Contract.ARRAY_ELEMENTS_AT + (long) checked(array, index) * Primitives.sizeOf(kindOf(array));
        if (!Primitives.widens(from, to)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return place;
    }

    private static long load(Object array, int index, char wanted) {
        char kind = kindOf(array);
        return Primitives.widen(Primitives.load(array, placeOf(array, index, kind, wanted), kind), kind, wanted);
    }

    private static void store(Object array, int index, char given, long bits) {
        char kind = kindOf(array);
        Primitives.store(array, placeOf(array, index, given, kind), kind, Primitives.widen(bits, given, kind));
    }

    public static boolean getBoolean(Object array, int index) {
        return load(array, index, 'Z') != 0;
    }

    public static void setBoolean(Object array, int index, boolean value) {
        store(array, index, 'Z', value ? 1 : 0);
    }

    public static byte getByte(Object array, int index) {
        return (byte) load(array, index, 'B');
    }

    public static void setByte(Object array, int index, byte value) {
        store(array, index, 'B', value);
    }

    public static char getChar(Object array, int index) {
        return (char) load(array, index, 'C');
    }

    public static void setChar(Object array, int index, char value) {
        store(array, index, 'C', value);
    }

    public static short getShort(Object array, int index) {
        return (short) load(array, index, 'S');
    }

    public static void setShort(Object array, int index, short value) {
        store(array, index, 'S', value);
    }

    public static int getInt(Object array, int index) {
        return (int) load(array, index, 'I');
    }

    public static void setInt(Object array, int index, int value) {
        store(array, index, 'I', value);
    }

    public static long getLong(Object array, int index) {
        return load(array, index, 'J');
    }

    public static void setLong(Object array, int index, long value) {
        store(array, index, 'J', value);
    }

    public static float getFloat(Object array, int index) {
        return Float.intBitsToFloat((int) load(array, index, 'F'));
    }

    public static void setFloat(Object array, int index, float value) {
        store(array, index, 'F', Float.floatToRawIntBits(value));
    }

    public static double getDouble(Object array, int index) {
        return Double.longBitsToDouble(load(array, index, 'D'));
    }

    public static void setDouble(Object array, int index, double value) {
        store(array, index, 'D', Double.doubleToRawLongBits(value));
    }
}
