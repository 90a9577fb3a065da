/* Darwin's pthreads. Its objects start with a signature, so one that is merely zero is an error. */
#include "stand_in.h"

#define MUTEX_SIGNATURE 0x32AAABA7
#define CONDITION_SIGNATURE 0x3CB0B1BB
#define DEFAULT_STACK_SIZE (512 << 10)
#define DETACHED 2

struct mutex {
    long signature;
    pthread_mutex_t host;
};

struct condition {
    long signature;
    int turn;
};

struct once {
    long signature;
    pthread_once_t host;
};

struct attributes {
    size_t stackSize;
    int detachState;
};

static pthread_mutex_t *host_of(struct mutex *mutex) {
    if (mutex->signature != MUTEX_SIGNATURE) {
        refuse("not initialised", "a mutex");
    }
    return &mutex->host;
}

static int *turn_of(struct condition *condition) {
    if (condition->signature != CONDITION_SIGNATURE) {
        refuse("not initialised", "a condition");
    }
    return &condition->turn;
}

int darwin_pthread_mutex_init(struct mutex *mutex) {
    *mutex = (struct mutex){MUTEX_SIGNATURE, PTHREAD_MUTEX_INITIALIZER};
    return 0;
}

int darwin_pthread_mutex_lock(struct mutex *mutex) {
    return pthread_mutex_lock(host_of(mutex));
}

int darwin_pthread_mutex_unlock(struct mutex *mutex) {
    return pthread_mutex_unlock(host_of(mutex));
}

int darwin_pthread_cond_init(struct condition *condition) {
    *condition = (struct condition){CONDITION_SIGNATURE, 0};
    return 0;
}

static int notify(struct condition *condition, int count) {
    __atomic_add_fetch(turn_of(condition), 1, __ATOMIC_SEQ_CST);
    wake(turn_of(condition), count);
    return 0;
}

int darwin_pthread_cond_signal(struct condition *condition) {
    return notify(condition, 1);
}

int darwin_pthread_cond_broadcast(struct condition *condition) {
    return notify(condition, INT_MAX);
}

int darwin_pthread_cond_timedwait_relative_np(struct condition *condition, struct mutex *mutex,
                                              const struct timespec *timeout) {
    int turn = __atomic_load_n(turn_of(condition), __ATOMIC_SEQ_CST);
    pthread_mutex_unlock(host_of(mutex));
    await_change(turn_of(condition), turn, timeout);
    return pthread_mutex_lock(host_of(mutex));
}

int darwin_pthread_cond_wait(struct condition *condition, struct mutex *mutex) {
    return darwin_pthread_cond_timedwait_relative_np(condition, mutex, NULL);
}

int darwin_pthread_once(struct once *once, void (*run)(void)) {
    return pthread_once(&once->host, run);
}

int darwin_pthread_key_create(unsigned long *key, void (*destructor)(void *)) {
    *key = 0;
    return pthread_key_create((pthread_key_t *)key, destructor);
}

int darwin_pthread_attr_init(struct attributes *attributes) {
    *attributes = (struct attributes){DEFAULT_STACK_SIZE, 0};
    return 0;
}

int darwin_pthread_attr_setstacksize(struct attributes *attributes, size_t size) {
    attributes->stackSize = size;
    return size % PAGE ? EINVAL : 0;
}

int darwin_pthread_attr_setdetachstate(struct attributes *attributes, int state) {
    attributes->detachState = state;
    return 0;
}

pthread_t start_thread(size_t stackSize, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackSize);
    pthread_t thread;
    return pthread_create(&thread, &attributes, run, argument) == 0 ? thread : 0;
}

int darwin_pthread_create(pthread_t *thread, const struct attributes *attributes, void *(*run)(void *), void *argument) {
    *thread = start_thread(attributes ? attributes->stackSize : DEFAULT_STACK_SIZE, run, argument);
    if (*thread && attributes && attributes->detachState == DETACHED) {
        pthread_detach(*thread);
    }
    return *thread ? 0 : EAGAIN;
}

static stack_t stack_of(pthread_t thread) {
    pthread_attr_t attributes;
    stack_t stack;
    pthread_getattr_np(thread, &attributes);
    pthread_attr_getstack(&attributes, &stack.ss_sp, &stack.ss_size);
    pthread_attr_destroy(&attributes);
    return stack;
}

size_t darwin_pthread_get_stacksize_np(pthread_t thread) {
    return stack_of(thread).ss_size;
}

void *darwin_pthread_get_stackaddr_np(pthread_t thread) {
    stack_t stack = stack_of(thread);
    return (char *)stack.ss_sp + stack.ss_size;
}
