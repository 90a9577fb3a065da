/* The native methods of java.lang.Processes. An iOS app can start no process, and sees only its own. */
#include "winnow_calls.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <TargetConditionals.h>
#if TARGET_OS_OSX
#include <libproc.h>
#else
#define ALONE
#endif
#else
#include <dirent.h>
#include <sys/stat.h>
#endif

#define NATIVE(result, name, ...) result wn_java_lang_Processes_##name(struct ThreadLocalData *thread, ##__VA_ARGS__)

NATIVE(JAVA_INT, pipeOnce___int_1ARRAY_R_int, JAVA_OBJECT ends) {
#ifdef __APPLE__
    /* There, a child inherits only what it is given. */
    return pipe(WINNOW_ELEMENTS(int, ends)) == 0 ? 0 : -errno;
#else
    return pipe2(WINNOW_ELEMENTS(int, ends), O_CLOEXEC) == 0 ? 0 : -errno;
#endif
}

#ifdef ALONE

static int spawn(char **words, char **variables, const char *folder, const int *streams) {
    errno = ENOTSUP;
    return -1;
}

#else

static int arrange(posix_spawn_file_actions_t *actions, posix_spawnattr_t *attributes, const char *folder,
                   const int *streams) {
    int error = folder ? posix_spawn_file_actions_addchdir_np(actions, folder) : 0;
    short flags = POSIX_SPAWN_SETSIGMASK;
    for (int i = 0; i < 3 && !error; i++) {
#ifdef __APPLE__
        flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
        error = streams[i] == i ? posix_spawn_file_actions_addinherit_np(actions, i)
                                : posix_spawn_file_actions_adddup2(actions, streams[i], i);
#else
        error = streams[i] == i ? 0 : posix_spawn_file_actions_adddup2(actions, streams[i], i);
#endif
    }
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
    error = error ?: posix_spawn_file_actions_addclosefrom_np(actions, 3);
#endif
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    return error ?: posix_spawnattr_setflags(attributes, flags);
}

