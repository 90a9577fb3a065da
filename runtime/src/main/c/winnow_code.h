/*
 * The vocabulary of generated code: Java's arithmetic, checks and memory accesses, with nothing that C leaves undefined.
 * Conversions to a narrower signed type wrap and >> keeps the sign, as gcc and clang define them.
 */
#ifndef WINNOW_CODE_H
#define WINNOW_CODE_H

#include "winnow_unsafe.h"

#ifdef __FAST_MATH__
#error "Java's floating-point arithmetic cannot be compiled with -ffast-math or -Ofast"
#endif
_Static_assert(sizeof(void *) == 8, "generated code lays objects out for 64-bit pointers");

#define WN_PLACED(type, member, offset) _Static_assert(__builtin_offsetof(struct type, member) == offset, #offset)
_Static_assert(sizeof(struct JavaObjectPrototype) == WINNOW_FIRST_FIELD_AT, "WINNOW_FIRST_FIELD_AT");
_Static_assert(sizeof(struct JavaArrayPrototype) == WINNOW_ARRAY_ELEMENTS_AT, "WINNOW_ARRAY_ELEMENTS_AT");
WN_PLACED(JavaArrayPrototype, data, WINNOW_ARRAY_DATA_AT);
WN_PLACED(JavaArrayPrototype, length, WINNOW_ARRAY_LENGTH_AT);
WN_PLACED(JavaArrayPrototype, primitiveSize, WINNOW_ARRAY_ELEMENT_SIZE_AT);
WN_PLACED(JavaArrayPrototype, dimensions, WINNOW_ARRAY_DIMENSIONS_AT);
WN_PLACED(winnow_string, value, WINNOW_STRING_VALUE_AT);
WN_PLACED(winnow_string, nsString, WINNOW_STRING_NS_STRING_AT);
WN_PLACED(winnow_string, offset, WINNOW_STRING_OFFSET_AT);
WN_PLACED(winnow_string, count, WINNOW_STRING_COUNT_AT);
WN_PLACED(winnow_string, hashCode, WINNOW_STRING_HASH_CODE_AT);

/* gcc has no such pragma, and is given -ffp-contract=off. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

/* Java may recurse for ever and compare what cannot differ, and its checks guard paths in ways that gcc cannot see. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Winfinite-recursion"
#pragma clang diagnostic ignored "-Wtautological-compare"
#pragma clang diagnostic ignored "-Wxor-used-as-pow"
#else
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wdangling-pointer"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wstrict-aliasing"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wxor-used-as-pow"
#endif

typedef JAVA_OBJECT wn_ref;
typedef JAVA_LONG wn_long;
typedef unsigned long long wn_ulong;
typedef struct ThreadLocalData *wn_thread;

/* Declares data that generated code defines, and that can therefore be reached without the dynamic linker's table. */
#define WN_OWN __attribute__((visibility("hidden"))) extern

/* Testing a static object's address in place makes gcc 12 print a note, even with -Waddress off. */
WINNOW_INLINE int wn_exists(wn_ref object) { return object != 0; }

/* ---- Arithmetic ---- */

#define WN_IADD(a, b) ((int)((unsigned)(a) + (unsigned)(b)))
#define WN_ISUB(a, b) ((int)((unsigned)(a) - (unsigned)(b)))
#define WN_IMUL(a, b) ((int)((unsigned)(a) * (unsigned)(b)))
#define WN_INEG(a) ((int)(0u - (unsigned)(a)))
#define WN_ISHL(a, b) ((int)((unsigned)(a) << ((b) & 31)))
#define WN_ISHR(a, b) ((int)(a) >> ((b) & 31))
#define WN_IUSHR(a, b) ((int)((unsigned)(a) >> ((b) & 31)))
#define WN_LADD(a, b) ((wn_long)((wn_ulong)(a) + (wn_ulong)(b)))
#define WN_LSUB(a, b) ((wn_long)((wn_ulong)(a) - (wn_ulong)(b)))
#define WN_LMUL(a, b) ((wn_long)((wn_ulong)(a) * (wn_ulong)(b)))
#define WN_LNEG(a) ((wn_long)(0ull - (wn_ulong)(a)))
#define WN_LSHL(a, b) ((wn_long)((wn_ulong)(a) << ((b) & 63)))
#define WN_LSHR(a, b) ((wn_long)(a) >> ((b) & 63))
#define WN_LUSHR(a, b) ((wn_long)((wn_ulong)(a) >> ((b) & 63)))

