package java.lang.invoke;

import java.nio.ByteOrder;
import jdk.internal.reflect.CallerSensitive;
import jdk.internal.reflect.Reflection;

/** Handles without the JDK's lambda forms, which need classes to be defined as the program runs. */
@Unsupported(".*")
final class MethodHandlesPatch {
    @Removed
    private static native void clinit();

    @CallerSensitive
    public static MethodHandles$LookupPatch lookup() {
        return new MethodHandles$LookupPatch(Reflection.getCallerClass(), null);
    }

    public static MethodHandles$LookupPatch privateLookupIn(Class<?> type, MethodHandles$LookupPatch caller) {
        return new MethodHandles$LookupPatch(type, null);
    }

    public static VarHandlePatch arrayElementVarHandle(Class<?> arrayType) {
        return new Variables.Element(requireArray(arrayType));
    }

    public static VarHandlePatch byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return new Variables.View(requireArray(arrayType), order);
    }

    private static Class<?> requireArray(Class<?> type) {
        if (!type.isArray()) {
            throw new IllegalArgumentException("not an array: " + type);
        }
        return type;
    }
}
