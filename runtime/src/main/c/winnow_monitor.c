/*
 * Monitors. Each is one word in a side table: zero when free, else its owner's number and a recursion count. Threads
 * that wait for one queue in a table keyed by the word's address, so a monitor owns nothing that would need freeing.
 *
 * Entering is one compare-and-swap. Leaving is a plain store followed by a look at the queue, with no fence between
 * them, so it can miss a thread that is queueing at that very moment. That thread therefore sleeps with a timeout.
 */
#include "winnow_heap.h"

#include "winnow_natives.h"

#define COUNT_MASK ((1u << WINNOW_LOCK_COUNT_BITS) - 1)
#define QUEUE_COUNT 128
#define STRETCH_SIZE 4096
#define STATIC_LIST_COUNT 256
#define SPINS 40
#define FIRST_TIMEOUT WINNOW_MILLISECOND
#define LAST_TIMEOUT WINNOW_SECOND

enum waiter_state { AWAITING_NOTIFY, AWAITING_ENTRY, DEQUEUED };

struct waiter {
    struct waiter *next, *previous;
    struct winnow_thread *thread;
    unsigned *lock;
    enum waiter_state state;
};

/* A list for each queued state, first in, first out. The counts may be read without the mutex. */
struct __attribute__((aligned(128))) queue {
    int counts[DEQUEUED];
    struct waiter *first[DEQUEUED], *last[DEQUEUED];
    pthread_mutex_t mutex;
};

static struct queue queues[QUEUE_COUNT] = {[0 ... QUEUE_COUNT - 1] = {.mutex = PTHREAD_MUTEX_INITIALIZER}};

static struct queue *queue_of(const unsigned *lock) {
    return &queues[(uint32_t)(uintptr_t)lock * 0x9e3779b1u / (UINT32_MAX / QUEUE_COUNT + 1)];
}

static int count_of(struct queue *queue, enum waiter_state state) {
    return __atomic_load_n(&queue->counts[state], __ATOMIC_RELAXED);
}

/* ---- Finding the lock word ---- */

/* The lock words of a stretch of static data: string literals, and objects that were made during translation. */
struct static_locks {
    struct static_locks *next;
    uintptr_t stretch;
    unsigned words[STRETCH_SIZE / 8];
};