/* The divisor has been checked against zero. MIN / -1 wraps in Java and may trap in C. */
WINNOW_INLINE int wn_idiv(int a, int b) { return b == -1 ? WN_INEG(a) : a / b; }
WINNOW_INLINE int wn_irem(int a, int b) { return b == -1 ? 0 : a % b; }
WINNOW_INLINE wn_long wn_ldiv(wn_long a, wn_long b) { return b == -1 ? WN_LNEG(a) : a / b; }
WINNOW_INLINE wn_long wn_lrem(wn_long a, wn_long b) { return b == -1 ? 0 : a % b; }

#define WN_MULTIPLY_HIGH(a, b) ((wn_long)((__int128)(a) * (b) >> 64))
/* The builtins are undefined for zero. */
WINNOW_INLINE int wn_ileading(int a) { return a ? __builtin_clz(a) : 32; }
WINNOW_INLINE int wn_lleading(wn_long a) { return a ? __builtin_clzll(a) : 64; }
WINNOW_INLINE int wn_itrailing(int a) { return a ? __builtin_ctz(a) : 32; }
WINNOW_INLINE int wn_ltrailing(wn_long a) { return a ? __builtin_ctzll(a) : 64; }

/* Within one expression, gcc makes 0.0 - (double)i and 0.0 + -(double)i a negation, which turns 0 into -0.0. */
WINNOW_INLINE float wn_fadd(float a, float b) { return a + b; }
WINNOW_INLINE float wn_fsub(float a, float b) { return a - b; }
WINNOW_INLINE double wn_dadd(double a, double b) { return a + b; }
WINNOW_INLINE double wn_dsub(double a, double b) { return a - b; }

WINNOW_INLINE int wn_lcmp(wn_long a, wn_long b) { return (a > b) - (a < b); }
/* These serve floats too, which widen exactly. */
WINNOW_INLINE int wn_cmpl(double a, double b) { return a > b ? 1 : a == b ? 0 : -1; }
WINNOW_INLINE int wn_cmpg(double a, double b) { return a < b ? -1 : a == b ? 0 : 1; }

WINNOW_INLINE int wn_to_int(double a) {
    if (__builtin_expect(__builtin_fabs(a) < 0x1p31, 1)) {
        return (int)a;
    }
    return a > 0 ? 0x7fffffff : a < 0 ? -0x7fffffff - 1 : 0;
}

WINNOW_INLINE wn_long wn_to_long(double a) {
    if (__builtin_expect(__builtin_fabs(a) < 0x1p63, 1)) {
        return (wn_long)a;
    }
    return a > 0 ? 0x7fffffffffffffffLL : a < 0 ? -0x7fffffffffffffffLL - 1 : 0;
}

#define WN_REINTERPRET(from, to, value) (((union { from in; to out; }){value}).out)
#define WN_FLOAT_BITS(value) WN_REINTERPRET(float, int, value)
#define WN_BITS_FLOAT(bits) WN_REINTERPRET(int, float, bits)
#define WN_DOUBLE_BITS(value) WN_REINTERPRET(double, wn_long, value)
#define WN_BITS_DOUBLE(bits) WN_REINTERPRET(wn_long, double, bits)

/*
 * ---- Fields and elements ----
 * Each field, and each type of element, is the one member of a struct of its own. The compiler then knows that a store
 * to one leaves all the others and every array's length as they are, and can keep those in registers.
 */

#define WN_FIELD(name, type, offset) struct name { type value; }; enum { name = offset };
#define WN_GET(name, object) ((struct name *)((char *)(object) + name))->value
#define WN_STATIC(name, type) WN_OWN struct name { type value; } name;

struct wn_B { signed char value; };
struct wn_C { unsigned short value; };
struct wn_S { short value; };
struct wn_I { int value; };
struct wn_J { wn_long value; };
struct wn_F { float value; };
struct wn_D { double value; };
struct wn_L { wn_ref value; };

