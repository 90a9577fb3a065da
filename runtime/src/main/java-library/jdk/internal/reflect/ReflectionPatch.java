package jdk.internal.reflect;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;

/** The members that the JDK hides from reflection are closed to programs anyway. */
@Natives("getCallerClass")
final class ReflectionPatch {
    @Replaces
    public static final Set<String> ALL_MEMBERS = null;

    @Existing
    private static volatile Map<Class<?>, Set<String>> fieldFilterMap;

    @Existing
    private static volatile Map<Class<?>, Set<String>> methodFilterMap;

    public static void registerFieldsToFilter(Class<?> type, Set<String> names) {}

    public static void registerMethodsToFilter(Class<?> type, Set<String> names) {}

    /** A class file calls a protected class public, and gives a private one package access. */
    public static int getClassAccessFlags(Class<?> type) {
        int modifiers = type.getModifiers();
        return modifiers & ~(Modifier.PRIVATE | Modifier.PROTECTED | Modifier.STATIC)
                | (Modifier.isProtected(modifiers) ? Modifier.PUBLIC : 0);
    }

    public static boolean areNestMates(Class<?> one, Class<?> other) {
        return one.getNestHost() == other.getNestHost();
    }

    public static boolean isCallerSensitive(Method method) {
        return false;
    }
}
