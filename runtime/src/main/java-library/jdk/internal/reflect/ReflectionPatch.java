package jdk.internal.reflect;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;

@Natives("getCallerClass")
public final class ReflectionPatch {
    @Replaces
    public static final Set<String> ALL_MEMBERS = null;

    @Existing
    private static volatile Map<Class<?>, Set<String>> fieldFilterMap;

    @Existing
    private static volatile Map<Class<?>, Set<String>> methodFilterMap;

    /** Stands for the JDK's table of the classes whose fields reflection does not show. */
    public static boolean hidesFields(String className) {
        return switch (className) {
            case "java.lang.reflect.AccessibleObject",
                    "java.lang.reflect.Constructor",
                    "java.lang.reflect.Field",
                    "java.lang.reflect.Method",
                    "java.lang.ClassLoader",
                    "java.lang.Module" -> true;
            default -> false;
        };
    }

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
