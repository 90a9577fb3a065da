/* Memory, time and stacks. */
#include "winnow_os.h"

#include "winnow.h"

#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __APPLE__
#include <syslog.h>

/* Address space is scarce on iOS. */
#define THREAD_STACK_SIZE (2 * WINNOW_MEGABYTE)
/* Darwin derives CLOCK_MONOTONIC from the time of day, so it can go back. */
#define STEADY_CLOCK CLOCK_UPTIME_RAW
#else
#define THREAD_STACK_SIZE (8 * WINNOW_MEGABYTE)
#define STEADY_CLOCK CLOCK_MONOTONIC
#endif

/* More than the runtime's own frames take, and well within a stack's headroom. */
#define WIPED_STACK 8192

#define FIRST_CAPACITY 8192
#define ITEMS_PER_PAUSE (1 << 18)

#define MAPPING (MAP_PRIVATE | MAP_ANON | MAP_NORESERVE)

#ifdef __APPLE__
/* Crash reports quote this section's message. */
__attribute__((section("__DATA,__crash_info"), used)) static struct {
    uint64_t version;
    const char *message;
    uint64_t unused[6];
} crashInfo = {5};
#endif

void winnow_fatal(const char *message) {
    fprintf(stderr, "winnow runtime: %s\n", message);
#ifdef __APPLE__
    /* Away from Xcode, nobody reads standard error. */
    __atomic_store_n(&crashInfo.message, message, __ATOMIC_SEQ_CST);
    syslog(LOG_CRIT, "winnow runtime: %s", message);
#endif
    signal(SIGABRT, SIG_DFL);
    abort();
}

int64_t winnow_setting(const char *name, int64_t otherwise) {
    const char *text = getenv(name);
    int64_t value = text ? strtoll(text, NULL, 10) : 0;
    return value > 0 && value <= INT32_MAX ? value : otherwise;
}

void *winnow_try_map(size_t size) {
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAPPING, -1, 0);
    if (start == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_NOHUGEPAGE
    /* The first touch of a huge page can stall a thread for milliseconds, and makes a sparse table resident. */
    madvise(start, size, MADV_NOHUGEPAGE);
#endif
    return start;
}

void *winnow_map(size_t size) {
    void *start = winnow_try_map(size);
    if (!start) {
        winnow_fatal("out of address space");
    }
    return start;
}

void winnow_unmap(void *start, size_t size) {
    munmap(start, size);
}

void winnow_discard(void *start, size_t size) {
#ifdef __APPLE__
    /* Only this advice frees the pages, where a new mapping would leave them to be compressed. It promises no zeroes. */
    madvise(start, size, MADV_FREE_REUSABLE);
    bool discarded = mmap(start, size, PROT_READ | PROT_WRITE, MAPPING | MAP_FIXED, -1, 0) != MAP_FAILED;
#else
    /* With 64 KB pages, madvise would round the size up and take a neighbouring block. */
    bool discarded = size % (size_t)getpagesize() == 0 && madvise(start, size, MADV_DONTNEED) == 0;
#endif
    if (!discarded) {
        memset(start, 0, size);
    }
}

void winnow_discard_zeroes(void *start, size_t size) {
    uintptr_t page = (uintptr_t)getpagesize();
    uintptr_t low = ((uintptr_t)start + page - 1) & -page, high = ((uintptr_t)start + size) & -page;
    if (low < high) {
        winnow_discard((void *)low, high - low);
    }
}

__attribute__((noinline)) void winnow_wipe_unused_stack(void) {
    char area[WIPED_STACK];
    /* A call that the compiler cannot drop, and that overwrites the register for results too. */
    void *(*volatile fill)(void *, int, size_t) = memset;
    fill(area, 0, sizeof area);
}

/* A group without a limit has no such file, or "max" in it. */
static size_t lower_to_limit(size_t bytes, const char *root, const char *mount, const char *group, const char *name) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/sys/fs/cgroup%s%s/%s", root, mount, group, name);
    FILE *file = fopen(path, "r");
    size_t limit = bytes;
    if (file) {
        limit = fscanf(file, "%zu", &limit) == 1 ? limit : bytes;
        fclose(file);
    }
    return limit < bytes ? limit : bytes;
}

size_t winnow_lower_to_container(size_t bytes, const char *root) {
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "r");
    if (!groups) {
        return bytes;
    }
    while (fgets(line, sizeof line, groups)) {
        bool unified = strncmp(line, "0::", 3) == 0;
        char *group = strchr(line, '/');
        if (!group || !(unified || strstr(line, ":memory:"))) {
            continue;
        }
        /* The limits of the groups above hold too, and a container may see its own group as the topmost. */
        for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
            *end = 0;
            bytes = unified ? lower_to_limit(bytes, root, "", group, "memory.max")
                            : lower_to_limit(bytes, root, "/memory", group, "memory.limit_in_bytes");
        }
    }
    fclose(groups);
    return bytes;
}

size_t winnow_usable_memory(void) {
    size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
#ifdef __linux__
    return winnow_lower_to_container(physical, "");
#else
    return physical;
#endif
}

void winnow_let_others_run(void) {
#ifdef __APPLE__
    /* Darwin's sched_yield drops the thread to the lowest priority for up to a whole time slice. */
    nanosleep(&(struct timespec){0, WINNOW_MICROSECOND}, NULL);
#else
    sched_yield();
#endif
}

