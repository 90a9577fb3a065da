/*
 * Once marking is complete, the unmarked objects are judged in three steps: weak references to them are cleared, those
 * with a finalizer are queued and marked, and then phantom references are cleared and dead references forgotten.
 *
 * A round of judging covers what was registered when it began, and may go on while the program runs. An object that was
 * unmarked then can be reached only through a weak reference, so reading one asks here first.
 */
#include "winnow_collector.h"

#include "winnow_natives.h"

/* An object with a finalizer usually stands for more memory than its own, so it brings a collection nearer. */
#define FINALIZABLE_WEIGHT 256
#define ITEMS_PER_CLOCK_READ 1024

/* The low bits of a watched reference's address hold WINNOW_PHANTOM, WINNOW_QUEUED and this. */
#define CLEARED 4
#define TAGS ((uintptr_t)7)

/* The first `kept` items have survived a collection, so a minor one skips them. Those from `next` on are yet to be sifted. */
struct registry {
    struct winnow_list list;
    size_t kept, next;
    size_t end; /* of this round */
};

/* The heap's lock guards all of this. */
static struct registry finalizable, watched;
static size_t nextToClear; /* among the watched */
static bool loosening, anyDoomed;
/* While this is set the marks stand still, and a weak reference to an unmarked object counts as cleared. */
static bool clearing;

static JAVA_OBJECT *field_of(uintptr_t reference, size_t offset) {
    return (JAVA_OBJECT *)((reference & ~TAGS) + offset);
}

static JAVA_OBJECT referent_of(uintptr_t reference) {
    return __atomic_load_n(field_of(reference, WINNOW_REFERENT_AT), __ATOMIC_ACQUIRE);
}

static void clear_if_unmarked(uintptr_t *reference) {
    if (!winnow_is_marked(referent_of(*reference))) {
        __atomic_store_n(field_of(*reference, WINNOW_REFERENT_AT), NULL, __ATOMIC_RELAXED);
        *reference |= CLEARED;
    }
}

static void loosen(uintptr_t reference) {
    JAVA_OBJECT *held = field_of(reference, WINNOW_SOFTLY_HELD_AT);
    if (__atomic_load_n(held, __ATOMIC_RELAXED)) {
        __atomic_store_n(held, NULL, __ATOMIC_RELAXED);
    }
}

void winnow_loosen_soft_references(void) {
    for (size_t i = 0; i < watched.list.count; i++) {
        loosen(watched.list.items[i]);
    }
}

void winnow_reopen_references(bool full, bool loosensSoftOnes) {
    finalizable.next = finalizable.kept = full ? 0 : finalizable.kept;
    nextToClear = watched.next = watched.kept = full ? 0 : watched.kept;
    loosening = loosensSoftOnes;
}

void winnow_begin_judging(void) {
    finalizable.end = finalizable.list.count;
    watched.end = watched.list.count;
    anyDoomed = false;
    __atomic_store_n(&clearing, true, __ATOMIC_RELAXED);
}

static bool is_late(size_t index, int64_t deadline) {
    return index % ITEMS_PER_CLOCK_READ == 0 && winnow_now() >= deadline;
}

static bool clear_weak_references(int64_t deadline) {
    while (nextToClear < watched.end) {
        uintptr_t *reference = &watched.list.items[nextToClear++];
        if (!(*reference & WINNOW_PHANTOM)) {
            clear_if_unmarked(reference);
        }
        if (is_late(nextToClear, deadline)) {
            return false;
        }
    }
    __atomic_store_n(&clearing, false, __ATOMIC_RELEASE);
    /* Whoever sees a later mark must see the references cleared. */
    __atomic_thread_fence(__ATOMIC_RELEASE);
    return true;
}

/* Keeps the items for which the function gives true. */
WINNOW_INLINE bool sift(struct registry *registry, bool (*survives)(uintptr_t *), int64_t deadline) {
    while (registry->next < registry->end) {
        uintptr_t item = registry->list.items[registry->next++];
        if (survives(&item)) {
            registry->list.items[registry->kept++] = item;
        }
        if (is_late(registry->next, deadline)) {
            return false;
        }
    }
    return true;
}

