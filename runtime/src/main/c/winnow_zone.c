/* The native methods of sun.util.calendar.SystemZones. */
#include "winnow_natives.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef WINNOW_APPLE_FOUNDATION
#import <Foundation/Foundation.h>
#endif

JAVA_OBJECT wn_sun_util_calendar_SystemZones_defaultName___R_java_lang_String(struct ThreadLocalData *thread) {
    char name[PATH_MAX] = "";
#ifdef WINNOW_APPLE_FOUNDATION
    @autoreleasepool {
        snprintf(name, sizeof name, "%s", [[[NSTimeZone defaultTimeZone] name] UTF8String]);
    }
#else
    const char *chosen = getenv("TZ");
    if (chosen && chosen[0]) {
        return winnow_new_string(thread, chosen);
    }
    if (!realpath("/etc/localtime", name) || !strstr(name, "zoneinfo")) {
        return NULL;
    }
    /* The link's own target is the name that the user chose, and may be an alias. */
    char target[PATH_MAX] = "";
    if (readlink("/etc/localtime", target, sizeof target - 1) > 0 && strstr(target, "zoneinfo/")) {
        return winnow_new_string(thread, target);
    }
#endif
    return winnow_new_string(thread, name);
}

JAVA_INT wn_sun_util_calendar_SystemZones_currentOffset___R_int(struct ThreadLocalData *thread) {
    time_t now = time(NULL);
    struct tm local = {0};
    tzset();
    localtime_r(&now, &local);
    return (JAVA_INT)local.tm_gmtoff;
}

JAVA_OBJECT wn_sun_util_calendar_SystemZones_read___java_lang_String_int_R_byte_1ARRAY(struct ThreadLocalData *thread,
                                                                                       JAVA_OBJECT path,
                                                                                       JAVA_INT limit) {
    FILE *file = fopen(winnow_string_utf8(thread, path), "re");
    if (!file) {
        return NULL;
    }
    char *contents = malloc((size_t)limit);
    size_t length = contents ? fread(contents, 1, (size_t)limit, file) : 0;
    fclose(file);
    JAVA_OBJECT bytes = NULL;
    if (length > 0) {
        bytes = winnow_new_array(thread, &class_array1__JAVA_BYTE, (JAVA_INT)length);
        memcpy(WINNOW_ELEMENTS(char, bytes), contents, length);
    }
    free(contents);
    return bytes;
}
