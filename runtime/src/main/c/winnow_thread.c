/* The list of threads: attaching, detaching, yielding, and stopping them all. */
#include "winnow_thread.h"

#include "winnow_collector.h"
#include "winnow_natives.h"

#include <signal.h>
#include <unistd.h>

#define MAX_THREADS ((1u << (32 - WINNOW_LOCK_COUNT_BITS)) - 1)
/* For native code, signal frames, methods without a stack check, and making the StackOverflowError. */
#define STACK_HEADROOM ((size_t)128 << 10)
/* The main thread's stack may be unlimited. */
#define MAX_FOREIGN_STACK (8 * WINNOW_MEGABYTE)

/* During a pause a running thread is STOPPED and cannot yield, and a yielded one is HELD and cannot resume. */
enum { RUNNING, YIELDED, STOPPED, HELD };

static pthread_mutex_t listLock = PTHREAD_MUTEX_INITIALIZER;
static struct winnow_thread *threads, *spareStates;
static unsigned stateCount;
static JAVA_LONG lastThreadId;
static pthread_key_t currentKey;
static bool keyCreated;

static bool change_activity(struct winnow_thread *thread, int from, int to) {
    return __atomic_compare_exchange_n(&thread->activity, &from, to, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);
}

static bool is_running(int activity) {
    return activity == RUNNING || activity == STOPPED;
}

static int activity_of(struct winnow_thread *thread) {
    return __atomic_load_n(&thread->activity, __ATOMIC_RELAXED);
}

/* Lists a state as yielded and without a stack. NULL if there are too many threads. */
static struct winnow_thread *add_thread(JAVA_OBJECT object) {
    struct winnow_thread *fresh = calloc(1, sizeof *fresh);
    pthread_mutex_lock(&listLock);
    struct winnow_thread *thread = spareStates;
    if (thread) {
        spareStates = thread->next;
    } else if (fresh && stateCount < MAX_THREADS) {
        thread = fresh;
        fresh = NULL;
        thread->lockedOnce = ++stateCount << WINNOW_LOCK_COUNT_BITS | 1;
        pthread_mutex_init(&thread->parkMutex, NULL);
        winnow_init_condition(&thread->parkCondition);
    }
    if (thread) {
        memset(&thread->shared, 0, sizeof thread->shared);
        memset(thread->yieldedRegisters, 0, sizeof thread->yieldedRegisters);
        thread->shared.threadId = ++lastThreadId;
        thread->activity = YIELDED;
        thread->object = object;
        thread->stack = (struct winnow_range){NULL, NULL};
        thread->yieldedStackPointer = NULL;
        thread->interruptPending = thread->permitted = false;
        thread->status = WINNOW_THREAD_RUNNABLE;
        thread->next = threads;
        thread->link = &threads;
        if (threads) {
            threads->link = &thread->next;
        }
        threads = thread;
    }
    pthread_mutex_unlock(&listLock);
    free(fresh);
    return thread;
}

static void remove_thread(struct winnow_thread *thread) {
    free(thread->text);
    thread->text = NULL;
    thread->textCapacity = 0;
    pthread_mutex_lock(&winnow_heap.lock);
    winnow_give_up_blocks(thread);
    pthread_mutex_lock(&listLock);
    *thread->link = thread->next;
    if (thread->next) {
        thread->next->link = thread->link;
    }
    thread->next = spareStates;
    spareStates = thread;
    pthread_mutex_unlock(&listLock);
    pthread_mutex_unlock(&winnow_heap.lock);
}

/* Nothing tells the runtime that a foreign thread ends, so every thread leaves through its key's destructor. */
static void detach(void *thread) {
    remove_thread(thread);
}

/*
 * As on the JVM, a write to a closed pipe fails, and that is all. Darwin would send the signal to the first thread that
 * takes it, wherever that is, and the iOS port's handler would allocate and throw there.
 */
static void block_broken_pipes(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

static void attach(struct winnow_thread *thread, size_t mostStack) {
    block_broken_pipes();
    struct winnow_range stack = winnow_own_stack();
    size_t size = (size_t)(stack.high - stack.low);
    size = size < mostStack ? size : mostStack;
    size_t headroom = size / 2 < STACK_HEADROOM ? size / 2 : STACK_HEADROOM;
    thread->shared.stackLimit = (winnow_word)(stack.high - size + headroom);
    winnow_become_stoppable(&thread->stoppable);
    pthread_setspecific(currentKey, thread);
    pthread_mutex_lock(&listLock);
    thread->stack = stack;
    thread->activity = RUNNING;
    pthread_mutex_unlock(&listLock);
}

static void start_runtime(void) {
    pthread_key_create(&currentKey, detach);
    __atomic_store_n(&keyCreated, true, __ATOMIC_RELEASE);
    winnow_init_heap();
    winnow_init_collector();
}

struct ThreadLocalData *getThreadLocalData(void) {
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_runtime);
    struct winnow_thread *thread = pthread_getspecific(currentKey);
    if (WINNOW_UNLIKELY(!thread)) {
        thread = add_thread(NULL);
        if (!thread) {
            winnow_fatal("too many threads");
        }
        attach(thread, MAX_FOREIGN_STACK);
    }
    winnow_resume(thread);
    return &thread->shared;
}