/* There is room for three more words before the first. */
static int spawn(char **words, char **variables, const char *folder, const int *streams) {
    /* Were this ignored, the system would drop each child's status. */
    struct sigaction atExit;
    if (sigaction(SIGCHLD, NULL, &atExit) == 0 && atExit.sa_handler == SIG_IGN) {
        signal(SIGCHLD, SIG_DFL);
    }
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    pid_t child = -1;
    int error = arrange(&actions, &attributes, folder, streams)
                    ?: posix_spawnp(&child, words[0], &actions, &attributes, words, variables);
    if (error == ENOEXEC) {
        /* A script without a first line that names its shell. */
        char *shell[] = {"/bin/sh", "-c", "exec \"$0\" \"$@\""};
        error = posix_spawn(&child, shell[0], &actions, &attributes, memcpy(words - 3, shell, sizeof shell), variables);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error ? -1 : child;
}

#endif

static char **list_texts(char **list, JAVA_OBJECT block, JAVA_INT count) {
    char *text = WINNOW_ELEMENTS(char, block);
    for (JAVA_INT i = 0; i < count; i++, text += strlen(text) + 1) {
        list[i] = text;
    }
    return list;
}

NATIVE(JAVA_INT, spawn___byte_1ARRAY_byte_1ARRAY_int_byte_1ARRAY_int_byte_1ARRAY_int_1ARRAY_R_int, JAVA_OBJECT program,
       JAVA_OBJECT arguments, JAVA_INT argumentCount, JAVA_OBJECT variables, JAVA_INT variableCount, JAVA_OBJECT folder,
       JAVA_OBJECT streams) {
    /* Three words for a shell, the program, its arguments, a null, the variables and another null. */
    char **room = calloc((size_t)argumentCount + (size_t)variableCount + 6, sizeof *room);
    if (!room) {
        return -ENOMEM;
    }
    char **words = list_texts(room + 3, program, 1);
    list_texts(words + 1, arguments, argumentCount);
    char **environment = variables ? list_texts(words + argumentCount + 2, variables, variableCount) : environ;
    JAVA_INT child = (JAVA_INT)WINNOW_CALL(
        thread, spawn(words, environment, folder ? WINNOW_ELEMENTS(char, folder) : NULL, WINNOW_ELEMENTS(int, streams)));
    /* The collector does not see the pointers in the list. */
    __asm__ volatile("" : : "r"(program), "r"(arguments), "r"(variables));
    free(room);
    return child;
}

NATIVE(JAVA_INT, awaitExit___int_boolean_R_int, JAVA_INT child, JAVA_BOOLEAN reaps) {
    siginfo_t ending;
    JAVA_INT outcome = (JAVA_INT)WINNOW_CALL(thread, waitid(P_PID, (id_t)child, &ending, WEXITED | (reaps ? 0 : WNOWAIT)));
    return outcome < 0 ? outcome : ending.si_code == CLD_EXITED ? ending.si_status & 0xff : 0x80 + ending.si_status;
}

NATIVE(JAVA_INT, current___R_int) {
    return getpid();
}

NATIVE(JAVA_BOOLEAN, end___int_boolean_R_boolean, JAVA_INT process, JAVA_BOOLEAN forcibly) {
    return kill(process, forcibly ? SIGKILL : SIGTERM) == 0;
}

/* In the order of Processes' constants. */
struct facts {
    JAVA_LONG parent, started, user;
};

#if defined(ALONE)

static bool describe(pid_t process, struct facts *facts) {
    *facts = (struct facts){getppid(), 0, getuid()};
    return process == getpid();
}

static int list_all(int *processes, int room) {
    processes[0] = getpid();
    return 1;
}

static int find_executable(pid_t process, char *path, size_t room) {
    return 0;
}

#elif defined(__APPLE__)

static bool describe(pid_t process, struct facts *facts) {
    struct proc_bsdinfo info = {0};
    bool found = proc_pidinfo(process, PROC_PIDTBSDINFO, 0, &info, sizeof info) == sizeof info;
    *facts = (struct facts){info.pbi_ppid, (JAVA_LONG)(info.pbi_start_tvsec * 1000 + info.pbi_start_tvusec / 1000),
                            found ? (JAVA_LONG)info.pbi_uid : -1};
    /* Another user's process does not tell. */
    return found || kill(process, 0) == 0 || errno == EPERM;
}

static int list_all(int *processes, int room) {
    return proc_listallpids(processes, room * (int)sizeof *processes);
}

static int find_executable(pid_t process, char *path, size_t room) {
    return proc_pidpath(process, path, (uint32_t)room);
}

#else

/* Milliseconds since 1970. It is asked once, since a process must keep its time of start when the clock is set. */
static JAVA_LONG bootTime;

static void find_boot_time(void) {
    struct timespec now, running;
    clock_gettime(CLOCK_REALTIME, &now);
    clock_gettime(CLOCK_BOOTTIME, &running);
    bootTime = (now.tv_sec - running.tv_sec) * 1000 + (now.tv_nsec - running.tv_nsec) / WINNOW_MILLISECOND;
}

static bool describe(pid_t process, struct facts *facts) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_boot_time);
    *facts = (struct facts){0, 0, -1};
    char text[2048];
    snprintf(text, sizeof text, "/proc/%d/stat", process);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return kill(process, 0) == 0 || errno == EPERM;
    }
    struct stat status;
    ssize_t length = fstat(file, &status) == 0 ? read(file, text, sizeof text - 1) : 0;
    close(file);
    text[length < 0 ? 0 : length] = 0;
    /* The 2nd field is the name, in brackets. The 4th is the parent, and the 22nd the start in ticks since boot. */
    const char *next = strrchr(text, ')');
    for (int field = 3; next && field <= 22 && (next = strchr(next + 1, ' ')); field++) {
        if (field == 4) {
            facts->parent = atoll(next);
        } else if (field == 22) {
            facts->started = bootTime + atoll(next) * 1000 / sysconf(_SC_CLK_TCK);
            facts->user = status.st_uid;
        }
    }
    return next != NULL;
}

static int list_all(int *processes, int room) {
    int count = 0;
    DIR *folder = opendir("/proc");
    if (folder) {
        for (struct dirent *entry; count < room && (entry = readdir(folder));) {
            processes[count] = atoi(entry->d_name);
            count += processes[count] > 0;
        }
        closedir(folder);
    }
    return count;
}

static int find_executable(pid_t process, char *path, size_t room) {
    char link[32];
    snprintf(link, sizeof link, "/proc/%d/exe", process);
    return (int)readlink(link, path, room);
}

#endif

NATIVE(JAVA_BOOLEAN, describe___int_long_1ARRAY_R_boolean, JAVA_INT process, JAVA_OBJECT into) {
    struct facts facts;
    bool exists = describe(process, &facts);
    memcpy(WINNOW_ELEMENTS(JAVA_LONG, into), &facts, sizeof facts);
    return exists;
}

NATIVE(JAVA_INT, listAll___int_1ARRAY_R_int, JAVA_OBJECT into) {
    return list_all(WINNOW_ELEMENTS(int, into), WINNOW_LENGTH(into));
}

NATIVE(JAVA_OBJECT, executableOf___int_R_java_lang_String, JAVA_INT process) {
    char path[4096];
    int length = find_executable(process, path, sizeof path);
    return length > 0 ? winnow_new_string_utf8(thread, path, (size_t)length) : NULL;
}
