package java.lang;

import java.io.Serializable;

/** Adds the primitive's class, and Java SE's hash codes. */
final class BooleanPatch implements Serializable {
    @Existing
    public static final Boolean FALSE = new Boolean(false);

    @Existing
    public static final Boolean TRUE = new Boolean(true);

    @SuppressWarnings("unchecked")
    public static final Class<Boolean> TYPE = boolean[].class.getComponentType();

    @Existing
    private boolean value;

    public static Boolean valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Boolean valueOf(String text) {
        return valueOf(parseBoolean(text));
    }

    public static boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    public int compareTo(BooleanPatch other) {
        return compare(value, other.value);
    }

    public static int compare(boolean a, boolean b) {
        return a == b ? 0 : a ? 1 : -1;
    }

    public static String toString(boolean value) {
        return value ? "true" : "false";
    }
}