struct winnow_thread *winnow_running_thread(void) {
    struct winnow_thread *thread =
        __atomic_load_n(&keyCreated, __ATOMIC_ACQUIRE) ? pthread_getspecific(currentKey) : NULL;
    return thread && is_running(activity_of(thread)) ? thread : NULL;
}

/* The words above this frame are those where the caller has just saved every callee-saved register. */
__attribute__((noinline)) static void record_registers(struct winnow_thread *thread) {
    char *frame = __builtin_frame_address(0);
    memcpy(thread->yieldedRegisters, frame, sizeof thread->yieldedRegisters);
    thread->yieldedStackPointer = frame;
}

__attribute__((noinline)) void winnow_yield(struct winnow_thread *thread) {
    __builtin_unwind_init();
    record_registers(thread);
    /* A thread that is about to be stopped stays here until the pause ends, so that nothing interrupts its sleep. */
    while (!change_activity(thread, RUNNING, YIELDED)) {
        winnow_let_others_run();
    }
}

void winnow_resume(struct winnow_thread *thread) {
    if (WINNOW_UNLIKELY(!is_running(activity_of(thread))) && !change_activity(thread, YIELDED, RUNNING)) {
        pthread_mutex_lock(&listLock);
        __atomic_store_n(&thread->activity, RUNNING, __ATOMIC_RELAXED);
        pthread_mutex_unlock(&listLock);
    }
}

void winnow_resume_thread(void) {
    winnow_resume(pthread_getspecific(currentKey));
}

void winnow_stop_world(void) {
    pthread_mutex_lock(&listLock);
    for (struct winnow_thread *thread = threads; thread; thread = thread->next) {
        while (!change_activity(thread, YIELDED, HELD)) {
            if (change_activity(thread, RUNNING, STOPPED)) {
                winnow_stop(&thread->stoppable);
                break;
            }
        }
    }
    winnow_await_stops();
}

static size_t larger(size_t one, size_t other) {
    return one > other ? one : other;
}

size_t winnow_mark_threads(void) {
    size_t largest = 0;
    for (struct winnow_thread *thread = threads; thread; thread = thread->next) {
        char *stackPointer;
        if (activity_of(thread) == HELD) {
            stackPointer = thread->yieldedStackPointer;
            largest = larger(largest, winnow_mark_conservatively(thread->yieldedRegisters, sizeof thread->yieldedRegisters));
        } else {
            stackPointer = thread->stoppable.stackPointer;
            largest = larger(largest, winnow_mark_conservatively(thread->stoppable.registers, sizeof thread->stoppable.registers));
        }
        if (stackPointer < thread->stack.low || stackPointer > thread->stack.high) {
            /* It is on a signal stack, so any part of its own may be in use. */
            stackPointer = thread->stack.high ? (char *)thread->shared.stackLimit : NULL;
        }
        largest = larger(largest, winnow_mark_conservatively(stackPointer, (size_t)(thread->stack.high - stackPointer)));
        winnow_mark(thread->object);
        winnow_mark_conservatively(&thread->shared.exception, sizeof(JAVA_OBJECT));
        if (thread->copyEnd) {
            winnow_dirty_cards(thread->copyStart, thread->copyEnd);
        }
    }
    return largest;
}

void winnow_take_blocks_from_sleepers(void) {
    struct winnow_thread *collecting = pthread_getspecific(currentKey);
    for (struct winnow_thread *thread = threads; thread; thread = thread->next) {
        if (activity_of(thread) == HELD && thread != collecting) {
            winnow_give_up_blocks(thread);
        }
    }
}

void winnow_restart_world(void) {
    for (struct winnow_thread *thread = threads; thread; thread = thread->next) {
        if (activity_of(thread) == HELD) {
            __atomic_store_n(&thread->activity, YIELDED, __ATOMIC_RELEASE);
        } else {
            __atomic_store_n(&thread->activity, RUNNING, __ATOMIC_RELAXED);
            winnow_restart(&thread->stoppable);
        }
    }
    winnow_end_pause();
    pthread_mutex_unlock(&listLock);
}

void winnow_unpark(struct winnow_thread *thread, bool *flag) {
    pthread_mutex_lock(&thread->parkMutex);
    *flag = true;
    pthread_mutex_unlock(&thread->parkMutex);
    pthread_cond_signal(&thread->parkCondition);
}

