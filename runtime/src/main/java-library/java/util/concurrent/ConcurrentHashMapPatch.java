package java.util.concurrent;

/** Reading generic signatures would bring reflection into every program. */
class ConcurrentHashMapPatch {
    @Replaces
    static Class<?> comparableClassFor(Object key) {
        return Vm.classIfComparableToItself(key);
    }
}