int64_t winnow_now(void) {
    struct timespec now;
    clock_gettime(STEADY_CLOCK, &now);
    return now.tv_sec * WINNOW_SECOND + now.tv_nsec;
}

void winnow_init_condition(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void winnow_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline) {
    if (deadline == WINNOW_NEVER) {
        pthread_cond_wait(condition, mutex);
        return;
    }
#ifdef __APPLE__
    int64_t left = deadline - winnow_now();
    struct timespec timeout = winnow_timespec(left > 0 ? left : 1);
    pthread_cond_timedwait_relative_np(condition, mutex, &timeout);
#else
    struct timespec timeout = winnow_timespec(deadline);
    pthread_cond_timedwait(condition, mutex, &timeout);
#endif
}

bool winnow_spawn(void *(*run)(void *), void *argument, size_t leastStack) {
    /* Darwin takes only whole pages. */
    size_t stack = (leastStack + WINNOW_MEGABYTE - 1) / WINNOW_MEGABYTE * WINNOW_MEGABYTE;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack > THREAD_STACK_SIZE ? stack : THREAD_STACK_SIZE);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t handle;
    bool started = pthread_create(&handle, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

#ifdef __APPLE__

struct winnow_range winnow_own_stack(void) {
    char *high = pthread_get_stackaddr_np(pthread_self());
    return (struct winnow_range){high - pthread_get_stacksize_np(pthread_self()), high};
}

struct winnow_range winnow_static_data(void) {
    extern char winnow_data_start[] __asm__("segment$start$__DATA"), winnow_data_end[] __asm__("segment$end$__DATA");
    return (struct winnow_range){winnow_data_start, winnow_data_end};
}

#else

#include <elf.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/syscall.h>

/* A prefix header may have included pthread.h before _GNU_SOURCE was defined. */
extern int pthread_getattr_np(pthread_t, pthread_attr_t *);

/*
 * Asked about the first thread, glibc needs /proc, and musl gives only the part that has been used so far. The kernel
 * puts the program's name at the top of that stack.
 */
static struct winnow_range first_stack(void) {
    uintptr_t high = getauxval(AT_EXECFN) & ~(uintptr_t)7;
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return (struct winnow_range){(char *)(limit.rlim_cur < high ? high - limit.rlim_cur : 0), (char *)high};
}

struct winnow_range winnow_own_stack(void) {
    if (syscall(SYS_gettid) == getpid()) {
        return first_stack();
    }
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
        winnow_fatal("cannot find the thread's stack");
    }
    void *low;
    size_t size;
    pthread_attr_getstack(&attributes, &low, &size);
    pthread_attr_destroy(&attributes);
    return (struct winnow_range){low, (char *)low + size};
}

/* What has been added to the addresses in the program's headers. A static program may have no PT_PHDR. */
static uintptr_t load_bias(const Elf64_Phdr *segment) {
    extern Elf64_Ehdr __ehdr_start;
    uintptr_t headers = (uintptr_t)segment;
    while (segment->p_type != PT_PHDR && segment->p_type != PT_LOAD) {
        segment++;
    }
    return (segment->p_type == PT_PHDR ? headers : (uintptr_t)&__ehdr_start) - segment->p_vaddr;
}

/*
 * The segment of the globals. Not every C library has a symbol for its start, other writable ones may follow it, and
 * dl_iterate_phdr would wait for a lock that a stopped thread may hold.
 */
struct winnow_range winnow_static_data(void) {
    static char anyGlobal;
    const Elf64_Phdr *segments = (const Elf64_Phdr *)getauxval(AT_PHDR);
    uintptr_t bias = load_bias(segments);
    for (size_t i = 0; i < getauxval(AT_PHNUM); i++) {
        uintptr_t low = bias + segments[i].p_vaddr;
        if (segments[i].p_type == PT_LOAD && (uintptr_t)&anyGlobal - low < segments[i].p_memsz) {
            return (struct winnow_range){(char *)low, (char *)(low + segments[i].p_memsz)};
        }
    }
    winnow_fatal("cannot find the program's globals");
}

#endif

/* Moves the pages where the system can, as copying a long list would be felt as a pause. */
static void *try_to_enlarge(void *start, size_t size, size_t newSize) {
#ifdef MREMAP_MAYMOVE
    void *moved = mremap(start, size, newSize, MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? NULL : moved;
#else
    void *copy = winnow_try_map(newSize);
    if (copy) {
        memcpy(copy, start, size);
        winnow_unmap(start, size);
    }
    return copy;
#endif
}

static bool try_to_grow(struct winnow_list *list, size_t leastCapacity) {
    size_t capacity = 2 * list->capacity > leastCapacity ? 2 * list->capacity : leastCapacity;
    size_t size = capacity * sizeof *list->items;
    uintptr_t *items =
        list->items ? try_to_enlarge(list->items, list->capacity * sizeof *items, size) : winnow_try_map(size);
    if (items) {
        list->items = items;
        list->capacity = capacity;
    }
    return items != NULL;
}

void winnow_grow_list(struct winnow_list *list) {
    if (!try_to_grow(list, FIRST_CAPACITY)) {
        winnow_fatal("out of address space");
    }
}

void winnow_make_room(struct winnow_list *list) {
    if (list->capacity - list->count < ITEMS_PER_PAUSE) {
        try_to_grow(list, 2 * ITEMS_PER_PAUSE);
    }
}
