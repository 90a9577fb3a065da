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

/* The heap's lock guards all of this. A weak cell is a long[1] that holds its referent's address. */
static struct registry finalizable, weakCells;
static struct winnow_list doomed, deadPeers;
static bool finalizerStarted;
static pthread_cond_t workQueued, queueEmptied;

void winnow_init_finalization(void) {
    winnow_init_condition(&workQueued);
    winnow_init_condition(&queueEmptied);
}

void winnow_register_finalizer(struct winnow_thread *thread, JAVA_OBJECT object) {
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

static JAVA_OBJECT *referent_of(JAVA_OBJECT cell) {
    return WINNOW_ELEMENTS(JAVA_OBJECT, cell);
}

void winnow_mark_finalization_queue(void) {
    for (size_t i = 0; i < doomed.count; i++) {
        winnow_mark((JAVA_OBJECT)doomed.items[i]);
    }
}

void winnow_doom_unmarked(bool full) {
    for (size_t i = full ? 0 : weakCells.oldCount; i < weakCells.list.count; i++) {
        JAVA_OBJECT *referent = referent_of((JAVA_OBJECT)weakCells.list.items[i]);
        if (!winnow_is_marked(*referent)) {
            *referent = NULL;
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
    size_t kept = full ? 0 : weakCells.oldCount;
    for (size_t i = kept; i < weakCells.list.count; i++) {
        JAVA_OBJECT cell = (JAVA_OBJECT)weakCells.list.items[i];
        if (winnow_is_marked(cell) && *referent_of(cell)) {
            weakCells.list.items[kept++] = (uintptr_t)cell;
        }
    }
    weakCells.list.count = weakCells.oldCount = kept;
}

void winnow_queue_peer_release(JAVA_LONG peer) {
    winnow_append(&deadPeers, (uintptr_t)peer);
}

/* As on the JVM, an exception ends its own finalizer and nothing else. */
__attribute__((noinline)) static void finalize_next(struct winnow_thread *thread) {
    JAVA_OBJECT object = (JAVA_OBJECT)doomed.items[--doomed.count];
    winnow_unlock_heap(thread);
    WINNOW_HANDLER(&thread->shared, handler);
    if (!WINNOW_CAUGHT(handler)) {
        WINNOW_CLASS_OF(object)->finalizer(&thread->shared, object);
    }
}

static void *run_finalizers(void *unused) {
    for (struct winnow_thread *thread = winnow_current_thread();;) {
        /* The thread sleeps with its stack as a root, where no trace of the last object may stay. */
        winnow_wipe_unused_stack();
        winnow_lock_heap(thread);
        while (!doomed.count && !deadPeers.count) {
            pthread_cond_broadcast(&queueEmptied);
            winnow_wait_until(&workQueued, &winnow_heap.lock, WINNOW_NEVER);
        }
        if (doomed.count) {
            finalize_next(thread);
        } else {
            JAVA_LONG peer = (JAVA_LONG)deadPeers.items[--deadPeers.count];
            winnow_unlock_heap(thread);
            winnow_release_peer(peer);
        }
    }
    return unused;
}

void winnow_wake_finalizer(void) {
    if (doomed.count || deadPeers.count) {
        finalizerStarted = finalizerStarted || winnow_spawn(run_finalizers, NULL);
        pthread_cond_signal(&workQueued);
    }
}

bool winnow_await_finalizers(void) {
    if (!doomed.count) {
        return false;
    }
    winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + OUT_OF_MEMORY_PATIENCE);
    return true;
}

JAVA_OBJECT wn_java_lang_ref_WeakReference_newCell___java_lang_Object_R_java_lang_Object(struct ThreadLocalData *shared,
                                                                                         JAVA_OBJECT referent) {
    JAVA_OBJECT cell = winnow_new_array(shared, &class_array1__JAVA_LONG, 1);
    winnow_lock_heap(winnow_thread_of(shared));
    *referent_of(cell) = referent;
    winnow_append(&weakCells.list, (uintptr_t)cell);
    winnow_unlock_heap(winnow_thread_of(shared));
    return cell;
}

JAVA_OBJECT
wn_java_lang_ref_WeakReference_referentOf___java_lang_Object_R_java_lang_Object(struct ThreadLocalData *thread,
                                                                                JAVA_OBJECT cell) {
    return __atomic_load_n(referent_of(cell), __ATOMIC_RELAXED);
}