static unsigned *static_lock_of(JAVA_OBJECT object) {
    /* The lists only grow. */
    static struct static_locks *lists[STATIC_LIST_COUNT];
    uintptr_t stretch = (uintptr_t)object / STRETCH_SIZE;
    struct static_locks **list = &lists[stretch % STATIC_LIST_COUNT];
    for (struct static_locks *first = __atomic_load_n(list, __ATOMIC_ACQUIRE);;) {
        for (struct static_locks *locks = first; locks; locks = locks->next) {
            if (locks->stretch == stretch) {
                return &locks->words[(uintptr_t)object % STRETCH_SIZE / 8];
            }
        }
        struct static_locks *added = malloc(sizeof *added);
        if (!added) {
            winnow_throw_out_of_memory();
        }
        *added = (struct static_locks){.next = first, .stretch = stretch};
        if (__atomic_compare_exchange_n(list, &first, added, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
            first = added;
        } else {
            free(added);
        }
    }
}

WINNOW_INLINE unsigned *lock_of(JAVA_OBJECT object) {
    if (!WINNOW_UNLIKELY(!winnow_in_heap(object))) {
        return &winnow_heap.locks[winnow_offset_of(object) / 16];
    }
    if (!object) {
        winnow_throw_null_pointer();
    }
    return WINNOW_CLASS_OF(object) == &class__java_lang_Class ? &((struct clazz *)object)->lock
                                                              : static_lock_of(object);
}

/* An object must not die, and pass its lock word on to another, while that is in use. */
WINNOW_INLINE void keep_alive(JAVA_OBJECT object) {
    __asm__ volatile("" : : "r"(object));
}

WINNOW_INLINE bool is_owner(const struct winnow_thread *thread, unsigned word) {
    return (word ^ thread->lockedOnce) <= COUNT_MASK;
}

WINNOW_INLINE unsigned *owned_lock_of(const struct winnow_thread *thread, JAVA_OBJECT object) {
    unsigned *lock = lock_of(object);
    if (WINNOW_UNLIKELY(!is_owner(thread, __atomic_load_n(lock, __ATOMIC_RELAXED)))) {
        winnow_throw_fault(WINNOW_ILLEGAL_MONITOR_STATE, NULL, NULL, 0);
    }
    return lock;
}

/* ---- Queues ---- */

static void link_waiter(struct queue *queue, struct waiter *waiter, enum waiter_state state) {
    waiter->state = state;
    waiter->next = NULL;
    waiter->previous = queue->last[state];
    *(waiter->previous ? &waiter->previous->next : &queue->first[state]) = waiter;
    queue->last[state] = waiter;
    __atomic_add_fetch(&queue->counts[state], 1, __ATOMIC_SEQ_CST);
}

static void unlink_waiter(struct queue *queue, struct waiter *waiter) {
    *(waiter->previous ? &waiter->previous->next : &queue->first[waiter->state]) = waiter->next;
    *(waiter->next ? &waiter->next->previous : &queue->last[waiter->state]) = waiter->previous;
    __atomic_sub_fetch(&queue->counts[waiter->state], 1, __ATOMIC_RELAXED);
    waiter->state = DEQUEUED;
}

static void enqueue(struct waiter *waiter, enum waiter_state state) {
    struct queue *queue = queue_of(waiter->lock);
    pthread_mutex_lock(&queue->mutex);
    link_waiter(queue, waiter, state);
    pthread_mutex_unlock(&queue->mutex);
}

/* Leaves the queue, unless another thread has seen to that, and gives the state that the waiter was in. */
static enum waiter_state dequeue(struct waiter *waiter) {
    struct queue *queue = queue_of(waiter->lock);
    pthread_mutex_lock(&queue->mutex);
    enum waiter_state state = waiter->state;
    if (state != DEQUEUED) {
        unlink_waiter(queue, waiter);
    } else {
        /* The unpark was under the queue's mutex, so none is still to come. */
        waiter->thread->unparked = false;
    }
    pthread_mutex_unlock(&queue->mutex);
    return state;
}

__attribute__((noinline)) static void wake_one_entrant(unsigned *lock) {
    struct queue *queue = queue_of(lock);
    pthread_mutex_lock(&queue->mutex);
    for (struct waiter *waiter = queue->first[AWAITING_ENTRY]; waiter; waiter = waiter->next) {
        if (waiter->lock == lock) {
            unlink_waiter(queue, waiter);
            winnow_unpark(waiter->thread, &waiter->thread->unparked);
            break;
        }
    }
    pthread_mutex_unlock(&queue->mutex);
}

/* ---- Entering and leaving ---- */

WINNOW_INLINE bool try_lock(unsigned *lock, unsigned word) {
    unsigned unlocked = 0;
    return __atomic_compare_exchange_n(lock, &unlocked, word, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
}

static void relax(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

__attribute__((noinline)) static void contend(struct winnow_thread *thread, unsigned *lock, unsigned word) {
    for (int64_t timeout = FIRST_TIMEOUT;; timeout = timeout < LAST_TIMEOUT ? 2 * timeout : timeout) {
        for (int spin = 0; spin < SPINS; spin++) {
            if (spin % 8 == 0 && __atomic_load_n(lock, __ATOMIC_RELAXED) == 0 && try_lock(lock, word)) {
                return;
            }
            relax();
        }
        struct waiter waiter = {.thread = thread, .lock = lock};
        enqueue(&waiter, AWAITING_ENTRY);
        if (__atomic_load_n(lock, __ATOMIC_SEQ_CST) != 0) {
            winnow_park(thread, winnow_now() + timeout, false);
        }
        if (dequeue(&waiter) == DEQUEUED) {
            timeout = FIRST_TIMEOUT / 2;
        }
    }
}

WINNOW_INLINE void enter(struct winnow_thread *thread, unsigned *lock) {
    unsigned word = __atomic_load_n(lock, __ATOMIC_RELAXED);
    if (is_owner(thread, word)) {
        if (WINNOW_UNLIKELY((word & COUNT_MASK) == COUNT_MASK)) {
            winnow_throw_stack_overflow();
        }
        __atomic_store_n(lock, word + 1, __ATOMIC_RELAXED);
    } else if (WINNOW_UNLIKELY(word != 0 || !try_lock(lock, thread->lockedOnce))) {
        contend(thread, lock, thread->lockedOnce);
    }
}

WINNOW_INLINE void unlock(unsigned *lock) {
    __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    if (WINNOW_UNLIKELY(count_of(queue_of(lock), AWAITING_ENTRY))) {
        wake_one_entrant(lock);
    }
}

WINNOW_INLINE void leave(const struct winnow_thread *thread, unsigned *lock) {
    unsigned word = __atomic_load_n(lock, __ATOMIC_RELAXED);
    if (word == thread->lockedOnce) {
        unlock(lock);
    } else {
        __atomic_store_n(lock, word - 1, __ATOMIC_RELAXED);
    }
}

void winnow_monitor_enter(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    enter(winnow_thread_of(thread), lock_of(object));
}

void winnow_monitor_exit(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    leave(winnow_thread_of(thread), owned_lock_of(winnow_thread_of(thread), object));
    keep_alive(object);
}

void winnow_hold(struct ThreadLocalData *thread, struct winnow_hold *hold, JAVA_OBJECT object) {
    unsigned *lock = lock_of(object);
    *hold = (struct winnow_hold){thread->holds, object, lock};
    enter(winnow_thread_of(thread), lock);
    thread->holds = hold;
}

void winnow_release(struct ThreadLocalData *thread) {
    struct winnow_hold *hold = thread->holds;
    thread->holds = hold->previous;
    leave(winnow_thread_of(thread), hold->lock);
}

/* ---- wait and notify ---- */

JAVA_BOOLEAN wn_java_lang_Object_awaitNotify___java_lang_Object_long_R_boolean(struct ThreadLocalData *shared,
                                                                               JAVA_OBJECT object,
                                                                               JAVA_LONG nanoseconds) {
    struct winnow_thread *thread = winnow_thread_of(shared);
    unsigned *lock = owned_lock_of(thread, object);
    unsigned word = __atomic_load_n(lock, __ATOMIC_RELAXED);
    struct waiter waiter = {.thread = thread, .lock = lock};
    enqueue(&waiter, AWAITING_NOTIFY);
    unlock(lock);
    winnow_park(thread, winnow_deadline_after(nanoseconds), true);
    bool notified = dequeue(&waiter) != AWAITING_NOTIFY;
    contend(thread, lock, word);
    keep_alive(object);
    return notified;
}

/* A notified thread sleeps on, now as one that wants to enter, until the monitor is left. */
static void notify(struct ThreadLocalData *thread, JAVA_OBJECT object, bool all) {
    unsigned *lock = owned_lock_of(winnow_thread_of(thread), object);
    struct queue *queue = queue_of(lock);
    if (!count_of(queue, AWAITING_NOTIFY)) {
        return;
    }
    pthread_mutex_lock(&queue->mutex);
    for (struct waiter *waiter = queue->first[AWAITING_NOTIFY], *next; waiter; waiter = next) {
        next = waiter->next;
        if (waiter->lock == lock) {
            unlink_waiter(queue, waiter);
            link_waiter(queue, waiter, AWAITING_ENTRY);
            if (!all) {
                break;
            }
        }
    }
    pthread_mutex_unlock(&queue->mutex);
}

void wn_java_lang_Object_notify__(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    notify(thread, object, false);
}

void wn_java_lang_Object_notifyAll__(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    notify(thread, object, true);
}

JAVA_BOOLEAN wn_java_lang_Thread_holdsLock___java_lang_Object_R_boolean(struct ThreadLocalData *thread,
                                                                        JAVA_OBJECT object) {
    return is_owner(winnow_thread_of(thread), __atomic_load_n(lock_of(object), __ATOMIC_RELAXED));
}
