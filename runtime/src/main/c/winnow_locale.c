/* The native methods of sun.util.locale.SystemLocale: by Foundation in an app, and by the C library elsewhere. */
#define _GNU_SOURCE
#include "winnow_natives.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 128, TEXTS_SIZE = 4096 };

#ifdef WINNOW_APPLE_FOUNDATION
#import <Foundation/Foundation.h>

#define IS_FOUNDATION true

static void copy(char *target, size_t size, NSString *text) {
    snprintf(target, size, "%s", text ? [text UTF8String] : "");
}

/* The region at the end counts only where the preferred language has none. */
static void read_name(char *name, bool forFormats) {
    @autoreleasepool {
        NSLocale *current = [NSLocale currentLocale];
        NSString *language = [[NSLocale preferredLanguages] firstObject];
        NSString *region = [current objectForKey:NSLocaleCountryCode];
        copy(name, NAME_SIZE,
             forFormats || !language ? [current localeIdentifier]
                                     : [NSString stringWithFormat:@"%@_%@", language, region ? region : @""]);
    }
}

static NSArray *date_texts(NSLocale *locale, NSString *kind) {
    NSDateFormatter *formatter = [[[NSDateFormatter alloc] init] autorelease];
    [formatter setLocale:locale];
    NSCalendar *calendar = [[[NSCalendar alloc] initWithCalendarIdentifier:@"gregorian"] autorelease];
    [calendar setLocale:locale];
    [formatter setCalendar:calendar];
    if ([kind hasSuffix:@"Symbols"]) {
        return [formatter valueForKey:kind];
    }
    if ([kind isEqual:@"halfDays"]) {
        return [NSArray arrayWithObjects:[formatter AMSymbol], [formatter PMSymbol], nil];
    }
    NSMutableArray *patterns = [NSMutableArray array];
    bool ofDates = [kind isEqual:@"dateFormats"];
    for (int style = NSDateFormatterFullStyle; style >= NSDateFormatterShortStyle; style--) {
        [formatter setDateStyle:ofDates ? (NSDateFormatterStyle)style : NSDateFormatterNoStyle];
        [formatter setTimeStyle:ofDates ? NSDateFormatterNoStyle : (NSDateFormatterStyle)style];
        [patterns addObject:[formatter dateFormat] ? [formatter dateFormat] : @""];
    }
    return patterns;
}

/* Both are in the JDK's order. Digits stay the Latin ones. */
static NSArray *number_texts(NSLocale *locale, NSString *kind) {
    NSMutableArray *patterns = [NSMutableArray array];
    NSNumberFormatter *formatter = nil;
    for (int style = NSNumberFormatterDecimalStyle; style <= NSNumberFormatterPercentStyle; style++) {
        formatter = [[[NSNumberFormatter alloc] init] autorelease];
        [formatter setLocale:locale];
        [formatter setNumberStyle:(NSNumberFormatterStyle)style];
        [patterns addObject:[formatter positiveFormat] ? [formatter positiveFormat] : @""];
    }
    return [kind isEqual:@"numberPatterns"]
               ? patterns
               : [NSArray arrayWithObjects:[locale objectForKey:NSLocaleDecimalSeparator],
                                           [locale objectForKey:NSLocaleGroupingSeparator], nil];
}

/* Foundation numbers its six styles in the JDK's order. */
static NSArray *zone_names(NSLocale *locale, NSString *identifier) {
    NSTimeZone *zone = [NSTimeZone timeZoneWithName:identifier];
    NSMutableArray *names = [NSMutableArray array];
    for (int style = 0; zone && style < 6; style++) {
        NSString *name = [zone localizedName:(NSTimeZoneNameStyle)style locale:locale];
        [names addObject:name ? name : @""];
    }
    return names;
}

static NSString *display_name(NSLocale *locale, NSString *kind, NSString *code) {
    return [locale displayNameForKey:[kind isEqual:@"currencySymbol"] ? NSLocaleCurrencySymbol
                                     : [kind isEqual:@"currencyName"] ? NSLocaleCurrencyCode
                                     : [kind isEqual:@"scriptName"]   ? NSLocaleScriptCode
                                     : [kind isEqual:@"regionName"]   ? NSLocaleCountryCode
                                                                      : NSLocaleLanguageCode
                               value:code];
}