static bool escapes_finalization(uintptr_t *object) {
    if (winnow_is_marked((JAVA_OBJECT)*object)) {
        return true;
    }
    winnow_queue_finalizer((JAVA_OBJECT)*object);
    anyDoomed = true;
    return false;
}

static bool stays_watched(uintptr_t *reference) {
    JAVA_OBJECT object = (JAVA_OBJECT)(*reference & ~TAGS);
    if (!winnow_is_marked(object)) {
        return false;
    }
    clear_if_unmarked(reference);
    if (loosening) {
        loosen(*reference);
    }
    if (*reference & CLEARED && *reference & WINNOW_QUEUED) {
        winnow_queue_cleared(object);
    }
    return referent_of(*reference) != NULL;
}

bool winnow_judge(int64_t deadline) {
    /* What the doomed lead to has to be marked before the last step. */
    return clear_weak_references(deadline) && sift(&finalizable, escapes_finalization, deadline) &&
           (anyDoomed || sift(&watched, stays_watched, deadline));
}

bool winnow_close_references(void) {
    if (!anyDoomed) {
        finalizable.list.count = finalizable.kept;
        watched.list.count = watched.kept;
    }
    return !anyDoomed;
}

void wn_java_lang_Vm_constructed___java_lang_Object(struct ThreadLocalData *shared, JAVA_OBJECT object) {
    if (!WINNOW_CLASS_OF(object)->finalizer) {
        return;
    }
    struct winnow_thread *thread = winnow_thread_of(shared);
    winnow_lock_heap(thread);
    winnow_append(&finalizable.list, (uintptr_t)object);
    winnow_heap.youngBytes += FINALIZABLE_WEIGHT;
    winnow_start_background_collector();
    winnow_pace_allocation(0);
    winnow_await_backlog();
    winnow_unlock_heap(thread);
}

void wn_java_lang_ref_Reference_watch___int_java_lang_Object(struct ThreadLocalData *shared, JAVA_OBJECT reference,
                                                             JAVA_INT flags, JAVA_OBJECT referent) {
    winnow_lock_heap(winnow_thread_of(shared));
    winnow_append(&watched.list, (uintptr_t)reference | (uintptr_t)flags);
    if (clearing) {
        /* It may be newer than the marks. */
        winnow_mark(referent);
    }
    winnow_unlock_heap(winnow_thread_of(shared));
    /* Until now, a collection would have left a dangling pointer. */
    __asm__ volatile("" : : "r"(referent), "r"(reference));
}

/* Without the lock, the marks may be those of another collection. */
__attribute__((noinline, cold)) static JAVA_OBJECT read_under_lock(struct winnow_thread *thread, uintptr_t reference) {
    winnow_lock_heap(thread);
    JAVA_OBJECT referent = clearing && !winnow_is_marked(referent_of(reference)) ? NULL : referent_of(reference);
    winnow_unlock_heap(thread);
    return referent;
}

/* All in one call, so that a caller who only tests the result need not save it where it would outlast the test. */
JAVA_OBJECT wn_java_lang_ref_Reference_surviving___R_java_lang_Object(struct ThreadLocalData *thread,
                                                                      JAVA_OBJECT reference) {
    /* Any pause from here on marks it. */
    JAVA_OBJECT referent = referent_of((uintptr_t)reference);
    if (WINNOW_UNLIKELY(__atomic_load_n(&clearing, __ATOMIC_ACQUIRE)) && !winnow_is_marked(referent)) {
        return read_under_lock(winnow_thread_of(thread), (uintptr_t)reference);
    }
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    return referent_of((uintptr_t)reference) == referent ? referent : NULL;
}

void wn_java_lang_ref_Reference_keepAlive___java_lang_Object(struct ThreadLocalData *thread, JAVA_OBJECT object) {
}