/* The index has been checked, so it is not negative. */
#define WN_AT(element, array, index) WINNOW_ELEMENTS(struct wn_##element, array)[(unsigned)(index)].value
#define WN_AT_WIDE(element, array, index) WINNOW_ELEMENTS(struct wn_##element, array)[index].value

/* winnow_store, for a slot that keeps its own type. */
#define WN_STORE(type, slot, object) (((volatile struct type *)&slot)->value = object, winnow_stored(&slot, object))
#define WN_SET(name, object, value) WN_STORE(name, WN_GET(name, object), value)
#define WN_SET_AT(array, index, value) WN_STORE(wn_L, WN_AT(L, array, index), value)
/* For null and static data. It is volatile so that no loop of them becomes a memset, which may tear a reference. */
#define WN_SET_STATIC_AT(array, index, object) ((volatile struct wn_L *)&WN_AT(L, array, index))->value = object

#define WN_LOAD_VOLATILE(type, slot) ({ type wn_value; __atomic_load(&slot, &wn_value, __ATOMIC_SEQ_CST); wn_value; })
#define WN_STORE_VOLATILE(type, slot, value) WINNOW_STORE_IN_ORDER(&slot, &(type){value})

#define WN_KEEP_ALIVE(object) __asm__ volatile("" : : "g"(object))

#define WN_FILL(type, array, ...)                                                                                      \
    {                                                                                                                  \
        static const type wn_table[] = {__VA_ARGS__};                                                                  \
        __builtin_memcpy(WINNOW_ELEMENTS(type, array), wn_table, sizeof wn_table);                                     \
    }

/* ---- Sites ---- */

/*
 * Follows a call. It does nothing, and holds the number under which a stack trace finds the call's line and the frames
 * that were inlined there. It also keeps the compiler from making a jump of the call, or a loop of a recursion.
 */
#define WN_SITE(number) WN_SITE_COPY(number, __COUNTER__)
#define WN_SITE_COPY(number, copy) WN_SITE_TEXT(number, copy)
/* No two are spelt alike, or gcc would let several calls jump to one. */
#ifdef __aarch64__
#define WN_SITE_TEXT(number, copy) __asm__ volatile("movz wzr, #" #number " /*" #copy "*/")
#else
#define WN_SITE_TEXT(number, copy) __asm__ volatile("nopl " #number "(%rax) /*" #copy "*/")
#endif

/* Starts one of two branches that make the same call, which clang would otherwise make once, ahead of both sites. */
#define WN_APART __asm__ volatile("")

#define WN_IF(condition, call, site)                                                                                   \
    do {                                                                                                               \
        if (condition) {                                                                                               \
            call;                                                                                                      \
            WN_SITE(site);                                                                                             \
        }                                                                                                              \
    } while (0)
#define WN_UNLESS(holds, fault) ((holds) ? (void)0 : fault)

#ifdef __clang__
#define WN_UNOPTIMIZED __attribute__((optnone))
#else
#define WN_UNOPTIMIZED __attribute__((optimize("O0")))
#endif

/* Each takes the number of its site first, since the compiler may make one call of several that never return. */
WINNOW_THROWS void wn_fault_null(int), wn_fault_zero(int), wn_fault_stack(int), wn_fault_index(int, wn_ref, int),
    wn_fault_cast(int, wn_ref, struct clazz *), wn_fault_receiver(int, wn_ref), wn_fault_linkage(int, int, const char *);

#define WN_FAIL(fault, message, site) wn_fault_linkage(site, fault, message)

/* ---- Checks and type tests ---- */

#define WN_NONNULL(object, site) WN_UNLESS(object, wn_fault_null(site))
#define WN_NONZERO(divisor, site) WN_UNLESS((divisor) != 0, wn_fault_zero(site))
#define WN_BOUNDS(array, index, site) WN_BOUNDS_OF(array, index, (unsigned)WINNOW_LENGTH(array), site)
#define WN_BOUNDS_OF(array, index, length, site) WN_UNLESS((unsigned)(index) < length, wn_fault_index(site, array, index))
#define WN_STORABLE(array, value, site)                                                                                \
    WN_IF(!winnow_plainly_fits(array, value), winnow_check_store_slowly(array, value), site)
