/* What a program sees of its process: the clocks, the standard streams, the environment and the exit. */
#include "winnow_calls.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <TargetConditionals.h>
#include <sys/sysctl.h>
#endif
#ifdef WINNOW_APPLE_FOUNDATION
#import <Foundation/Foundation.h>
#endif

JAVA_LONG wn_java_lang_System_currentTimeMillis___R_long(struct ThreadLocalData *thread) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

/* The nanoseconds from a second since 1970 until now, or -1 if that is more than a century. */
JAVA_LONG wn_jdk_internal_misc_VM_getNanoTimeAdjustment___long_R_long(struct ThreadLocalData *thread, JAVA_LONG since) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    JAVA_LONG seconds = now.tv_sec - since;
    return llabs(seconds) >= 1LL << 32 ? -1 : seconds * WINNOW_SECOND + now.tv_nsec;
}

JAVA_BOOLEAN wn_jdk_internal_misc_VM_isSetUID___R_boolean(struct ThreadLocalData *thread) {
    return getuid() != geteuid() || getgid() != getegid();
}

JAVA_LONG wn_java_lang_System_nanoTime___R_long(struct ThreadLocalData *thread) {
    return winnow_now();
}

void wn_java_lang_Shutdown_halt0___int(struct ThreadLocalData *thread, JAVA_INT status) {
    exit(status);
}

JAVA_OBJECT wn_java_lang_System_getenv___java_lang_String_R_java_lang_String(struct ThreadLocalData *thread,
                                                                             JAVA_OBJECT name) {
    if (!name) {
        winnow_throw_null_pointer();
    }
    const char *wanted = winnow_string_utf8(thread, name);
    const char *value = getenv(wanted);
    return winnow_new_string(thread, value);
}

JAVA_OBJECT wn_java_lang_SystemProperties_systemName___R_java_lang_String(struct ThreadLocalData *thread) {
#ifdef __APPLE__
    return winnow_new_string(thread, TARGET_OS_IPHONE ? "iOS" : "Mac OS X");
#else
    return winnow_new_string(thread, "Linux");
#endif
}

JAVA_OBJECT wn_java_lang_SystemProperties_architecture___R_java_lang_String(struct ThreadLocalData *thread) {
#if defined(__aarch64__)
    return winnow_new_string(thread, "aarch64");
#elif defined(__APPLE__)
    return winnow_new_string(thread, "x86_64");
#else
    return winnow_new_string(thread, "amd64");
#endif
}

JAVA_OBJECT wn_java_lang_SystemProperties_systemVersion___R_java_lang_String(struct ThreadLocalData *thread) {
#ifdef __APPLE__
    char version[32] = "";
    size_t size = sizeof version - 1;
    sysctlbyname("kern.osproductversion", version, &size, NULL, 0);
    return winnow_new_string(thread, version);
#else
    struct utsname system;
    return winnow_new_string(thread, uname(&system) == 0 ? system.release : "");
#endif
}

/* Where the folder has been deleted, relative paths are left for the system to refuse. */
JAVA_OBJECT wn_java_lang_SystemProperties_workingDirectory___R_java_lang_String(struct ThreadLocalData *thread) {
    char path[PATH_MAX];
    return winnow_new_string(thread, getcwd(path, sizeof path) ? path : "/nonexistent");
}

JAVA_OBJECT wn_java_lang_SystemProperties_ofAccount___boolean_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                 JAVA_BOOLEAN wantsHome) {
    struct passwd account, *found = NULL;
    char text[4096];
#ifdef __GLIBC__
    /* Its getpwuid loads libraries, which would keep every program from being linked statically. */
    FILE *accounts = fopen("/etc/passwd", "re");
    if (accounts) {
        while (fgetpwent_r(accounts, &account, text, sizeof text, &found) == 0 && account.pw_uid != getuid()) {
        }
        fclose(accounts);
    }
#else
    getpwuid_r(getuid(), &account, text, sizeof text, &found);
#endif
    return winnow_new_string(thread, !found ? NULL : wantsHome ? account.pw_dir : account.pw_name);
}

/* Each name, then its value. */
JAVA_OBJECT wn_java_lang_ProcessEnvironment_environ___R_byte_2ARRAY(struct ThreadLocalData *thread) {
    char **variables = environ;
    JAVA_INT count = 0;
    for (char **variable = variables; *variable; variable++) {
        count += strchr(*variable, '=') ? 2 : 0;
    }
    JAVA_OBJECT all = winnow_new_array(thread, winnow_array_class(&class_array1__JAVA_BYTE), count);
    JAVA_OBJECT *next = WINNOW_ELEMENTS(JAVA_OBJECT, all);
    for (char **variable = variables; *variable && count > 0; variable++) {
        const char *equals = strchr(*variable, '=');
        if (equals) {
            winnow_store(next++, winnow_new_bytes(thread, *variable, (size_t)(equals - *variable)));
            winnow_store(next++, winnow_new_bytes(thread, equals + 1, strlen(equals + 1)));
            count -= 2;
        }
    }
    return all;
}

JAVA_BOOLEAN wn_java_io_StandardStream_log___byte_1ARRAY_int_int_R_boolean(struct ThreadLocalData *thread,
                                                                           JAVA_OBJECT bytes, JAVA_INT offset,
                                                                           JAVA_INT length) {
#ifdef WINNOW_APPLE_FOUNDATION
    const char *next = WINNOW_ELEMENTS(char, bytes) + offset;
    /* NSLog ends the line itself. */
    JAVA_INT shown = length > 0 && next[length - 1] == '\n' ? length - 1 : length;
    /* A Java thread has no pool of its own. */
    @autoreleasepool {
        NSString *text = [[NSString alloc] initWithBytes:next length:shown encoding:NSUTF8StringEncoding];
        if (!text) {
            text = [[NSString alloc] initWithBytes:next length:shown encoding:NSISOLatin1StringEncoding];
        }
        NSLog(@"%@", text);
        [text release];
    }
    return true;
#else
    /* What native code has printed comes first. */
    fflush(stdout);
    return false;
#endif
}

void wn_java_security_SystemRandom_fill___byte_1ARRAY(struct ThreadLocalData *thread, JAVA_OBJECT bytes) {
    char *next = WINNOW_ELEMENTS(char, bytes);
    size_t left = (size_t)WINNOW_LENGTH(bytes);
#ifdef __APPLE__
    arc4random_buf(next, left);
#else
    for (size_t count; left > 0; next += count, left -= count) {
        count = left < 256 ? left : 256;
        if (getentropy(next, count) != 0) {
            winnow_fatal("the system gives no random numbers");
        }
    }
#endif
}
