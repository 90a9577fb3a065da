package java.util;

/** For the releases of the library that lack this class, which javac and the methods of records call. */
public final class Objects {
    private Objects() {}

    public static <T> T requireNonNull(T object) {
        return requireNonNull(object, null);
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) {
            throw new NullPointerException(message);
        }
        return object;
    }

    public static boolean equals(Object a, Object b) {
        return a == b || (a != null && a.equals(b));
    }

    public static int hashCode(Object object) {
        return object == null ? 0 : object.hashCode();
    }

    public static String toString(Object object) {
        return String.valueOf(object);
    }
}