#define WN_INITIALIZE(type, site) WN_IF(WINNOW_UNLIKELY(!WN_IS_INITIALIZED(type)), winnow_run_initializer(&type), site)

#define WN_NEW(type, size, site)                                                                                       \
    ({                                                                                                                 \
        wn_ref wn_made = winnow_try_new(t, &type, size);                                                               \
        WN_IF(WINNOW_UNLIKELY(!wn_made), wn_made = winnow_new_object(t, &type), site);                                 \
        wn_made;                                                                                                       \
    })

/* What a loop's fast version tests on entry. */
#define WN_COUNTS_UP(last, step) ((step) > 0 && (last) + (step) <= 0x7fffffff)
#define WN_SPANS(array, first, last) ((array) && (first) >= 0 && (last) < WINNOW_LENGTH(array))
#define WN_IS_INITIALIZED(type) (__atomic_load_n(&type.state, __ATOMIC_ACQUIRE) == WINNOW_INITIALIZED)

/* Precedes a function's calls of Java code. */
#define WN_CHECK_STACK(site) WN_UNLESS((winnow_word)__builtin_frame_address(0) >= t->stackLimit, wn_fault_stack(site))

/* Each takes an object that is not null. */
#define WN_IS(object, type) (WINNOW_CLASS_OF(object) == &type)
#define WN_EXTENDS(object, type) winnow_extends(WINNOW_CLASS_OF(object), &type)
#define WN_IMPLEMENTS(object, type) winnow_implements(WINNOW_CLASS_OF(object), &type)
#define WN_SUBTYPE(object, type) (WN_IS(object, type) || winnow_is_subtype(WINNOW_CLASS_OF(object), &type))
#define WN_CLASS_OBJECT(object) ((wn_ref)WINNOW_CLASS_OF(object))

#define WN_CAST(object, passes, type, site) WN_UNLESS(!object || (passes), wn_fault_cast(site, object, &type))

/* The receiver of an interface call has to implement the interface, or be of the only class that does. */
#define WN_RECEIVER(object, type, site) WN_UNLESS(WN_IMPLEMENTS(object, type), wn_fault_receiver(site, object))
#define WN_ONLY_RECEIVER(object, type, site) WN_UNLESS(WN_IS(object, type), wn_fault_receiver(site, object))
#define WN_NO_RECEIVER(object, site) wn_fault_receiver(site, object)

/* ---- Calls and classes ---- */

/* Slots are constants in the class tables, so that code need not be compiled again when they move. */
#define WN_VIRTUAL(slot, receiver, result, ...) ((result (*)(wn_thread, __VA_ARGS__))WINNOW_CLASS_OF(receiver)->vtable[slot])

/* Declares a handler that is pushed later, if at all. Popping it before then changes nothing. */
#define WN_LATE_HANDLER(owner, name)                                                                                   \
    struct winnow_handler name __attribute__((cleanup(winnow_pop_handler)));                                           \
    name.thread = owner;                                                                                               \
    name.previous = owner->handler

/* The type under which tables declare the functions that they list. */
typedef void wn_listed(void);

#define WN_CLASS(symbol, row, text, ...)                                                                               \
    struct clazz symbol WINNOW_UNSCANNED = {&class__java_lang_Class, .interfaces = row, .name = text, __VA_ARGS__};
#define WN_REFERENCES(...) .references = (const unsigned short[]){__VA_ARGS__, 0}

/*
 * Follows the list of classes, with each one's id and number of subclasses. One new class shifts half the ids, so they
 * are filled in before main, and the class tables need not be compiled again.
 */
#define WN_NUMBER_CLASSES(...)                                                                                         \
    __attribute__((constructor)) static void wn_number_classes(void) {                                                 \
        static const int numbers[] = {__VA_ARGS__};                                                                    \
        for (unsigned i = 0; winnow_classes[i]; i++) {                                                                 \
            winnow_classes[i]->classId = numbers[2 * i];                                                               \
            winnow_classes[i]->subclassCount = numbers[2 * i + 1];                                                     \
        }                                                                                                              \
    }

/* A class's functions are listed beside its code. */
#define WN_FUNCTIONS(list, ...) const winnow_function list[] = {__VA_ARGS__, 0};

#endif
