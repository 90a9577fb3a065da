/*
 * Decides when to collect, and runs a collection as a series of short pauses.
 *
 * Most collections fit into one pause, on the thread that allocates. One that does not passes to a background thread,
 * which marks while the program runs and then tries another pause. The heap's lock guards all state here.
 */
#include "winnow_collector.h"

#include <signal.h>
#include <stdio.h>

/* A pause marks for this long at most, but for the last resort. */
#define PAUSE_BUDGET (2500 * WINNOW_MICROSECOND)
/*
 * A program may dirty cards faster than they are scanned. After some pauses it is therefore let run only briefly
 * between them, and as a last resort one pause is not bounded.
 */
#define PATIENT_PAUSES 4
#define BRIEF_RUN (250 * WINNOW_MICROSECOND)
#define MAX_BOUNDED_PAUSES 32
#define MARKING_SLICE (2 * WINNOW_MILLISECOND)
/* Judging and sweeping need only the heap's lock. They hold it this long, and then let those have it who wait. */
#define LOCKED_SLICE (400 * WINNOW_MICROSECOND)
#define UNLOCKED_SLICE (50 * WINNOW_MICROSECOND)
#define MIN_NURSERY (2 * WINNOW_MEGABYTE)
#define MAX_NURSERY (32 * WINNOW_MEGABYTE)
#define MIN_OLD_GROWTH (6 * WINNOW_MEGABYTE)
/* How long a thread that has run ahead of the marker waits for each block that it takes. */
#define SHORT_DELAY (50 * WINNOW_MICROSECOND)
#define LONG_DELAY WINNOW_MILLISECOND
/* Finalizers free native resources, which a quiet program would otherwise keep. */
#define IDLE_PERIOD (10 * WINNOW_SECOND)

static struct {
    bool running, full, handedOver;
    enum { MARKING, JUDGING, SWEEPING } phase;
    enum winnow_urgency urgency;
    size_t oldBytesBefore;
    int64_t markingTime;
    int64_t rootTime; /* for stopping threads and finding roots, which a smaller nursery would not shorten */
} cycle;

static size_t nurserySize = MIN_NURSERY;
static size_t fullThreshold = MIN_OLD_GROWTH; /* of old bytes */
static int64_t lastCycleEnd;
static size_t lastMinorMarked, lastFullMarked; /* bytes */
static bool backgroundStarted, shrinkDue;
static pthread_cond_t cycleEnded, backgroundNeeded;

static struct {
    long collections, fullCollections;
    int64_t longestPause, totalPause;
} statistics;

static void print_statistics(void) {
    fprintf(
        stderr, "winnow-gc: collections=%ld full=%ld longest-pause-us=%lld total-pause-us=%lld peak-heap-bytes=%zu\n",
        statistics.collections, statistics.fullCollections, (long long)(statistics.longestPause / WINNOW_MICROSECOND),
        (long long)(statistics.totalPause / WINNOW_MICROSECOND), winnow_heap.peakTouchedBytes);
}

void winnow_init_collector(void) {
    winnow_init_condition(&cycleEnded);
    winnow_init_condition(&backgroundNeeded);
    winnow_init_grace();
    winnow_init_finalization();
    lastCycleEnd = winnow_now();
    if (winnow_setting("WINNOW_GC_STATS", 0)) {
        atexit(print_statistics);
    }
}

static void record_pause(int64_t start) {
    int64_t length = winnow_now() - start;
    statistics.totalPause += length;
    if (length > statistics.longestPause) {
        statistics.longestPause = length;
    }
}

static void begin_cycle(bool full, enum winnow_urgency urgency) {
    cycle.running = true;
    cycle.full = full;
    cycle.urgency = urgency;
    cycle.oldBytesBefore = winnow_heap.oldBytes;
    cycle.markingTime = cycle.rootTime = 0;
    winnow_heap.marks = full ? winnow_heap.fullMarks : winnow_heap.live;
    cycle.phase = MARKING;
    winnow_reopen_references(full, full && urgency == WINNOW_AT_LEISURE);
    if (full) {
        winnow_unmark_queues();
    }
}

/*
 * A small nursery stays in the cache and keeps the heap small. It grows while collections are costly, but not so far
 * that a minor one needs more than a pause.
 */
static void resize_nursery(int64_t elapsed) {
    size_t size = nurserySize;
    int64_t cost = cycle.markingTime + cycle.rootTime;
    if (!cycle.full && cycle.markingTime > PAUSE_BUDGET) {
        size -= size / 8;
    } else if (cost * 16 > elapsed && cycle.markingTime < PAUSE_BUDGET / 3 * 2) {
        size += size / 2;
    } else if (cost * 100 < elapsed) {
        size -= size / 16;
    }
    size_t largest = winnow_heap.limit / 8 < MAX_NURSERY ? winnow_heap.limit / 8 : MAX_NURSERY;
    size = size > largest ? largest : size;
    nurserySize = size < MIN_NURSERY ? MIN_NURSERY : size;
}

