/*
 * The contract between generated code and the runtime. It includes no system header, because every generated file
 * parses it. Throughout, `thread` is the state of the calling thread, never one that native code handed over.
 *
 * A thread can be stopped at any instruction, and its registers and stack are then scanned conservatively, as is the
 * program's static data. So locals and static fields need neither registration nor a barrier.
 */
#ifndef WINNOW_H
#define WINNOW_H

#include "winnow_types.h"

#define WINNOW_INLINE static inline __attribute__((always_inline, unused))
#define WINNOW_THROWS __attribute__((noreturn, cold))
#define WINNOW_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/*
 * Goes on every function that holds a Java method. Stack traces tell Java frames from others by this section. The C
 * compiler must neither inline one nor, which noinline rules out too, move its cold parts to another function. Nor may
 * it see that one never returns, or it would drop the sites after its calls: weak and noipa hide that.
 */
#if defined(__APPLE__)
#define WINNOW_SECTION "__TEXT,__winnow_java,regular,pure_instructions"
#else
#define WINNOW_SECTION "winnow_java"
#endif
#ifdef __clang__
#define WINNOW_METHOD __attribute__((section(WINNOW_SECTION), noinline, weak, visibility("hidden")))
#else
#define WINNOW_METHOD __attribute__((section(WINNOW_SECTION), noipa))
#endif

/* Goes on literals and class objects: most of the static data, which the collector need not search for references. */
#ifdef __APPLE__
#define WINNOW_UNSCANNED __attribute__((section("__DATA,__winnow_plain")))
#else
#define WINNOW_UNSCANNED __attribute__((section("winnow_plain")))
#endif

/* ---- What the generator defines ---- */

/* A file inside the executable; or, where it has no bytes, beside it in an app's bundle. */
struct winnow_embedded {
    JAVA_OBJECT name;
    const char *bytes;
    int length;
    const char *bundledAs;
};

/* What stack traces say of some classes, as SiteTable describes it. The classes end in 0, and each has a start. */
struct winnow_sites {
    const char *bytes;
    struct clazz *const *classes;
    const int *starts;
};

struct winnow_program {
    const struct winnow_sites *const *sites; /* ends in 0 */
    struct clazz *const *classes; /* every generated class, array classes too, then 0 */
    const int *classCount;        /* they are sorted by name */
    int objectVtableLength;       /* of java.lang.Object, and so of every array class */
    /* Lists of all string literals, then 0; each ends in 0 too. There are none unless String.intern is live. */
    const JAVA_OBJECT *const *literals;
    /* Native code names a struct member, or a static field's storage, that can hold an array of references. */
    int opensArrays;
    const struct winnow_embedded *embedded; /* sorted by name */
    int embeddedCount;
    /* The class that each proxy class is a copy of, and the lengths of its vtable and its interfaces. */
    struct clazz *proxyModel;
    int proxyVtableLength, interfaceBytes;
    struct clazz *mainClass;
    void (*main)(struct ThreadLocalData *, JAVA_OBJECT arguments);
};

extern const struct winnow_program winnow_program;
extern struct clazz class__java_lang_Object, class__java_lang_Class, class__java_lang_String;
extern struct clazz class_array1__JAVA_BOOLEAN, class_array1__JAVA_BYTE, class_array1__JAVA_CHAR,
    class_array1__JAVA_SHORT, class_array1__JAVA_INT, class_array1__JAVA_LONG, class_array1__JAVA_FLOAT,
    class_array1__JAVA_DOUBLE;

/* The generated main() returns winnow_main(argc, argv). */
int winnow_main(int argumentCount, char **arguments);

