package java.util;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The methods that differ from Java SE's. */
final class ArraysPatch {
    public static short[] copyOf(short[] original, int length) {
        short[] copy = new short[length];
        System.arraycopy(original, 0, copy, 0, Math.min(length, original.length));
        return copy;
    }

    /** The range may reach beyond the end of the original. */
    @SuppressWarnings("unchecked")
    public static <T, U> T[] copyOfRange(U[] original, int from, int to, Class<? extends T[]> type) {
        if (from > to) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        T[] copy = (T[]) Array.newInstance(type.getComponentType(), to - from);
        System.arraycopy(original, from, copy, 0, Math.min(to, original.length) - from);
        return copy;
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] copyOfRange(T[] original, int from, int to) {
        return copyOfRange(original, from, to, (Class<? extends T[]>) original.getClass());
    }

    /** The library's method leaves out an empty array. */
    public static String deepToString(Object[] array) {
        return deepToString(array, new ArrayList<Object>());
    }

    private static String deepToString(Object value, List<Object> enclosing) {
        if (!(value instanceof Object[])) {
            return flatToString(value);
        }
        if (enclosing.contains(value)) {
            return "[...]";
        }
        enclosing.add(value);
        StringBuilder text = new StringBuilder("[");
        Object[] elements = (Object[]) value;
        for (int i = 0; i < elements.length; i++) {
            text.append(i == 0 ? "" : ", ").append(deepToString(elements[i], enclosing));
        }
        enclosing.remove(enclosing.size() - 1);
        return text.append(']').toString();
    }

    private static String flatToString(Object value) {
        if (value instanceof boolean[]) {
            return Arrays.toString((boolean[]) value);
        }
        if (value instanceof byte[]) {
            return Arrays.toString((byte[]) value);
        }
        if (value instanceof char[]) {
            return Arrays.toString((char[]) value);
        }
        if (value instanceof short[]) {
            return Arrays.toString((short[]) value);
        }
        if (value instanceof int[]) {
            return Arrays.toString((int[]) value);
        }
        if (value instanceof long[]) {
            return Arrays.toString((long[]) value);
        }
        if (value instanceof float[]) {
            return Arrays.toString((float[]) value);
        }
        return value instanceof double[] ? Arrays.toString((double[]) value) : String.valueOf(value);
    }

    public static <T> Stream<T> stream(T[] array) {
        return Stream.of(array);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        if (from > to) {
            throw new ArrayIndexOutOfBoundsException(from);
        }
        return Stream.over(Arrays.asList(array).subList(from, to));
    }

    public static IntStream stream(int[] array) {
        return IntStream.of(array);
    }

    public static LongStream stream(long[] array) {
        return LongStream.of(array);
    }

    public static DoubleStream stream(double[] array) {
        return DoubleStream.of(array);
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> element) {
        for (int i = 0; i < array.length; i++) {
            array[i] = element.apply(i);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator element) {
        for (int i = 0; i < array.length; i++) {
            array[i] = element.applyAsInt(i);
        }
    }
}
