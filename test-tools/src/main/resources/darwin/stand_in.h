/* The loader binds an import NAME to darwin_NAME if that is defined here, and else to the C library's own NAME. */
#define _GNU_SOURCE
#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define PAGE 16384

__attribute__((noreturn)) static inline void refuse(const char *problem, const char *subject) {
    fprintf(stderr, "darwin loader: %s: %s\n", problem, subject);
    _exit(99);
}

/* Returns when the word may have changed, or after the timeout if there is one. */
static inline void await_change(int *word, int seen, const struct timespec *timeout) {
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, seen, timeout, NULL, 0);
}

static inline void wake(int *word, int count) {
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, count, NULL, NULL, 0);
}

void start_mach(void);
pthread_t start_thread(size_t stackSize, void *(*run)(void *), void *argument);