/* A string literal as static data. The rest of the arguments initialize its UTF-16 units: u"text" or {1, 2}. */
#define WINNOW_LITERAL(name, length, ...)                                                                              \
    static struct {                                                                                                    \
        struct JavaArrayPrototype array;                                                                               \
        unsigned short units[(length) + 1];                                                                            \
    } name##_value WINNOW_UNSCANNED = {{&class_array1__JAVA_CHAR, name##_value.units, length, 2, 1}, __VA_ARGS__};     \
    struct winnow_string name WINNOW_UNSCANNED = {&class__java_lang_String, (JAVA_OBJECT)&name##_value, 0, 0, length, 0}

/* ---- Faults ---- */

WINNOW_THROWS void winnow_throw_null_pointer(void);
WINNOW_THROWS void winnow_throw_array_index(JAVA_OBJECT array, JAVA_INT index);
WINNOW_THROWS void winnow_throw_class_cast(JAVA_OBJECT object, struct clazz *target);
WINNOW_THROWS void winnow_throw_wrong_receiver(JAVA_OBJECT receiver);
WINNOW_THROWS void winnow_throw_division_by_zero(void);
WINNOW_THROWS void winnow_throw_stack_overflow(void);

WINNOW_THROWS void winnow_throw_linkage(int fault, const char *message);

/* ---- Classes and type tests ---- */

extern struct clazz winnow_class_boolean, winnow_class_byte, winnow_class_char, winnow_class_short, winnow_class_int,
    winnow_class_long, winnow_class_float, winnow_class_double, winnow_class_void;

#define WINNOW_CLASS_OF(object) (((JAVA_OBJECT)(object))->__codenameOneParentClsReference)

/* For a target that is a class other than Object. */
WINNOW_INLINE int winnow_extends(const struct clazz *type, const struct clazz *target) {
    return (unsigned)(type->classId - target->classId) <= (unsigned)target->subclassCount;
}

WINNOW_INLINE int winnow_implements(const struct clazz *type, const struct clazz *target) {
    return (type->interfaces[target->interfaceByte] & target->interfaceMask) != 0;
}

/* For any target, arrays included. */
__attribute__((pure)) int winnow_is_subtype(const struct clazz *type, const struct clazz *target);

__attribute__((cold)) void winnow_run_initializer(struct clazz *type);

WINNOW_INLINE void winnow_initialize(struct clazz *type) {
    if (WINNOW_UNLIKELY(__atomic_load_n(&type->state, __ATOMIC_ACQUIRE) != WINNOW_INITIALIZED)) {
        winnow_run_initializer(type);
    }
}

/* ---- Allocation. None of it initializes the class. ---- */

__attribute__((returns_nonnull)) JAVA_OBJECT winnow_new_object(struct ThreadLocalData *thread, struct clazz *type);
__attribute__((returns_nonnull)) JAVA_OBJECT winnow_new_array(struct ThreadLocalData *thread, struct clazz *arrayType,
                                                              JAVA_INT length);
__attribute__((returns_nonnull)) JAVA_OBJECT winnow_new_multi_array(struct ThreadLocalData *thread,
                                                                    struct clazz *arrayType, int lengthCount,
                                                                    const JAVA_INT *lengths);
/* A shallow copy of an array or an instance, Cloneable or not. */
__attribute__((returns_nonnull)) JAVA_OBJECT winnow_clone(struct ThreadLocalData *thread, JAVA_OBJECT object);

/* Keeps earlier stores ahead of the one that publishes an object. Ends a constructor that writes final fields. */
WINNOW_INLINE void winnow_publish(void) {
#if defined(__aarch64__)
    __asm__ volatile("dmb ishst" ::: "memory");
#else
    __atomic_thread_fence(__ATOMIC_RELEASE);
#endif
}

/* The fast path of winnow_new_object, or 0. The size is type->size, as a constant. */
WINNOW_INLINE JAVA_OBJECT winnow_try_new(struct ThreadLocalData *thread, struct clazz *type, unsigned size) {
    unsigned words = size < 16 ? 2 : (size + 7) / 8;
    if (words > 16 || WINNOW_UNLIKELY(thread->runs[words - 2].next == thread->runs[words - 2].end)) {
        return 0;
    }
    char *cell = thread->runs[words - 2].next;
    if (!cell) {
        __builtin_unreachable();
    }
    *(char *volatile *)&thread->runs[words - 2].next = cell + words * 8;
    *(struct clazz *volatile *)cell = type;
#if !defined(__x86_64__)
    winnow_publish();
#endif
    return (JAVA_OBJECT)cell;
}

/* ---- Arrays and reference stores ---- */

#define WINNOW_LENGTH(array) (((JAVA_ARRAY)(array))->length)
#define WINNOW_ELEMENTS(type, array) ((type *)((JAVA_ARRAY)(array) + 1))

/* One card for each 512 bytes of a heap of at most 4 GB. Not char, which would alias every other type. */
#define WINNOW_CARD_SHIFT 9
extern _Bool winnow_cards[1u << (32 - WINNOW_CARD_SHIFT)];

/* Follows a store of value into slot. The value stays in a register until the card is dirty. */
WINNOW_INLINE void winnow_stored(const volatile void *slot, JAVA_OBJECT value) {
    *(volatile _Bool *)&winnow_cards[(unsigned)(winnow_word)slot >> WINNOW_CARD_SHIFT] = 1;
    __asm__ volatile("" : : "r"(value));
}

/* Every store into a reference field or element, but for one of null, a literal or a class. */
WINNOW_INLINE void winnow_store(JAVA_OBJECT *slot, JAVA_OBJECT value) {
    *(JAVA_OBJECT volatile *)slot = value;
    winnow_stored(slot, value);
}

#ifdef __x86_64__
/* The compiler's own exchange would leave the old value in a register, where it keeps alive what was just let go. */
#define WINNOW_STORE_IN_ORDER(slot, value)                                                                             \
    ({                                                                                                                 \
        __atomic_store(slot, value, __ATOMIC_RELEASE);                                                                 \
        __asm__ volatile("lock addl $0, -64(%%rsp)" : : : "memory", "cc");                                             \
    })
#else
#define WINNOW_STORE_IN_ORDER(slot, value) __atomic_store(slot, value, __ATOMIC_SEQ_CST)
#endif

WINNOW_INLINE void winnow_store_volatile(JAVA_OBJECT *slot, JAVA_OBJECT value) {
    WINNOW_STORE_IN_ORDER(slot, &value);
    winnow_stored(slot, value);
}

/* Throws ArrayStoreException unless the array can hold the value, which is not null. */
void winnow_check_store_slowly(JAVA_OBJECT array, JAVA_OBJECT value);

/* Whether the array can hold the value for a reason that is quick to see. */
WINNOW_INLINE int winnow_plainly_fits(JAVA_OBJECT array, JAVA_OBJECT value) {
    struct clazz *component = WINNOW_CLASS_OF(array)->component;
    return component == &class__java_lang_Object || !value || WINNOW_CLASS_OF(value) == component;
}

/* ---- Monitors. Each throws NullPointerException for null. ---- */

void winnow_monitor_enter(struct ThreadLocalData *thread, JAVA_OBJECT object);
void winnow_monitor_exit(struct ThreadLocalData *thread, JAVA_OBJECT object);

/* A local that holds a monitor. A throw releases the holds that were taken after its handler was pushed. */
struct winnow_hold {
    struct winnow_hold *previous;
    JAVA_OBJECT object;
    unsigned *lock;
};

void winnow_hold(struct ThreadLocalData *thread, struct winnow_hold *hold, JAVA_OBJECT object);
/* Releases the latest hold. */
void winnow_release(struct ThreadLocalData *thread);

/* ---- Exceptions ---- */

struct winnow_handler {
    struct ThreadLocalData *thread;
    struct winnow_handler *previous;
    struct winnow_hold *holds;
#ifdef __x86_64__
    long long jump[8];
#else
    long long jump[21];
#endif
};

__attribute__((returns_twice)) int winnow_setjmp(long long *jump);
__attribute__((noreturn)) void winnow_longjmp(long long *jump);

WINNOW_INLINE void winnow_push_handler(struct ThreadLocalData *thread, struct winnow_handler *handler) {
    handler->thread = thread;
    handler->previous = thread->handler;
    handler->holds = thread->holds;
    thread->handler = handler;
}

WINNOW_INLINE void winnow_pop_handler(struct winnow_handler *handler) {
    handler->thread->handler = handler->previous;
}

/*
 * Declares and pushes a handler, which is popped when its scope is left. Follow it with
 * `if (WINNOW_CAUGHT(name)) ...`, which is entered, with thread->exception set, at every throw until then. Locals that
 * change after this point and are read after a catch must be volatile.
 */
#define WINNOW_HANDLER(thread, name)                                                                                   \
    struct winnow_handler name __attribute__((cleanup(winnow_pop_handler)));                                           \
    winnow_push_handler(thread, &name)
#define WINNOW_CAUGHT(name) (winnow_setjmp(name.jump) && winnow_landed())

/* Gives true. After an OutOfMemoryError it wipes the abandoned frames, which point at whatever filled the heap. */
int winnow_landed(void);

/* Throws NullPointerException for null. */
__attribute__((noreturn)) void winnow_throw(struct ThreadLocalData *thread, JAVA_OBJECT exception);
/* Pops the current handler and throws thread->exception to the next. */
__attribute__((noreturn)) void winnow_rethrow(struct ThreadLocalData *thread);

/* ---- Frames ---- */

WINNOW_INLINE void winnow_keep_frame(char *unused) {
    (void)unused;
    __asm__ volatile("");
}

/* Clears the words just below the caller, which later frames would cover without overwriting them all. */
void winnow_wipe_unused_stack(void);

/* Opens a method that can be part of a recursion. The cleanup stops the compiler from making a loop of that. */
#define WINNOW_CHECK_STACK(thread)                                                                                     \
    char winnow_frame_kept __attribute__((cleanup(winnow_keep_frame), unused));                                        \
    if (WINNOW_UNLIKELY((winnow_word)__builtin_frame_address(0) < (thread)->stackLimit))                               \
    winnow_throw_stack_overflow()

/* ---- The border with native code ---- */

/* The calling thread's state. Attaches the thread if it is new, and ends a CN1_YIELD_THREAD. */
struct ThreadLocalData *getThreadLocalData(void);

/* Every reference that goes to native code passes through here, which starts its grace period. Takes null. */
JAVA_OBJECT winnow_expose(JAVA_OBJECT object);

/* Follows each call of an application's native method, which may have left the thread yielded. */
void winnow_resume_thread(void);

/* Pops the current handler and throws thread->exception on. Where no handler is left, prints it and returns. */
void winnow_throw_to_native(struct ThreadLocalData *thread);

/* Opens a function that native code calls: declares `thread`. `zero` is its result when an exception has no handler. */
#define WINNOW_FROM_NATIVE(thread, zero)                                                                               \
    struct ThreadLocalData *const thread = getThreadLocalData();                                                       \
    WINNOW_HANDLER(thread, winnow_border);                                                                             \
    if (WINNOW_CAUGHT(winnow_border)) {                                                                                \
        winnow_throw_to_native(thread);                                                                                \
        return zero;                                                                                                   \
    }

/* Precedes a native method that never returns, so that an exception in a callback cannot unwind its event loop. */
WINNOW_INLINE void winnow_abandon_handlers(struct ThreadLocalData *thread) {
    thread->handler = 0;
}

#endif