static void end_cycle(void) {
    int64_t now = winnow_now();
    statistics.collections++;
    if (cycle.full) {
        statistics.fullCollections++;
        lastFullMarked = winnow_heap.oldBytes;
        /* So that a minor collection is tried again in the end. */
        lastMinorMarked -= lastMinorMarked / 16;
        size_t growth = winnow_heap.oldBytes / 2 + MIN_OLD_GROWTH;
        size_t room = winnow_heap.limit > winnow_heap.oldBytes ? winnow_heap.limit - winnow_heap.oldBytes : 0;
        fullThreshold = winnow_heap.oldBytes + (growth < room / 2 ? growth : room / 2);
        shrinkDue = winnow_heap.touchedBytes > 2 * (fullThreshold + nurserySize);
    } else {
        size_t before = cycle.oldBytesBefore;
        lastMinorMarked = winnow_heap.oldBytes > before ? winnow_heap.oldBytes - before : 0;
    }
    if (cycle.urgency == WINNOW_AT_LEISURE) {
        resize_nursery(now - lastCycleEnd);
    }
    lastCycleEnd = now;
    cycle.running = false;
    pthread_cond_broadcast(&cycleEnded);
    winnow_wake_finalizer();
    if (shrinkDue) {
        winnow_start_background_collector();
        pthread_cond_signal(&backgroundNeeded);
    }
}

/* Gets as far towards the sweep as the time allows. The world is stopped, and its roots are marked. */
static void complete_marks(int64_t deadline, int64_t judgingDeadline) {
    while (winnow_mark_queues(deadline) && winnow_drain_marks(deadline)) {
        winnow_begin_judging();
        if (!winnow_judge(judgingDeadline)) {
            cycle.phase = JUDGING;
            return;
        }
        if (winnow_close_references()) {
            winnow_age_grace(cycle.urgency);
            winnow_take_blocks_from_sleepers();
            winnow_begin_sweep(cycle.full);
            cycle.phase = SWEEPING;
            return;
        }
    }
}

static bool sweep_until(int64_t deadline) {
    bool finished = winnow_sweep(deadline);
    if (finished) {
        end_cycle();
    }
    return finished;
}

/* Stops the world and marks. True if that has finished the collection. */
static bool run_pause(int64_t budget) {
    winnow_make_room_for_marks();
    winnow_make_room_in_queues();
    int64_t start = winnow_now();
    winnow_stop_world();
    /* Stopping is slow when threads have to wait for a core, and more pauses would not help. */
    int64_t deadline = budget == WINNOW_NEVER ? WINNOW_NEVER : winnow_now() + budget;
    int64_t lastDeadline = budget == WINNOW_NEVER ? WINNOW_NEVER : deadline + budget / 8;
    winnow_heap.doubtfulBytes = winnow_mark_threads();
    winnow_take_dirty_cards();
    winnow_mark_static_data();
    winnow_mark_classes();
    winnow_mark_objects_in_grace();
    int64_t rooted = winnow_now();
    complete_marks(deadline, lastDeadline);
    cycle.markingTime += winnow_now() - rooted;
    cycle.rootTime += rooted - start;
    winnow_restart_world();
    bool finished = cycle.phase == SWEEPING && sweep_until(lastDeadline);
    record_pause(start);
    return finished;
}

static void let_waiters_lock(void) {
    winnow_wait_until(&cycleEnded, &winnow_heap.lock, winnow_now() + UNLOCKED_SLICE);
}

static void mark_concurrently(bool patiently) {
    pthread_mutex_unlock(&winnow_heap.lock);
    int64_t start = winnow_now();
    /* On a busy machine this thread may share a core with the program, which must not miss whole time slices. */
    for (bool done = false; !done; winnow_let_others_run()) {
        done = winnow_drain_marks(winnow_now() + (patiently ? MARKING_SLICE : BRIEF_RUN)) || !patiently;
    }
    pthread_mutex_lock(&winnow_heap.lock);
    cycle.markingTime += winnow_now() - start;
}

/* Goes on with a collection whose first pause was not enough. */
static void finish_cycle(void) {
    for (int pauses = 0; cycle.running;) {
        let_waiters_lock();
        if (cycle.phase == SWEEPING) {
            sweep_until(winnow_now() + LOCKED_SLICE);
        } else if (cycle.phase == JUDGING) {
            cycle.phase = winnow_judge(winnow_now() + LOCKED_SLICE) ? MARKING : JUDGING;
        } else {
            mark_concurrently(pauses < PATIENT_PAUSES);
            run_pause(++pauses < MAX_BOUNDED_PAUSES && !winnow_rescans_much() ? PAUSE_BUDGET : WINNOW_NEVER);
        }
    }
}

void winnow_await_collection(void) {
    while (cycle.running) {
        winnow_wait_until(&cycleEnded, &winnow_heap.lock, WINNOW_NEVER);
    }
}

