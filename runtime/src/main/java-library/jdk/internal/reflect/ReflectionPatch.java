package jdk.internal.reflect;

import java.util.Map;
import java.util.Set;

/** The members that the JDK hides from reflection are left out of the classes' descriptions. */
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
}
