/* The rest of libSystem, where its numbers or conventions are not Linux's. */
#include "stand_in.h"

#include <stdarg.h>

enum { PRIVATE = 0x2, FIXED = 0x10, NO_RESERVE = 0x40, ANONYMOUS = 0x1000 };
enum { TIME_OF_DAY = 0, SINCE_BOOT = 6 };
enum { PAGE_SIZE_SETTING = 29, PROCESSORS_SETTING = 58, PHYSICAL_PAGES_SETTING = 200 };

#define SUCCEEDS(name)                                                                                                 \
    int darwin_##name(void) {                                                                                          \
        return 0;                                                                                                      \
    }

SUCCEEDS(pthread_attr_destroy)
SUCCEEDS(pthread_condattr_init)
SUCCEEDS(pthread_condattr_destroy)
/* Mach suspends a thread whatever it blocks. */
SUCCEEDS(pthread_sigmask)
SUCCEEDS(madvise)
SUCCEEDS(syslog)

long darwin___stack_chk_guard = 0x5a5a1234;
FILE *darwin___stdoutp, *darwin___stderrp;

__attribute__((constructor)) static void open_streams(void) {
    darwin___stdoutp = stdout;
    darwin___stderrp = stderr;
}

int *darwin___error(void) {
    return &errno;
}

int darwin__NSGetExecutablePath(char *path, uint32_t *size) {
    return snprintf(path, *size, "app") < 0;
}

int darwin_atexit(void (*run)(void)) {
    return atexit(run);
}

void *darwin_mmap(void *start, size_t size, int protection, int flags) {
    if ((uintptr_t)start % PAGE || flags & ~(PRIVATE | FIXED | NO_RESERVE | ANONYMOUS)) {
        refuse("unaligned, or with unknown flags", "mmap");
    }
    return mmap(start, size, protection, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE | (flags & FIXED ? MAP_FIXED : 0), -1, 0);
}

int darwin_clock_gettime(int clock, struct timespec *time) {
    if (clock == SINCE_BOOT) {
        refuse("it follows the time of day", "CLOCK_MONOTONIC");
    }
    return clock_gettime(clock == TIME_OF_DAY ? CLOCK_REALTIME : CLOCK_MONOTONIC, time);
}

long darwin_sysconf(int setting) {
    switch (setting) {
    case PAGE_SIZE_SETTING:
        return PAGE;
    case PROCESSORS_SETTING:
        return 2;
    case PHYSICAL_PAGES_SETTING:
        return (3L << 30) / PAGE;
    default:
        return -1;
    }
}

void darwin_memset_pattern16(char *target, const char *pattern, size_t size) {
    for (size_t i = 0; i < size; i++) {
        target[i] = pattern[i % 16];
    }
}

/* Darwin passes every variable argument on the stack, where Linux starts with the registers that are left. */
#define STACK_ARGUMENTS(list, last)                                                                                    \
    va_list list;                                                                                                      \
    va_start(list, last);                                                                                              \
    list.__gr_offs = list.__vr_offs = 0

int darwin_snprintf(char *target, size_t size, const char *format, ...) {
    STACK_ARGUMENTS(arguments, format);
    return vsnprintf(target, size, format, arguments);
}

int darwin___snprintf_chk(char *target, size_t size, int flag, size_t room, const char *format, ...) {
    STACK_ARGUMENTS(arguments, format);
    return vsnprintf(target, size, format, arguments);
}

int darwin_fprintf(FILE *stream, const char *format, ...) {
    STACK_ARGUMENTS(arguments, format);
    return vfprintf(stream, format, arguments);
}

int darwin_printf(const char *format, ...) {
    STACK_ARGUMENTS(arguments, format);
    return vprintf(format, arguments);
}