static void read_texts(char *texts, const char *tag, const char *kindName, const char *key) {
    @autoreleasepool {
        NSString *kind = [NSString stringWithUTF8String:kindName];
        NSString *code = [NSString stringWithUTF8String:key];
        NSString *identifier = [NSString stringWithUTF8String:tag];
        /* Only the current locale has the user's own choices, such as that of a 24-hour clock. */
        NSLocale *locale = [NSLocale currentLocale];
        bool ofNumbers = [kind hasPrefix:@"number"];
        NSString *current = [[[locale localeIdentifier] componentsSeparatedByString:@"@"] firstObject];
        if (ofNumbers || ![current isEqual:identifier]) {
            identifier = ofNumbers ? [identifier stringByAppendingString:@"@numbers=latn"] : identifier;
            locale = [[[NSLocale alloc] initWithLocaleIdentifier:identifier] autorelease];
        }
        if ([kind hasSuffix:@"Name"] || [kind isEqual:@"currencySymbol"]) {
            copy(texts, TEXTS_SIZE, code ? display_name(locale, kind, code) : nil);
            return;
        }
        NSArray *list = ofNumbers                     ? number_texts(locale, kind)
                        : [kind isEqual:@"zoneNames"] ? zone_names(locale, code ? code : @"")
                                                      : date_texts(locale, kind);
        copy(texts, TEXTS_SIZE, [list componentsJoinedByString:@"\t"]);
    }
}

#else
#include <langinfo.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#define IS_FOUNDATION false

/* As on HotSpot, formats follow LC_CTYPE, and one locale that is not installed makes all count for nothing. */
static void read_name(char *name, bool forFormats) {
    locale_t installed = newlocale(LC_ALL_MASK, "", (locale_t)0);
    if (installed) {
        freelocale(installed);
        const char *variables[] = {"LC_ALL", forFormats ? "LC_CTYPE" : "LC_MESSAGES", "LANG"};
        for (size_t i = 0; i < sizeof variables / sizeof *variables && !name[0]; i++) {
            const char *value = getenv(variables[i]);
            snprintf(name, NAME_SIZE, "%s", value ? value : "");
        }
    }
}

static const struct {
    const char *kind;
    int count;
    nl_item items[12];
} lists[] = {
    {"monthSymbols", 12, {MON_1, MON_2, MON_3, MON_4, MON_5, MON_6, MON_7, MON_8, MON_9, MON_10, MON_11, MON_12}},
    {"shortMonthSymbols",
     12,
     {ABMON_1, ABMON_2, ABMON_3, ABMON_4, ABMON_5, ABMON_6, ABMON_7, ABMON_8, ABMON_9, ABMON_10, ABMON_11, ABMON_12}},
    {"weekdaySymbols", 7, {DAY_1, DAY_2, DAY_3, DAY_4, DAY_5, DAY_6, DAY_7}},
    {"shortWeekdaySymbols", 7, {ABDAY_1, ABDAY_2, ABDAY_3, ABDAY_4, ABDAY_5, ABDAY_6, ABDAY_7}},
    {"halfDays", 2, {AM_STR, PM_STR}},
    {"dateFormats", 4, {D_FMT, D_FMT, D_FMT, D_FMT}},
    {"timeFormats", 4, {T_FMT, T_FMT, T_FMT, T_FMT}},
    {"numberElements", 2, {RADIXCHAR, THOUSEP}},
};

/* The texts must be UTF-8, so a locale in another encoding has none unless its UTF-8 twin is installed. */
static void read_texts(char *texts, const char *tag, const char *kind, const char *key) {
    char name[2 * NAME_SIZE];
    const char *script = strchr(tag, '-');
    const char *region = strchr(tag, '_');
    snprintf(name, sizeof name, "%.*s%s.UTF-8%s", (int)strcspn(tag, "-_"), tag, region ? region : "",
             !script ? "" : strncmp(script, "-Cyrl", 5) == 0 ? "@cyrillic" : "@latin");
    locale_t locale = newlocale(LC_ALL_MASK, name, (locale_t)0);
    if (!locale) {
        return;
    }
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        for (int item = 0; item < lists[i].count && strcmp(lists[i].kind, kind) == 0; item++) {
            size_t used = strlen(texts);
            snprintf(texts + used, TEXTS_SIZE - used, "%s\t", nl_langinfo_l(lists[i].items[item], locale));
        }
    }
    freelocale(locale);
}

#endif

JAVA_BOOLEAN wn_sun_util_locale_SystemLocale_isFoundation___R_boolean(struct ThreadLocalData *thread) {
    return IS_FOUNDATION;
}

JAVA_OBJECT wn_sun_util_locale_SystemLocale_name___boolean_R_java_lang_String(struct ThreadLocalData *thread,
                                                                              JAVA_BOOLEAN forFormats) {
    char name[NAME_SIZE] = "";
    read_name(name, forFormats);
    return winnow_new_string(thread, name);
}

JAVA_OBJECT wn_sun_util_locale_SystemLocale_texts___java_lang_String_java_lang_String_java_lang_String_R_java_lang_String(
    struct ThreadLocalData *thread, JAVA_OBJECT locale, JAVA_OBJECT kind, JAVA_OBJECT key) {
    char words[3][NAME_SIZE];
    JAVA_OBJECT arguments[] = {locale, kind, key};
    for (int i = 0; i < 3; i++) {
        snprintf(words[i], NAME_SIZE, "%s", winnow_string_utf8(thread, arguments[i]));
    }
    char texts[TEXTS_SIZE] = "";
    read_texts(texts, words[0], words[1], words[2]);
    return winnow_new_string(thread, texts[0] ? texts : NULL);
}
