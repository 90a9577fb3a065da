/* The native methods of TimeZone, Date and DateFormat. */
#include "winnow_natives.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static time_t seconds_of(JAVA_LONG millis) {
    return (time_t)(millis / 1000 - (millis % 1000 < 0));
}

/* The local time in a zone of the system's database, or in the default zone for a null name. */
static struct tm local_time(const char *zone, time_t instant) {
    struct tm local = {0};
    pthread_mutex_lock(&winnow_environment_lock);
    char *usual = zone && getenv("TZ") ? strdup(getenv("TZ")) : 0;
    if (zone) {
        setenv("TZ", zone, 1);
    }
    tzset();
    localtime_r(&instant, &local);
    if (usual) {
        setenv("TZ", usual, 1);
    } else if (zone) {
        unsetenv("TZ");
    }
    pthread_mutex_unlock(&winnow_environment_lock);
    free(usual);
    return local;
}

/* The iOS port defines TimeZone's methods itself. They are weak, so that other native code can do so too. */
#if !__has_include("CodenameOne_GLViewController.h")

#define REPLACEABLE __attribute__((weak))

static void default_zone(char *name, size_t size) {
    char link[PATH_MAX] = "";
    pthread_mutex_lock(&winnow_environment_lock);
    const char *zone = getenv("TZ");
    if (!zone || !zone[0]) {
        zone = readlink("/etc/localtime", link, sizeof link - 1) > 0 ? link : "GMT";
    }
    const char *inside = strstr(zone, "zoneinfo/");
    snprintf(name, size, "%.*s", (int)size - 1, inside ? inside + strlen("zoneinfo/") : zone + (zone[0] == ':'));
    pthread_mutex_unlock(&winnow_environment_lock);
}

static struct tm time_in(struct ThreadLocalData *thread, JAVA_OBJECT id, time_t instant) {
    const char *zone = winnow_string_utf8(thread, id);
    if (strncmp(zone, "GMT", 3) == 0 && (zone[3] == '+' || zone[3] == '-')) {
        /* GMT+5, GMT+05:30 or GMT+0530. The C library would take the sign the other way round. */
        char *end;
        long hours = strtol(zone + 4, &end, 10);
        long minutes = *end == ':' ? strtol(end + 1, 0, 10) : end - zone > 6 ? hours % 100 : 0;
        hours /= *end != ':' && end - zone > 6 ? 100 : 1;
        struct tm fixed = {0};
        if (hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60) {
            fixed.tm_gmtoff = (zone[3] == '-' ? -60 : 60) * (hours * 60 + minutes);
        }
        return fixed;
    }
    char usual[256];
    default_zone(usual, sizeof usual);
    return local_time(strcmp(zone, usual) == 0 ? 0 : zone, instant);
}

/* The offset without daylight saving, in seconds: of two dates half a year apart, one has none. */
static long standard_offset(struct ThreadLocalData *thread, JAVA_OBJECT id, time_t instant) {
    struct tm now = time_in(thread, id, instant);
    for (int months = 2; now.tm_isdst > 0 && months < 12; months += 2) {
        now = time_in(thread, id, instant + months * 30 * 86400L);
    }
    return now.tm_gmtoff;
}

REPLACEABLE JAVA_OBJECT java_util_TimeZone_getTimezoneId___R_java_lang_String(struct ThreadLocalData *thread) {
    char zone[256];
    default_zone(zone, sizeof zone);
    return winnow_new_string(thread, zone);
}

REPLACEABLE JAVA_INT java_util_TimeZone_getTimezoneRawOffset___java_lang_String_R_int(struct ThreadLocalData *thread,
                                                                                      JAVA_OBJECT id) {
    return (JAVA_INT)(1000 * standard_offset(thread, id, time(0)));
}

/* The date is in the zone's standard time, and its month counts from 1. */
REPLACEABLE JAVA_INT java_util_TimeZone_getTimezoneOffset___java_lang_String_int_int_int_int_R_int(
    struct ThreadLocalData *thread, JAVA_OBJECT id, JAVA_INT year, JAVA_INT month, JAVA_INT day, JAVA_INT millisOfDay) {
    struct tm date = {0};
    date.tm_year = year - 1900;
    date.tm_mon = month - 1;
    date.tm_mday = day;
    time_t wall = timegm(&date) + seconds_of(millisOfDay);
    return (JAVA_INT)(1000 * time_in(thread, id, wall - standard_offset(thread, id, time(0))).tm_gmtoff);
}

