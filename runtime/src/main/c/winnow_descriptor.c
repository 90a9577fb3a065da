/* The native methods of jdk.internal.misc.Descriptors and Failures. */
#include "winnow_calls.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#define NATIVE(result, name, ...)                                                                                      \
    result wn_jdk_internal_misc_Descriptors_##name(struct ThreadLocalData *thread, JAVA_INT descriptor, ##__VA_ARGS__)

_Static_assert(EPERM == 1 && ENOENT == 2 && EACCES == 13 && EEXIST == 17 && EXDEV == 18 && ENOTDIR == 20 &&
                   EISDIR == 21 && EINVAL == 22 && ENOMEM == 12 && ENFILE == 23 && EMFILE == 24,
               "as Failures has them");
_Static_assert(SEEK_SET == 0 && SEEK_CUR == 1 && SEEK_END == 2, "as Descriptors has them");

JAVA_OBJECT wn_jdk_internal_misc_Failures_describe___long_R_java_lang_String(struct ThreadLocalData *thread,
                                                                             JAVA_LONG failure) {
    return winnow_new_string(thread, strerror((int)-failure));
}

JAVA_BOOLEAN wn_jdk_internal_misc_Failures_isNotEmpty___long_R_boolean(struct ThreadLocalData *thread,
                                                                       JAVA_LONG failure) {
    return failure == -ENOTEMPTY || failure == -EEXIST;
}

JAVA_BOOLEAN wn_jdk_internal_misc_Failures_isLoop___long_R_boolean(struct ThreadLocalData *thread, JAVA_LONG failure) {
    return failure == -ELOOP;
}

NATIVE(JAVA_INT, read___int_java_lang_Object_long_int_long_R_int, JAVA_OBJECT base, JAVA_LONG at, JAVA_INT count,
       JAVA_LONG position) {
    void *bytes = winnow_place(base, at);
    return (JAVA_INT)WINNOW_CALL(thread, position < 0 ? read(descriptor, bytes, (size_t)count)
                                                      : pread(descriptor, bytes, (size_t)count, position));
}

NATIVE(JAVA_INT, write___int_java_lang_Object_long_int_long_R_int, JAVA_OBJECT base, JAVA_LONG at, JAVA_INT count,
       JAVA_LONG position) {
    void *bytes = winnow_place(base, at);
    return (JAVA_INT)WINNOW_CALL(thread, position < 0 ? write(descriptor, bytes, (size_t)count)
                                                      : pwrite(descriptor, bytes, (size_t)count, position));
}

NATIVE(JAVA_LONG, seek___int_long_int_R_long, JAVA_LONG offset, JAVA_INT origin) {
    return WINNOW_CALL(thread, lseek(descriptor, offset, origin));
}

static int count_available(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return -1;
    }
    if (S_ISREG(status.st_mode)) {
        off_t left = status.st_size - lseek(descriptor, 0, SEEK_CUR);
        return left < 0 ? 0 : left > INT_MAX ? INT_MAX : (int)left;
    }
    int count;
    return ioctl(descriptor, FIONREAD, &count) == 0 ? count : 0;
}

NATIVE(JAVA_INT, available___int_R_int) {
    return (JAVA_INT)WINNOW_CALL(thread, count_available(descriptor));
}

NATIVE(JAVA_BOOLEAN, awaitReady___int_boolean_int_R_boolean, JAVA_BOOLEAN toWrite, JAVA_INT milliseconds) {
    struct pollfd wanted = {descriptor, toWrite ? POLLOUT : POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

/* A standard stream stays open on nothing, or the next file would take its number. Only the first attempt counts. */
static int close_once(int descriptor) {
    int nothing = descriptor <= STDERR_FILENO ? open("/dev/null", O_RDWR | O_CLOEXEC) : -1;
    if (nothing >= 0) {
        dup2(nothing, descriptor);
        descriptor = nothing;
    }
    return close(descriptor) == 0 || errno == EINTR ? 0 : -1;
}

NATIVE(JAVA_INT, close___int_R_int) {
    return (JAVA_INT)WINNOW_CALL(thread, close_once(descriptor));
}

NATIVE(JAVA_BOOLEAN, isTerminal___int_R_boolean) {
    return isatty(descriptor);
}

NATIVE(JAVA_INT, echo___int_boolean_R_int, JAVA_BOOLEAN on) {
    struct termios terminal;
    if (tcgetattr(descriptor, &terminal) != 0) {
        return -errno;
    }
    JAVA_INT wasOn = (terminal.c_lflag & ECHO) != 0;
    terminal.c_lflag = on ? terminal.c_lflag | ECHO : terminal.c_lflag & ~(tcflag_t)ECHO;
    return tcsetattr(descriptor, TCSANOW, &terminal) == 0 ? wasOn : -errno;
}