static void collect_and_shrink(enum winnow_urgency urgency) {
    winnow_await_collection();
    begin_cycle(true, urgency);
    if (!run_pause(urgency == WINNOW_OUT_OF_MEMORY ? WINNOW_NEVER : PAUSE_BUDGET)) {
        finish_cycle();
    }
    if (urgency != WINNOW_OUT_OF_MEMORY) {
        winnow_shrink_heap(winnow_heap.oldBytes + MIN_NURSERY);
    }
}

static void *run_in_background(void *unused) {
    /* The iOS port's handlers run Java code, which this thread must never do. */
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    pthread_mutex_lock(&winnow_heap.lock);
    long fullCollectionsSeen = statistics.fullCollections, collectionsAtIdle = -1;
    for (int64_t idleCheck = winnow_now() + IDLE_PERIOD;;) {
        if (cycle.handedOver) {
            cycle.handedOver = false;
            finish_cycle();
        } else if (shrinkDue) {
            shrinkDue = false;
            winnow_shrink_heap(fullThreshold + nurserySize);
        } else if (winnow_now() < idleCheck) {
            winnow_wait_until(&backgroundNeeded, &winnow_heap.lock, idleCheck);
        } else {
            bool changed = statistics.collections != collectionsAtIdle || winnow_heap.youngBytes > 0 ||
                           winnow_urgent_grace_period() > 0;
            bool quiet = winnow_now() - lastCycleEnd > WINNOW_SECOND / 10;
            if (!cycle.running && changed && quiet && statistics.fullCollections == fullCollectionsSeen) {
                collect_and_shrink(WINNOW_AT_LEISURE);
                collectionsAtIdle = statistics.collections;
            }
            fullCollectionsSeen = statistics.fullCollections;
            idleCheck = winnow_now() + IDLE_PERIOD;
        }
    }
    return unused;
}

void winnow_start_background_collector(void) {
    if (!backgroundStarted) {
        backgroundStarted = winnow_spawn(run_in_background, NULL, 0);
    }
}

static void start_collection(bool full, int64_t budget) {
    begin_cycle(full, WINNOW_AT_LEISURE);
    if (run_pause(budget)) {
        return;
    }
    winnow_start_background_collector();
    if (backgroundStarted) {
        cycle.handedOver = true;
        pthread_cond_signal(&backgroundNeeded);
    } else {
        finish_cycle();
    }
}

void winnow_pace_allocation(size_t size) {
    size_t young = winnow_heap.youngBytes + size;
    if (!cycle.running) {
        if (young > nurserySize) {
            /* In a queue or a cache, dead old objects can hold on to more new ones than the whole heap has alive. */
            bool full = winnow_heap.oldBytes > fullThreshold || lastMinorMarked > lastFullMarked;
            start_collection(full, PAUSE_BUDGET);
        }
        return;
    }
    size_t allowance = nurserySize + MIN_OLD_GROWTH + winnow_heap.oldBytes / 8;
    if (young > allowance) {
        int64_t start = winnow_now();
        int64_t delay = young > 2 * allowance || size > WINNOW_BLOCK_SIZE ? LONG_DELAY : SHORT_DELAY;
        winnow_wait_until(&cycleEnded, &winnow_heap.lock, start + delay);
        record_pause(start);
    }
}

void winnow_collect_fully(bool outOfMemory) {
    collect_and_shrink(outOfMemory ? WINNOW_OUT_OF_MEMORY : WINNOW_ON_REQUEST);
}

void winnow_collect_for_stress(void) {
    /* Mostly minor collections; some are full, and some have no budget, so that they go on in the background. */
    if (!cycle.running) {
        start_collection(statistics.collections % 16 == 0, statistics.collections % 5 == 0 ? 0 : PAUSE_BUDGET);
    }
}

__attribute__((noinline)) static void collect_on_request(void) {
    struct winnow_thread *thread = winnow_current_thread();
    winnow_lock_heap(thread);
    winnow_collect_fully(false);
    winnow_await_enqueuing();
    winnow_unlock_heap(thread);
}

/*
 * The caller may be waiting for an object to die that it has only just looked at. So the frames that are scanned must
 * hold no leftovers in their unused words, where clang even pushes the last result. This one needs no such words.
 */
void wn_java_lang_System_gc__(struct ThreadLocalData *unused) {
    winnow_wipe_unused_stack();
    collect_on_request();
}

JAVA_LONG wn_java_lang_Runtime_maxMemory___R_long(struct ThreadLocalData *thread, JAVA_OBJECT runtime) {
    return (JAVA_LONG)winnow_heap.limit;
}

JAVA_LONG wn_java_lang_Runtime_usedMemory___R_long(struct ThreadLocalData *shared) {
    winnow_lock_heap(winnow_thread_of(shared));
    size_t used = winnow_heap.oldBytes + winnow_heap.youngBytes;
    winnow_unlock_heap(winnow_thread_of(shared));
    return (JAVA_LONG)(used < winnow_heap.limit ? used : winnow_heap.limit);
}
