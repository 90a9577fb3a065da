package java.lang;

import java.io.Serializable;

/** Finds constants by name as Java SE does. */
abstract class EnumPatch implements Serializable {
    public static Enum<?> valueOf(Class<?> type, String name) {
        if (!type.isEnum()) {
            throw new IllegalArgumentException(type.getName() + " is not an enum class");
        }
        if (name == null) {
            throw new NullPointerException("Name is null");
        }
        for (Object constant : constantsOf(type)) {
            if (((Enum<?>) constant).name().equals(name)) {
                return (Enum<?>) constant;
            }
        }
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
    }

    public final ClassPatch getDeclaringClass() {
        ClassPatch type = (ClassPatch) (Object) getClass();
        return type.isEnum() ? type : type.getSuperclass();
    }

    static native Object[] constantsOf(Class<?> type);
}
