/*
 * The native methods of jdk.internal.misc.Unsafe that are a few instructions, for generated code to inline. A place is an
 * offset in an object, or an address where the object is null. A scalar access may alias a struct's member of its type.
 */
#ifndef WINNOW_UNSAFE_H
#define WINNOW_UNSAFE_H

#include "winnow.h"

#define WN_PLACE(type) ((type *)((winnow_word)base + (winnow_word)at))
#define WN_UNSAFE(result, name, ...)                                                                                   \
    WINNOW_INLINE result wn_jdk_internal_misc_Unsafe_##name(struct ThreadLocalData *thread, JAVA_OBJECT unsafe,        \
                                                            ##__VA_ARGS__)
#define WN_UNSAFE_AT(result, name, signature, ...)                                                                     \
    WN_UNSAFE(result, name##___java_lang_Object_long_##signature, JAVA_OBJECT base, JAVA_LONG at, ##__VA_ARGS__)

#define WN_UNSAFE_ACCESS(Name, mangled, passed, stored)                                                                \
    WN_UNSAFE_AT(passed, get##Name, R_##mangled) {                                                                     \
        stored value;                                                                                                  \
        __builtin_memcpy(&value, WN_PLACE(char), sizeof value);                                                        \
        return value;                                                                                                  \
    }                                                                                                                  \
    WN_UNSAFE_AT(void, put##Name, mangled, passed given) {                                                             \
        stored value = (stored)given;                                                                                  \
        __builtin_memcpy(WN_PLACE(char), &value, sizeof value);                                                        \
    }                                                                                                                  \
    WN_UNSAFE_AT(passed, get##Name##Volatile, R_##mangled) {                                                           \
        stored value;                                                                                                  \
        __atomic_load(WN_PLACE(stored), &value, __ATOMIC_SEQ_CST);                                                     \
        return value;                                                                                                  \
    }                                                                                                                  \
    WN_UNSAFE_AT(void, put##Name##Volatile, mangled, passed given) {                                                   \
        stored value = (stored)given;                                                                                  \
        WINNOW_STORE_IN_ORDER(WN_PLACE(stored), &value);                                                               \
    }

WN_UNSAFE_ACCESS(Boolean, boolean, JAVA_INT, signed char)
WN_UNSAFE_ACCESS(Byte, byte, JAVA_INT, signed char)
WN_UNSAFE_ACCESS(Char, char, JAVA_INT, unsigned short)
WN_UNSAFE_ACCESS(Short, short, JAVA_INT, short)
WN_UNSAFE_ACCESS(Int, int, JAVA_INT, JAVA_INT)
WN_UNSAFE_ACCESS(Long, long, JAVA_LONG, JAVA_LONG)
WN_UNSAFE_ACCESS(Float, float, JAVA_FLOAT, JAVA_FLOAT)
WN_UNSAFE_ACCESS(Double, double, JAVA_DOUBLE, JAVA_DOUBLE)

WN_UNSAFE_AT(JAVA_OBJECT, getReference, R_java_lang_Object) {
    return *WN_PLACE(JAVA_OBJECT volatile);
}

WN_UNSAFE_AT(void, putReference, java_lang_Object, JAVA_OBJECT value) {
    winnow_store(WN_PLACE(JAVA_OBJECT), value);
}

WN_UNSAFE_AT(JAVA_OBJECT, getReferenceVolatile, R_java_lang_Object) {
    return __atomic_load_n(WN_PLACE(JAVA_OBJECT), __ATOMIC_SEQ_CST);
}

WN_UNSAFE_AT(void, putReferenceVolatile, java_lang_Object, JAVA_OBJECT value) {
    winnow_store_volatile(WN_PLACE(JAVA_OBJECT), value);
}

#define WN_UNSAFE_SWAP(Name, mangled, type, afterwards)                                                                \
    WN_UNSAFE_AT(type, compareAndExchange##Name, mangled##_##mangled##_R_##mangled, type expected, type value) {       \
        __atomic_compare_exchange_n(WN_PLACE(type), &expected, value, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);          \
        afterwards;                                                                                                    \
        return expected;                                                                                               \
    }                                                                                                                  \
    WN_UNSAFE_AT(JAVA_BOOLEAN, compareAndSet##Name, mangled##_##mangled##_R_boolean, type expected, type value) {      \
        int done = __atomic_compare_exchange_n(WN_PLACE(type), &expected, value, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
        afterwards;                                                                                                    \
        return done;                                                                                                   \
    }

WN_UNSAFE_SWAP(Int, int, JAVA_INT, )
WN_UNSAFE_SWAP(Long, long, JAVA_LONG, )
WN_UNSAFE_SWAP(Reference, java_lang_Object, JAVA_OBJECT, winnow_stored(WN_PLACE(JAVA_OBJECT), value))

WN_UNSAFE(void, loadFence__) {
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
}

WN_UNSAFE(void, storeFence__) {
    __atomic_thread_fence(__ATOMIC_RELEASE);
}

WN_UNSAFE(void, fullFence__) {
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

WINNOW_INLINE void wn_java_lang_Vm_calledBy___java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT caller) {
    thread->caller = (struct clazz *)caller;
}

WINNOW_INLINE JAVA_OBJECT wn_jdk_internal_reflect_Reflection_getCallerClass___R_java_lang_Class(
    struct ThreadLocalData *thread) {
    return (JAVA_OBJECT)thread->caller;
}

#endif
