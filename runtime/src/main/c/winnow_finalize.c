/* What happens when an object dies: weak references are cleared, finalizers run, and strings lose their peers. */
#include "winnow_collector.h"

#include "winnow_natives.h"

/* An object with a finalizer usually stands for more memory than its own, so it brings a collection nearer. */
#define FINALIZABLE_WEIGHT 256
/* With more than this in the queue, threads that make such objects are slowed, or the queue could grow for ever. */
#define BACKLOG_LIMIT 50000
#define BACKLOG_DELAY (100 * WINNOW_MICROSECOND)
#define OUT_OF_MEMORY_PATIENCE (100 * WINNOW_MILLISECOND)

/* The first oldCount items have survived a collection, so a minor one need not look at them. */
struct registry {
    struct winnow_list list;
    size_t oldCount;
};

/* The low bits of a watched reference's address hold WINNOW_PHANTOM, WINNOW_QUEUED and this. */
#define CLEARED 4
#define TAGS ((uintptr_t)7)

/* The heap's lock guards all of this. */
static struct registry finalizable, watched;
static struct winnow_list doomed, cleared, deadPeers;
static bool finalizerStarted, finalizerBusy;
static pthread_cond_t workQueued, queueEmptied;

void winnow_init_finalization(void) {
    winnow_init_condition(&workQueued);
    winnow_init_condition(&queueEmptied);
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
    if (doomed.count > BACKLOG_LIMIT) {
        winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + BACKLOG_DELAY);
    }
    winnow_unlock_heap(thread);
}

static JAVA_OBJECT *field_of(uintptr_t reference, size_t offset) {
    return (JAVA_OBJECT *)((reference & ~TAGS) + offset);
}

static void clear_if_unmarked(uintptr_t *reference) {
    JAVA_OBJECT *referent = field_of(*reference, WINNOW_REFERENT_AT);
    if (!winnow_is_marked(*referent)) {
        *referent = NULL;
        *reference |= CLEARED;
    }
}

void winnow_loosen_soft_references(void) {
    for (size_t i = 0; i < watched.list.count; i++) {
        __atomic_store_n(field_of(watched.list.items[i], WINNOW_SOFTLY_HELD_AT), NULL, __ATOMIC_RELAXED);
    }
}

void winnow_mark_finalization_queue(void) {
    for (size_t i = 0; i < doomed.count; i++) {
        winnow_mark((JAVA_OBJECT)doomed.items[i]);
    }
    for (size_t i = 0; i < cleared.count; i++) {
        winnow_mark((JAVA_OBJECT)cleared.items[i]);
    }
}

void winnow_doom_unmarked(bool full) {
    for (size_t i = full ? 0 : watched.oldCount; i < watched.list.count; i++) {
        if (!(watched.list.items[i] & WINNOW_PHANTOM)) {
            clear_if_unmarked(&watched.list.items[i]);
        }
    }
    size_t kept = full ? 0 : finalizable.oldCount;
    for (size_t i = kept; i < finalizable.list.count; i++) {
        JAVA_OBJECT object = (JAVA_OBJECT)finalizable.list.items[i];
        if (winnow_is_marked(object)) {
            finalizable.list.items[kept++] = (uintptr_t)object;
        } else {
            winnow_append(&doomed, (uintptr_t)object);
            winnow_mark(object);
        }
    }
    finalizable.list.count = finalizable.oldCount = kept;
}

void winnow_prune_weak_references(bool full) {
    size_t kept = full ? 0 : watched.oldCount;
    for (size_t i = kept; i < watched.list.count; i++) {
        uintptr_t reference = watched.list.items[i];
        if (winnow_is_marked((JAVA_OBJECT)(reference & ~TAGS))) {
            clear_if_unmarked(&reference);
            if (*field_of(reference, WINNOW_REFERENT_AT)) {
                watched.list.items[kept++] = reference;
            } else if (reference & CLEARED && reference & WINNOW_QUEUED) {
                winnow_append(&cleared, reference & ~TAGS);
            }
        }
    }
    watched.list.count = watched.oldCount = kept;
}

void winnow_queue_peer_release(JAVA_LONG peer) {
    winnow_append(&deadPeers, (uintptr_t)peer);
}

/* As on the JVM, an exception ends its own finalizer and nothing else. */
__attribute__((noinline)) static void finalize_next(struct winnow_thread *thread, struct winnow_list *queue) {
    JAVA_OBJECT object = (JAVA_OBJECT)queue->items[--queue->count];
    winnow_unlock_heap(thread);
    WINNOW_HANDLER(&thread->shared, handler);
    if (!WINNOW_CAUGHT(handler)) {
        (queue == &cleared ? winnow_java_onCleared : WINNOW_CLASS_OF(object)->finalizer)(&thread->shared, object);
    }
}

static bool has_work(void) {
    return doomed.count || cleared.count || deadPeers.count;
}

static void *run_finalizers(void *unused) {
    for (struct winnow_thread *thread = winnow_current_thread();;) {
        /* The thread sleeps with its stack as a root, where no trace of the last object may stay. */
        winnow_wipe_unused_stack();
        winnow_lock_heap(thread);
        while (!(finalizerBusy = has_work())) {
            pthread_cond_broadcast(&queueEmptied);
            winnow_wait_until(&workQueued, &winnow_heap.lock, WINNOW_NEVER);
        }
        if (doomed.count || cleared.count) {
            finalize_next(thread, cleared.count ? &cleared : &doomed);
        } else {
            JAVA_LONG peer = (JAVA_LONG)deadPeers.items[--deadPeers.count];
            winnow_unlock_heap(thread);
            winnow_release_peer(peer);
        }
    }
    return unused;
}

void winnow_wake_finalizer(void) {
    if (has_work()) {
        finalizerStarted = finalizerStarted || winnow_spawn(run_finalizers, NULL);
        pthread_cond_signal(&workQueued);
    }
}

bool winnow_await_finalizers(void) {
    if (!doomed.count && !cleared.count) {
        return false;
    }
    winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + OUT_OF_MEMORY_PATIENCE);
    return true;
}

void wn_java_lang_Runtime_awaitFinalizers__(struct ThreadLocalData *shared) {
    winnow_lock_heap(winnow_thread_of(shared));
    if (has_work() || finalizerBusy) {
        winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + OUT_OF_MEMORY_PATIENCE);
    }
    winnow_unlock_heap(winnow_thread_of(shared));
}

void wn_java_lang_ref_Reference_watch___int_java_lang_Object(struct ThreadLocalData *shared, JAVA_OBJECT reference,
                                                             JAVA_INT flags, JAVA_OBJECT referent) {
    winnow_lock_heap(winnow_thread_of(shared));
    winnow_append(&watched.list, (uintptr_t)reference | (uintptr_t)flags);
    winnow_unlock_heap(winnow_thread_of(shared));
    /* Until now, a collection would have left a dangling pointer. */
    __asm__ volatile("" : : "r"(referent), "r"(reference));
}

void wn_java_lang_ref_Reference_keepAlive___java_lang_Object(struct ThreadLocalData *thread, JAVA_OBJECT object) {
}
