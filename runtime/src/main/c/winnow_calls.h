/* How the class library's native methods make system calls. A failure reaches Java as a negative error number. */
#ifndef WINNOW_CALLS_H
#define WINNOW_CALLS_H

#include "winnow_thread.h"

#include "winnow_natives.h"

#include <errno.h>

extern char **environ;

/*
 * Makes a call that gives -1 and sets errno, again if a signal cuts it short. The thread is yielded meanwhile, so a slow
 * disk holds up no collection. The call may use the elements of a primitive array, which its pointer keeps alive.
 */
#define WINNOW_CALL(thread, call)                                                                                      \
    ({                                                                                                                 \
        winnow_yield(winnow_thread_of(thread));                                                                        \
        JAVA_LONG outcome;                                                                                             \
        while ((outcome = (JAVA_LONG)(call)) == -1 && errno == EINTR) {                                                \
        }                                                                                                              \
        outcome = outcome == -1 ? -errno : outcome;                                                                    \
        winnow_resume(winnow_thread_of(thread));                                                                       \
        outcome;                                                                                                       \
    })

/* An offset in an object, or an address where the object is null. */
static inline void *winnow_place(JAVA_OBJECT base, JAVA_LONG at) {
    return (void *)((uintptr_t)base + (uintptr_t)at);
}

static inline JAVA_OBJECT winnow_new_bytes(struct ThreadLocalData *thread, const char *bytes, size_t length) {
    JAVA_OBJECT array = winnow_new_array(thread, &class_array1__JAVA_BYTE, (JAVA_INT)length);
    memcpy(WINNOW_ELEMENTS(char, array), bytes, length);
    return array;
}

#endif
