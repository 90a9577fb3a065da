/* What the runtime needs from Linux and from Apple's systems. Every runtime file includes this first. */
#ifndef WINNOW_OS_H
#define WINNOW_OS_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WINNOW_MICROSECOND ((int64_t)1000)
#define WINNOW_MILLISECOND (1000 * WINNOW_MICROSECOND)
#define WINNOW_SECOND (1000 * WINNOW_MILLISECOND)
#define WINNOW_NEVER INT64_MAX
#define WINNOW_MEGABYTE ((size_t)1 << 20)

struct winnow_range {
    char *low, *high;
};

/* Logs the message and crashes, past the iOS port's signal handlers, so that the system makes a report. */
__attribute__((noreturn, cold)) void winnow_fatal(const char *message);

/* The value of an environment variable that holds a positive number, or else the default. */
int64_t winnow_setting(const char *name, int64_t otherwise);

/* Zeroed address space that costs memory only once it is touched. The first gives NULL where the second is fatal. */
void *winnow_try_map(size_t size);
void *winnow_map(size_t size);
void winnow_unmap(void *start, size_t size);
/* Gives the pages back to the system. They read as zero afterwards. */
void winnow_discard(void *start, size_t size);
/* The same for the whole pages within memory that is all zero. */
void winnow_discard_zeroes(void *start, size_t size);
/* The machine's memory, or the container's if that is less. */
size_t winnow_usable_memory(void);
/* The least of some bytes and the limits of this process's control groups, in a file system with this root. */
size_t winnow_lower_to_container(size_t bytes, const char *root);

/* Monotonic nanoseconds. Every deadline is on this clock. */
int64_t winnow_now(void);

static inline struct timespec winnow_timespec(int64_t nanoseconds) {
    return (struct timespec){nanoseconds / WINNOW_SECOND, nanoseconds % WINNOW_SECOND};
}

void winnow_init_condition(pthread_cond_t *condition);
void winnow_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline);

void winnow_let_others_run(void);

/* Starts a detached thread with a stack fit for Java. */
bool winnow_spawn(void *(*run)(void *), void *argument, size_t leastStack);
struct winnow_range winnow_own_stack(void);
/* The executable's writable data. */
struct winnow_range winnow_static_data(void);

/* A thread that another can stop at any instruction, without its help. */
struct winnow_stoppable {
    /* While it is stopped, every value that it holds is in registers or on its stack above stackPointer. */
    char *stackPointer;
#ifdef __APPLE__
    mach_port_t port; /* looking it up takes a lock that a stopped thread may hold */
    uint64_t registers[128];
#else
    pthread_t handle;
    uint64_t registers[1]; /* the kernel saves them on the stack */
#endif
};

/* Called once by each thread, about itself. */
void winnow_become_stoppable(struct winnow_stoppable *thread);
/* One pause is: stop each thread, await them all, restart each, end the pause. Pauses do not overlap. */
void winnow_stop(struct winnow_stoppable *thread);
void winnow_await_stops(void);
void winnow_restart(struct winnow_stoppable *thread);
void winnow_end_pause(void);

/* A list of words that grows without malloc, whose lock a stopped thread may hold. */
struct winnow_list {
    uintptr_t *items;
    size_t count, capacity;
};

void winnow_grow_list(struct winnow_list *list);
/* For more items than a bounded pause can add. Under Instruments, mmap takes a lock that a stopped thread may hold. */
void winnow_make_room(struct winnow_list *list);

static inline void winnow_append(struct winnow_list *list, uintptr_t item) {
    if (__builtin_expect(list->count == list->capacity, 0)) {
        winnow_grow_list(list);
    }
    list->items[list->count++] = item;
}

#endif
