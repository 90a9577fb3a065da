/*
 * Suspends threads as Mach does. The signal's handler has a stack of its own, so a thread's registers reach the
 * collector only through thread_get_state. With DARWIN_HIDE_REGISTERS set they do not, which a test must notice.
 */
#include "stand_in.h"

#include <ucontext.h>

#define SIGNAL_STACK_SIZE 65536
#define LOAD(word) __atomic_load_n(&(word), __ATOMIC_SEQ_CST)

enum { GENERAL_STATE = 6, VECTOR_STATE = 17 };
enum { SUCCESS = 0, INVALID_ARGUMENT = 4, TERMINATED = 37 };

static struct port {
    pthread_t thread;
    int suspended, stopped;
    struct {
        uint64_t registers[31], stackPointer, programCounter, flags;
    } general;
    char vector[528];
} ports[1 << 14];

static int portCount, hidesRegisters;
static __thread struct port *own;

static void announce(int *word, int value) {
    __atomic_store_n(word, value, __ATOMIC_SEQ_CST);
    wake(word, 1);
}

static void await(int *word, int value) {
    while (LOAD(*word) != value) {
        await_change(word, !value, NULL);
    }
}

static void stand_still(int signal, siginfo_t *info, void *context) {
    int error = errno;
    const mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    if (!hidesRegisters) {
        memcpy(own->general.registers, machine->regs, sizeof own->general.registers);
        memcpy(own->vector, ((const struct fpsimd_context *)machine->__reserved)->vregs, 32 * 16);
    }
    own->general.stackPointer = machine->sp;
    own->general.programCounter = machine->pc;
    announce(&own->stopped, 1);
    await(&own->suspended, 0);
    announce(&own->stopped, 0);
    errno = error;
}

void start_mach(void) {
    hidesRegisters = getenv("DARWIN_HIDE_REGISTERS") != NULL;
    struct sigaction action = {.sa_sigaction = stand_still, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigaction(SIGPWR, &action, NULL);
}

/* The runtime asks only about the calling thread. Ports and signal stacks are never used again. */
unsigned darwin_pthread_mach_thread_np(pthread_t thread) {
    if (!own) {
        own = &ports[__atomic_add_fetch(&portCount, 1, __ATOMIC_SEQ_CST)];
        own->thread = thread;
        sigaltstack(&(stack_t){.ss_sp = malloc(SIGNAL_STACK_SIZE), .ss_size = SIGNAL_STACK_SIZE}, NULL);
    }
    return own - ports;
}

int darwin_thread_suspend(unsigned name) {
    struct port *port = &ports[name];
    await(&port->stopped, 0);
    announce(&port->suspended, 1);
    if (pthread_kill(port->thread, SIGPWR) != 0) {
        return TERMINATED;
    }
    await(&port->stopped, 1);
    return SUCCESS;
}

int darwin_thread_resume(unsigned name) {
    announce(&ports[name].suspended, 0);
    return SUCCESS;
}

int darwin_thread_get_state(unsigned name, int flavor, void *state, unsigned *wordCount) {
    struct port *port = &ports[name];
    size_t size = flavor == GENERAL_STATE ? sizeof port->general : sizeof port->vector;
    if ((flavor != GENERAL_STATE && flavor != VECTOR_STATE) || *wordCount < size / 4) {
        return INVALID_ARGUMENT;
    }
    memcpy(state, flavor == GENERAL_STATE ? (void *)&port->general : port->vector, size);
    *wordCount = size / 4;
    return SUCCESS;
}
