/*
 * Linux ends these calls early when a signal is handled, whatever SA_RESTART says, and native code does not expect a
 * collection to do that. So they are defined here, in terms of their newer forms, to yield while they block.
 */
#include "winnow_thread.h"

#ifdef __linux__

#include <errno.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <time.h>

/* Under a C name of its own, which no system header declares, and giving way to a definition in native code. */
#define REPLACES(name) __asm__(#name) __attribute__((weak))

int winnow_nanosleep(const struct timespec *length, struct timespec *left) REPLACES(nanosleep);
int winnow_usleep(unsigned microseconds) REPLACES(usleep);
unsigned winnow_sleep(unsigned seconds) REPLACES(sleep);
int winnow_poll(struct pollfd *descriptors, nfds_t count, int milliseconds) REPLACES(poll);
int winnow_select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *timeout) REPLACES(select);
int winnow_epoll_wait(int descriptor, struct epoll_event *events, int count, int milliseconds) REPLACES(epoll_wait);

/* A prefix header may have been included before _GNU_SOURCE was defined. */
extern int ppoll(struct pollfd *, nfds_t, const struct timespec *, const sigset_t *);

static void resume_keeping_errno(struct winnow_thread **thread) {
    int error = errno;
    if (*thread) {
        winnow_resume(*thread);
    }
    errno = error;
}

#define YIELD_UNTIL_RETURN()                                                                                           \
    struct winnow_thread *yielded __attribute__((cleanup(resume_keeping_errno))) = winnow_running_thread();            \
    if (yielded)                                                                                                       \
    winnow_yield(yielded)

int winnow_nanosleep(const struct timespec *length, struct timespec *left) {
    YIELD_UNTIL_RETURN();
    int error = clock_nanosleep(CLOCK_MONOTONIC, 0, length, left);
    if (error) {
        errno = error;
    }
    return error ? -1 : 0;
}

int winnow_usleep(unsigned microseconds) {
    struct timespec length = winnow_timespec(microseconds * WINNOW_MICROSECOND);
    return winnow_nanosleep(&length, NULL);
}

unsigned winnow_sleep(unsigned seconds) {
    struct timespec left = {seconds, 0};
    return winnow_nanosleep(&left, &left) == 0 ? 0 : (unsigned)left.tv_sec;
}

int winnow_poll(struct pollfd *descriptors, nfds_t count, int milliseconds) {
    YIELD_UNTIL_RETURN();
    struct timespec timeout = winnow_timespec(milliseconds * WINNOW_MILLISECOND);
    return ppoll(descriptors, count, milliseconds < 0 ? NULL : &timeout, NULL);
}

/* Linux's select leaves the time that was not slept in the timeout. */
int winnow_select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *timeout) {
    YIELD_UNTIL_RETURN();
    if (!timeout || timeout->tv_sec > INT32_MAX) {
        return pselect(count, reads, writes, errors, NULL, NULL);
    }
    int64_t length = timeout->tv_sec * WINNOW_SECOND + timeout->tv_usec * WINNOW_MICROSECOND;
    int64_t deadline = winnow_now() + length;
    struct timespec limit = winnow_timespec(length);
    int result = pselect(count, reads, writes, errors, &limit, NULL);
    int64_t left = deadline - winnow_now();
    limit = winnow_timespec(left > 0 ? left : 0);
    *timeout = (struct timeval){limit.tv_sec, limit.tv_nsec / WINNOW_MICROSECOND};
    return result;
}

int winnow_epoll_wait(int descriptor, struct epoll_event *events, int count, int milliseconds) {
    YIELD_UNTIL_RETURN();
    return epoll_pwait(descriptor, events, count, milliseconds, NULL);
}

#endif