static void await_flag(struct winnow_thread *thread, bool *flag, int64_t deadline, bool interruptibly) {
    int status = deadline == WINNOW_NEVER ? WINNOW_THREAD_WAITING : WINNOW_THREAD_TIMED_WAITING;
    __atomic_store_n(&thread->status, interruptibly ? status : WINNOW_THREAD_BLOCKED, __ATOMIC_RELAXED);
    winnow_yield(thread);
    pthread_mutex_lock(&thread->parkMutex);
    while (!*flag && !(interruptibly && thread->interruptPending) && winnow_now() < deadline) {
        winnow_wait_until(&thread->parkCondition, &thread->parkMutex, deadline);
    }
    *flag = false;
    thread->interruptPending &= !interruptibly;
    pthread_mutex_unlock(&thread->parkMutex);
    winnow_resume(thread);
    __atomic_store_n(&thread->status, WINNOW_THREAD_RUNNABLE, __ATOMIC_RELAXED);
}

void winnow_park(struct winnow_thread *thread, int64_t deadline, bool interruptibly) {
    await_flag(thread, &thread->unparked, deadline, interruptibly);
}

int64_t winnow_deadline_after(JAVA_LONG nanoseconds) {
    int64_t now = winnow_now();
    /* A wait that is only very long has another state than one without an end. */
    return nanoseconds == WINNOW_NEVER ? WINNOW_NEVER : now + (nanoseconds < WINNOW_NEVER / 4 ? nanoseconds : WINNOW_NEVER / 4);
}

/* ---- java.lang.Thread ---- */

static void *run_java_thread(void *state) {
    struct winnow_thread *thread = state;
    attach(thread, SIZE_MAX);
    winnow_java_onThreadStart(&thread->shared, thread->object);
    return NULL;
}

static struct winnow_thread *state_at(JAVA_LONG address) {
    return (struct winnow_thread *)(winnow_word)address;
}

JAVA_LONG wn_java_lang_Thread_reserve___R_long(struct ThreadLocalData *caller, JAVA_OBJECT object) {
    return (JAVA_LONG)(winnow_word)add_thread(object);
}

JAVA_BOOLEAN wn_java_lang_Thread_launch___long_long_R_boolean(struct ThreadLocalData *caller, JAVA_LONG state,
                                                              JAVA_LONG leastStack) {
    bool launched = winnow_spawn(run_java_thread, state_at(state), (size_t)leastStack);
    if (!launched) {
        remove_thread(state_at(state));
    }
    return launched;
}

JAVA_INT wn_java_lang_Thread_statusOf___long_R_int(struct ThreadLocalData *caller, JAVA_LONG state) {
    return __atomic_load_n(&state_at(state)->status, __ATOMIC_RELAXED);
}

JAVA_OBJECT wn_java_lang_Thread_current___R_java_lang_Thread(struct ThreadLocalData *thread) {
    return winnow_thread_of(thread)->object;
}

JAVA_LONG wn_java_lang_Thread_becomeCurrent___R_long(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    winnow_thread_of(thread)->object = object;
    return (JAVA_LONG)(winnow_word)thread;
}

JAVA_BOOLEAN wn_java_lang_Thread_isFirst___R_boolean(struct ThreadLocalData *thread) {
    return thread->threadId == 1;
}

void wn_java_lang_Thread_doze___long(struct ThreadLocalData *thread, JAVA_LONG nanoseconds) {
    winnow_park(winnow_thread_of(thread), winnow_deadline_after(nanoseconds), true);
}

void wn_java_lang_Thread_wake___long(struct ThreadLocalData *caller, JAVA_LONG state) {
    winnow_unpark(state_at(state), &state_at(state)->interruptPending);
}

void wn_java_lang_Thread_awaitPermit___long(struct ThreadLocalData *shared, JAVA_LONG nanoseconds) {
    struct winnow_thread *thread = winnow_thread_of(shared);
    await_flag(thread, &thread->permitted, winnow_deadline_after(nanoseconds), true);
}

void wn_java_lang_Thread_permit___long(struct ThreadLocalData *caller, JAVA_LONG state) {
    winnow_unpark(state_at(state), &state_at(state)->permitted);
}

void wn_java_lang_Thread_clearInterruptEvent__(struct ThreadLocalData *shared) {
    struct winnow_thread *thread = winnow_thread_of(shared);
    pthread_mutex_lock(&thread->parkMutex);
    thread->interruptPending = false;
    pthread_mutex_unlock(&thread->parkMutex);
}

void wn_java_lang_Thread_yield__(struct ThreadLocalData *thread) {
    winnow_let_others_run();
}

JAVA_INT wn_java_lang_Runtime_availableProcessors___R_int(struct ThreadLocalData *thread, JAVA_OBJECT runtime) {
    return (JAVA_INT)sysconf(_SC_NPROCESSORS_ONLN);
}
