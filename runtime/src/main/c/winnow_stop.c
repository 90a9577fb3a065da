/* Stops threads wherever they are, so that neither generated nor native code has to poll. */
#include "winnow_os.h"

#ifdef __APPLE__

#include <mach/mach.h>

/* Leaf functions may keep values this far below the stack pointer. */
#define RED_ZONE 128

void winnow_become_stoppable(struct winnow_stoppable *thread) {
    thread->port = pthread_mach_thread_np(pthread_self());
}

static void read_state(mach_port_t port, thread_state_flavor_t flavor, void *state, mach_msg_type_number_t count) {
    kern_return_t result;
    do {
        mach_msg_type_number_t size = count;
        result = thread_get_state(port, flavor, state, &size);
    } while (result == KERN_ABORTED);
    if (result != KERN_SUCCESS) {
        winnow_fatal("cannot read a thread's registers");
    }
}

void winnow_stop(struct winnow_stoppable *thread) {
    mach_port_t port = thread->port;
    kern_return_t result;
    do {
        result = thread_suspend(port);
    } while (result == KERN_ABORTED);
    if (result != KERN_SUCCESS) {
        winnow_fatal("cannot stop a thread");
    }
    /* References pass through vector registers too, when they are copied in pairs. */
#ifdef __aarch64__
    arm_thread_state64_t general;
    arm_neon_state64_t vector;
    read_state(port, ARM_THREAD_STATE64, &general, ARM_THREAD_STATE64_COUNT);
    read_state(port, ARM_NEON_STATE64, &vector, ARM_NEON_STATE64_COUNT);
    thread->stackPointer = (char *)arm_thread_state64_get_sp(general) - RED_ZONE;
    memcpy(thread->registers + 64, &vector, 32 * 16);
#else
    x86_thread_state64_t general;
    x86_float_state64_t vector;
    read_state(port, x86_THREAD_STATE64, &general, x86_THREAD_STATE64_COUNT);
    read_state(port, x86_FLOAT_STATE64, &vector, x86_FLOAT_STATE64_COUNT);
    thread->stackPointer = (char *)general.__rsp - RED_ZONE;
    memcpy(thread->registers + 64, (char *)&vector + offsetof(x86_float_state64_t, __fpu_xmm0), 16 * 16);
#endif
    memcpy(thread->registers, &general, sizeof general);
}

void winnow_await_stops(void) {}

void winnow_restart(struct winnow_stoppable *thread) {
    thread_resume(thread->port);
}

void winnow_end_pause(void) {}

#else

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Not one of the six that the iOS port takes over, and of no use to an application. */
#define STOP_SIGNAL SIGPWR

static __thread struct winnow_stoppable *current;
static int awaited;     /* threads that were signalled and have not stopped yet */
static int pauseNumber; /* stopped threads wait for it to change */
static bool anyStopped;

static void futex(int *word, int operation, int value) {
    syscall(SYS_futex, word, operation, value, NULL, NULL, 0);
}

static void stand_still(int signal) {
    (void)signal;
    int savedError = errno;
    int number = __atomic_load_n(&pauseNumber, __ATOMIC_SEQ_CST);
    current->stackPointer = __builtin_frame_address(0);
    if (__atomic_sub_fetch(&awaited, 1, __ATOMIC_SEQ_CST) == 0) {
        futex(&awaited, FUTEX_WAKE_PRIVATE, 1);
    }
    while (__atomic_load_n(&pauseNumber, __ATOMIC_SEQ_CST) == number) {
        futex(&pauseNumber, FUTEX_WAIT_PRIVATE, number);
    }
    errno = savedError;
}

void winnow_become_stoppable(struct winnow_stoppable *thread) {
    thread->handle = pthread_self();
    current = thread;
    struct sigaction action = {.sa_handler = stand_still, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(STOP_SIGNAL, &action, NULL);
    /* Thread pools often start their threads with every signal blocked. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, STOP_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

void winnow_stop(struct winnow_stoppable *thread) {
    anyStopped = true;
    __atomic_add_fetch(&awaited, 1, __ATOMIC_SEQ_CST);
    if (pthread_kill(thread->handle, STOP_SIGNAL) != 0) {
        winnow_fatal("cannot stop a thread");
    }
}

void winnow_await_stops(void) {
    for (int left; (left = __atomic_load_n(&awaited, __ATOMIC_SEQ_CST)) != 0;) {
        futex(&awaited, FUTEX_WAIT_PRIVATE, left);
    }
}

void winnow_restart(struct winnow_stoppable *thread) {
    (void)thread;
}

void winnow_end_pause(void) {
    if (anyStopped) {
        anyStopped = false;
        __atomic_add_fetch(&pauseNumber, 1, __ATOMIC_SEQ_CST);
        futex(&pauseNumber, FUTEX_WAKE_PRIVATE, INT_MAX);
    }
}

#endif
