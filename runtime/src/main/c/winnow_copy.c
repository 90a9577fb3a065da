/* System.arraycopy and clone. */
#include "winnow_heap.h"

#include "winnow_natives.h"

/* Two references that move in one instruction, neither of which can tear. */
typedef uintptr_t __attribute__((vector_size(16), aligned(8), may_alias)) reference_pair;
typedef uintptr_t __attribute__((may_alias)) reference_word;

/* Like memmove, which may copy byte by byte and so show the collector or another thread half a reference. */
static void copy_references(struct winnow_thread *thread, JAVA_OBJECT *to, JAVA_OBJECT *from, size_t count) {
    thread->copyStart = to;
    thread->copyEnd = to + count;
    size_t even = count & ~(size_t)1;
    if ((uintptr_t)to - (uintptr_t)from >= count * sizeof *to) {
        for (size_t i = 0; i < even; i += 2) {
            *(volatile reference_pair *)(to + i) = *(volatile reference_pair *)(from + i);
        }
        if (even < count) {
            *(volatile reference_word *)(to + even) = *(volatile reference_word *)(from + even);
        }
    } else {
        if (even < count) {
            *(volatile reference_word *)(to + even) = *(volatile reference_word *)(from + even);
        }
        for (size_t i = even; i > 0; i -= 2) {
            *(volatile reference_pair *)(to + i - 2) = *(volatile reference_pair *)(from + i - 2);
        }
    }
    winnow_dirty_cards(to, to + count);
    thread->copyEnd = NULL;
}

/* Between different arrays. The elements before one that does not fit are copied. */
static void copy_checking_each(JAVA_OBJECT target, JAVA_OBJECT *to, JAVA_OBJECT *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        JAVA_OBJECT element = __atomic_load_n(&from[i], __ATOMIC_RELAXED);
        if (!winnow_plainly_fits(target, element)) {
            winnow_check_store_slowly(target, element);
        }
        winnow_store(&to[i], element);
    }
}

WINNOW_INLINE void check_range(JAVA_OBJECT array, JAVA_INT start, JAVA_INT count) {
    if (WINNOW_UNLIKELY((start | count) < 0 || start > WINNOW_LENGTH(array) - count)) {
        winnow_throw_array_index(array, start < 0   ? start
                                        : count < 0 ? count
                                                    : (JAVA_INT)((unsigned)start + count - 1));
    }
}

void wn_java_lang_System_arraycopy___java_lang_Object_int_java_lang_Object_int_int(
    struct ThreadLocalData *thread, JAVA_OBJECT source, JAVA_INT sourceStart, JAVA_OBJECT target, JAVA_INT targetStart,
    JAVA_INT count) {
    if (WINNOW_UNLIKELY(!source || !target)) {
        winnow_throw_null_pointer();
    }
    const struct clazz *sourceType = WINNOW_CLASS_OF(source), *targetType = WINNOW_CLASS_OF(target);
    if (WINNOW_UNLIKELY(sourceType == targetType
                            ? !sourceType->isArray
                            : !winnow_is_reference_array(sourceType) || !winnow_is_reference_array(targetType))) {
        winnow_throw_fault(WINNOW_ARRAY_STORE, source, NULL, 0);
    }
    check_range(source, sourceStart, count);
    check_range(target, targetStart, count);
    size_t size = sourceType->size;
    char *from = WINNOW_ELEMENTS(char, source) + (size_t)sourceStart * size;
    char *to = WINNOW_ELEMENTS(char, target) + (size_t)targetStart * size;
    if (size < sizeof(JAVA_OBJECT) || !winnow_is_reference_array(sourceType)) {
        memmove(to, from, (size_t)count * size);
    } else if (sourceType == targetType || winnow_is_subtype(sourceType, targetType)) {
        copy_references(winnow_thread_of(thread), (JAVA_OBJECT *)to, (JAVA_OBJECT *)from, (size_t)count);
    } else {
        copy_checking_each(target, (JAVA_OBJECT *)to, (JAVA_OBJECT *)from, (size_t)count);
    }
    /* memmove may hold addresses just outside the arrays only. */
    __asm__ volatile("" : : "r"(source), "r"(target));
}

JAVA_OBJECT winnow_clone(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    struct clazz *type = WINNOW_CLASS_OF(object);
    JAVA_OBJECT copy;
    if (type->isArray) {
        copy = winnow_new_array(thread, type, WINNOW_LENGTH(object));
        wn_java_lang_System_arraycopy___java_lang_Object_int_java_lang_Object_int_int(thread, object, 0, copy, 0,
                                                                                      WINNOW_LENGTH(object));
    } else {
        copy = winnow_new_object(thread, type);
        copy_references(winnow_thread_of(thread), (JAVA_OBJECT *)copy + 1, (JAVA_OBJECT *)object + 1,
                        (type->size - 1) / sizeof(JAVA_OBJECT));
        wn_java_lang_Vm_constructed___java_lang_Object(thread, copy);
    }
    winnow_publish();
    return copy;
}

JAVA_OBJECT wn_java_lang_Object_shallowCopy___java_lang_Object_R_java_lang_Object(struct ThreadLocalData *thread,
                                                                                  JAVA_OBJECT object) {
    return winnow_clone(thread, object);
}

/* ---- Raw memory. A place is an offset in an object, or an address where the object is null. ---- */

static void *place(JAVA_OBJECT base, JAVA_LONG at) {
    return (void *)((winnow_word)base + (winnow_word)at);
}

void wn_java_lang_Vm_copyBytes___java_lang_Object_long_java_lang_Object_long_long(struct ThreadLocalData *thread,
                                                                                  JAVA_OBJECT source, JAVA_LONG sourceAt,
                                                                                  JAVA_OBJECT target, JAVA_LONG targetAt,
                                                                                  JAVA_LONG count) {
    memmove(place(target, targetAt), place(source, sourceAt), (size_t)count);
}

void wn_jdk_internal_misc_Unsafe_setMemory0___java_lang_Object_long_long_byte(struct ThreadLocalData *thread,
                                                                              JAVA_OBJECT unsafe, JAVA_OBJECT base,
                                                                              JAVA_LONG at, JAVA_LONG count,
                                                                              JAVA_BYTE value) {
    memset(place(base, at), value, (size_t)count);
}

JAVA_LONG wn_jdk_internal_misc_Unsafe_allocateMemory0___long_R_long(struct ThreadLocalData *thread, JAVA_OBJECT unsafe,
                                                                    JAVA_LONG size) {
    return (JAVA_LONG)(winnow_word)malloc((size_t)size);
}

JAVA_LONG wn_jdk_internal_misc_Unsafe_reallocateMemory0___long_long_R_long(struct ThreadLocalData *thread,
                                                                           JAVA_OBJECT unsafe, JAVA_LONG address,
                                                                           JAVA_LONG size) {
    return (JAVA_LONG)(winnow_word)realloc(place(NULL, address), (size_t)size);
}

void wn_jdk_internal_misc_Unsafe_freeMemory0___long(struct ThreadLocalData *thread, JAVA_OBJECT unsafe,
                                                    JAVA_LONG address) {
    free(place(NULL, address));
}
