/* The thread that runs finalizers, enqueues cleared references and releases the peers of dead strings. */
#include "winnow_collector.h"

#include "winnow_natives.h"

/* With more than this in the queue, threads that make such objects are slowed, or the queue could grow for ever. */
#define BACKLOG_LIMIT 50000
#define BACKLOG_DELAY (100 * WINNOW_MICROSECOND)
#define OUT_OF_MEMORY_PATIENCE (100 * WINNOW_MILLISECOND)
#define ENQUEUING_PATIENCE (5 * WINNOW_MILLISECOND)
#define MARKS_PER_CLOCK_READ 1024

/* The heap's lock guards all of this. */
static struct winnow_list doomed, cleared, deadPeers;
/* So many items at the bottom of each queue may lack a mark. Later ones get theirs as they are added. */
static size_t unmarkedDoomed, unmarkedCleared;
static bool finalizerStarted, finalizerBusy;
static pthread_cond_t workQueued, queueEmptied;

void winnow_init_finalization(void) {
    winnow_init_condition(&workQueued);
    winnow_init_condition(&queueEmptied);
}

void winnow_make_room_in_queues(void) {
    winnow_make_room(&doomed);
    winnow_make_room(&cleared);
    winnow_make_room(&deadPeers);
}

void winnow_unmark_queues(void) {
    unmarkedDoomed = doomed.count;
    unmarkedCleared = cleared.count;
}

static bool mark_queue(const struct winnow_list *queue, size_t *unmarked, int64_t deadline) {
    *unmarked = *unmarked < queue->count ? *unmarked : queue->count;
    while (*unmarked) {
        winnow_mark((JAVA_OBJECT)queue->items[--*unmarked]);
        if (*unmarked % MARKS_PER_CLOCK_READ == 0 && winnow_now() >= deadline) {
            break;
        }
    }
    return *unmarked == 0;
}

bool winnow_mark_queues(int64_t deadline) {
    return mark_queue(&doomed, &unmarkedDoomed, deadline) && mark_queue(&cleared, &unmarkedCleared, deadline);
}

void winnow_queue_finalizer(JAVA_OBJECT object) {
    winnow_append(&doomed, (uintptr_t)object);
    winnow_mark(object);
}

void winnow_queue_cleared(JAVA_OBJECT reference) {
    winnow_append(&cleared, (uintptr_t)reference);
}

void winnow_await_backlog(void) {
    if (doomed.count > BACKLOG_LIMIT) {
        winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + BACKLOG_DELAY);
    }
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
        finalizerStarted = finalizerStarted || winnow_spawn(run_finalizers, NULL, 0);
        pthread_cond_signal(&workQueued);
    }
}

void winnow_await_enqueuing(void) {
    if (cleared.count) {
        winnow_wait_until(&queueEmptied, &winnow_heap.lock, winnow_now() + ENQUEUING_PATIENCE);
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
