package java.util;

/** Reading generic signatures would bring reflection into every program. */
class HashMapPatch {
    @Replaces
    static Class<?> comparableClassFor(Object key) {
        return Vm.classIfComparableToItself(key);
    }
}
