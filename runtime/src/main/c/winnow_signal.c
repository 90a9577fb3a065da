/* The native methods of jdk.internal.misc.Signal. A handler only writes the signal's number into a pipe. */
#include "winnow_calls.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* Signal's numbers for what happens at a signal. Any other is the address of a function. */
enum { REFUSED = -1, DEFAULT, IGNORE, TELL_JAVA };

/* The end to read, and the end to write. */
static int arrivals[2];

static void tell_java(int number) {
    int savedError = errno;
    unsigned char byte = (unsigned char)number;
    /* Where the pipe is full, enough signals are waiting. */
    __attribute__((unused)) ssize_t written = write(arrivals[1], &byte, 1);
    errno = savedError;
}

JAVA_INT wn_jdk_internal_misc_Signal_openArrivals___R_int(struct ThreadLocalData *thread) {
    if (pipe(arrivals) != 0) {
        return -errno;
    }
    fcntl(arrivals[0], F_SETFD, FD_CLOEXEC);
    fcntl(arrivals[1], F_SETFD, FD_CLOEXEC);
    fcntl(arrivals[1], F_SETFL, O_NONBLOCK);
    return arrivals[0];
}

JAVA_INT wn_jdk_internal_misc_Signal_findSignal0___java_lang_String_R_int(struct ThreadLocalData *thread,
                                                                          JAVA_OBJECT name) {
#define NAMED(name) {#name, SIG##name}
    static const struct {
        const char *name;
        int number;
    } signals[] = {NAMED(ABRT), NAMED(ALRM), NAMED(BUS),  NAMED(CHLD),   NAMED(CONT),  NAMED(FPE),  NAMED(HUP),
                   NAMED(ILL),  NAMED(INT),  NAMED(IO),   NAMED(KILL),   NAMED(PIPE),  NAMED(PROF), NAMED(QUIT),
                   NAMED(SEGV), NAMED(STOP), NAMED(SYS),  NAMED(TERM),   NAMED(TRAP),  NAMED(TSTP), NAMED(TTIN),
                   NAMED(TTOU), NAMED(URG),  NAMED(USR1), NAMED(VTALRM), NAMED(WINCH), NAMED(XCPU), NAMED(XFSZ),
                   NAMED(USR2)};
    const char *wanted = winnow_string_utf8(thread, name);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        if (strcmp(signals[i].name, wanted) == 0) {
            return signals[i].number;
        }
    }
    return -1;
}

JAVA_LONG wn_jdk_internal_misc_Signal_setAction___int_long_R_long(struct ThreadLocalData *thread, JAVA_INT number,
                                                                  JAVA_LONG wanted) {
    struct sigaction old, action = {.sa_flags = SA_RESTART};
    bool isFault = number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE;
    if (isFault || sigaction(number, NULL, &old) != 0) {
        return REFUSED;
    }
    /* Whoever started the program, as nohup does, has asked that these do not end it. */
    if (old.sa_handler == SIG_IGN && (number == SIGHUP || number == SIGINT || number == SIGTERM)) {
        return IGNORE;
    }
    action.sa_handler = wanted == DEFAULT     ? SIG_DFL
                        : wanted == IGNORE    ? SIG_IGN
                        : wanted == TELL_JAVA ? tell_java
                                              : (void (*)(int))(intptr_t)wanted;
    if (sigaction(number, &action, NULL) != 0) {
        return REFUSED;
    }
    return old.sa_handler == SIG_DFL     ? DEFAULT
           : old.sa_handler == SIG_IGN   ? IGNORE
           : old.sa_handler == tell_java ? TELL_JAVA
                                         : (intptr_t)old.sa_handler;
}

void wn_jdk_internal_misc_Signal_raise0___int(struct ThreadLocalData *thread, JAVA_INT number) {
    raise(number);
}
