/*
 * Threads, whoever started them.
 *
 * A thread is running or yielded. A yielded one has recorded its registers and touches no Java object until it resumes,
 * so a pause leaves it asleep. A running one is stopped by force.
 *
 * Lock order: the heap's lock, then the thread list's. A pause holds both, and takes no other lock.
 */
#ifndef WINNOW_THREAD_H
#define WINNOW_THREAD_H

#include "winnow_os.h"

#include "winnow.h"

/* A lock word holds its owner's number above this many bits of recursion count. */
#define WINNOW_LOCK_COUNT_BITS 18

/* States are reused and never freed, because native code keeps pointers to those of threads that have ended. */
struct winnow_thread {
    struct ThreadLocalData shared;
    unsigned lockedOnce; /* the lock word of a monitor that this thread has entered once */
    int activity;
    struct winnow_thread *next, **link; /* link is what points at this one in the list */

    /* Roots, with shared.exception. */
    JAVA_OBJECT object; /* its java.lang.Thread, once it has one */
    uintptr_t yieldedRegisters[32];
    char *yieldedStackPointer;
    struct winnow_stoppable stoppable;
    struct winnow_range stack;
    /* The slots that a bulk copy is writing, whose cards are not dirty yet. */
    JAVA_OBJECT *volatile copyStart, *volatile copyEnd;

    uint32_t ownedBlocks[WINNOW_SIZE_CLASSES]; /* the block of each run; 0 for none */
    /* The last failed check: where its call would return to, and the number of its site. */
    uintptr_t faultReturn;
    int faultSite;
    bool reportingOutOfMemory, reportingStackOverflow;

    /* Sleeping and waiting. The mutex guards the three flags. */
    pthread_mutex_t parkMutex;
    pthread_cond_t parkCondition;
    bool unparked, interruptPending, permitted;
    int status; /* one of WINNOW_THREAD_* */

    char *text; /* the buffer of winnow_string_utf8 */
    size_t textCapacity;
};

static inline struct winnow_thread *winnow_thread_of(struct ThreadLocalData *shared) {
    return (struct winnow_thread *)shared;
}

static inline struct winnow_thread *winnow_current_thread(void) {
    return winnow_thread_of(getThreadLocalData());
}

/* The calling thread, if it is attached and not yielded. Else NULL. */
struct winnow_thread *winnow_running_thread(void);

void winnow_yield(struct winnow_thread *thread);
void winnow_resume(struct winnow_thread *thread);

/* Sets one of the thread's three flags and wakes it. */
void winnow_unpark(struct winnow_thread *thread, bool *flag);
/* Sleeps, yielded, until the thread is unparked, the deadline passes or, if asked, an interrupt is pending. */
void winnow_park(struct winnow_thread *thread, int64_t deadline, bool interruptibly);
int64_t winnow_deadline_after(JAVA_LONG nanoseconds);

/* The caller holds the heap's lock, and is yielded or unknown to the runtime. */
void winnow_stop_world(void);
/* Gives the size of the largest object that a stack or a register points at. */
size_t winnow_mark_threads(void);
void winnow_take_blocks_from_sleepers(void);
void winnow_restart_world(void);

#endif