REPLACEABLE JAVA_BOOLEAN java_util_TimeZone_isTimezoneDST___java_lang_String_long_R_boolean(
    struct ThreadLocalData *thread, JAVA_OBJECT id, JAVA_LONG millis) {
    return time_in(thread, id, seconds_of(millis)).tm_isdst > 0;
}

#endif

JAVA_OBJECT wn_java_util_Date_describe___long_java_lang_String_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                  JAVA_LONG millis,
                                                                                  JAVA_OBJECT format) {
    struct tm at = local_time(0, seconds_of(millis));
    char text[128];
    return winnow_new_string_utf8(thread, text, strftime(text, sizeof text, winnow_string_utf8(thread, format), &at));
}

/* The constants of DateFormat. */
enum style { NONE = -1, FULL, LONG, MEDIUM, SHORT };

#ifdef WINNOW_APPLE_FOUNDATION
#import <Foundation/Foundation.h>

static NSDateFormatterStyle foundation_style(JAVA_INT style) {
    return style == FULL     ? NSDateFormatterFullStyle
           : style == LONG   ? NSDateFormatterLongStyle
           : style == MEDIUM ? NSDateFormatterMediumStyle
           : style == SHORT  ? NSDateFormatterShortStyle
                             : NSDateFormatterNoStyle;
}

static void format_date(char *text, size_t size, JAVA_LONG millis, JAVA_INT dateStyle, JAVA_INT timeStyle) {
    @autoreleasepool {
        NSString *formatted =
            [NSDateFormatter localizedStringFromDate:[NSDate dateWithTimeIntervalSince1970:millis / 1000.0]
                                           dateStyle:foundation_style(dateStyle)
                                           timeStyle:foundation_style(timeStyle)];
        snprintf(text, size, "%s", formatted ? [formatted UTF8String] : "");
    }
}

#else

static const char *const weekdays[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
static const char *const months[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

/* Java SE's patterns for English. The zone of the full style is its abbreviation, as the system knows no other name. */
static void format_date(char *text, size_t size, JAVA_LONG millis, JAVA_INT dateStyle, JAVA_INT timeStyle) {
    struct tm at = local_time(0, seconds_of(millis));
    int year = at.tm_year + 1900;
    char date[64] = "";
    char clock[64] = "";
    if (dateStyle == SHORT) {
        snprintf(date, sizeof date, "%d/%d/%02d", at.tm_mon + 1, at.tm_mday, year % 100);
    } else if (dateStyle != NONE) {
        snprintf(date, sizeof date, "%s%s%.*s %d, %d", dateStyle == FULL ? weekdays[at.tm_wday] : "",
                 dateStyle == FULL ? ", " : "", dateStyle == MEDIUM ? 3 : 9, months[at.tm_mon], at.tm_mday, year);
    }
    int hour = (at.tm_hour + 11) % 12 + 1;
    const char *half = at.tm_hour < 12 ? "AM" : "PM";
    if (timeStyle == SHORT) {
        snprintf(clock, sizeof clock, "%d:%02d %s", hour, at.tm_min, half);
    } else if (timeStyle != NONE) {
        int zoned = timeStyle != MEDIUM && at.tm_zone;
        snprintf(clock, sizeof clock, "%d:%02d:%02d %s%s%.16s", hour, at.tm_min, at.tm_sec, half, zoned ? " " : "",
                 zoned ? at.tm_zone : "");
    }
    snprintf(text, size, "%s%s%s", date, !date[0] || !clock[0] ? "" : dateStyle <= LONG ? " at " : ", ", clock);
}

#endif

JAVA_OBJECT wn_java_text_DateFormat_formatNatively___long_int_int_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                     JAVA_LONG millis,
                                                                                     JAVA_INT dateStyle,
                                                                                     JAVA_INT timeStyle) {
    char text[512];
    format_date(text, sizeof text, millis, dateStyle, timeStyle);
    return winnow_new_string(thread, text);
}
