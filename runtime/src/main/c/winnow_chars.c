/* The native methods that work on the characters of strings. */
#include "winnow_natives.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

JAVA_INT wn_java_lang_Chars_commonPrefix___char_1ARRAY_int_char_1ARRAY_int_int_R_int(struct ThreadLocalData *thread,
                                                                                     JAVA_OBJECT a, JAVA_INT aStart,
                                                                                     JAVA_OBJECT b, JAVA_INT bStart,
                                                                                     JAVA_INT length) {
    const unsigned short *first = WINNOW_ELEMENTS(unsigned short, a) + aStart;
    const unsigned short *second = WINNOW_ELEMENTS(unsigned short, b) + bStart;
    JAVA_INT same = 0;
    if (length < 4) {
        while (same < length && first[same] == second[same]) {
            same++;
        }
        return same;
    }
    /* Four at a time. The last four overlap those before them. */
    for (;; same = length - same < 8 ? length - 4 : same + 4) {
        unsigned long long one, other;
        memcpy(&one, first + same, sizeof one);
        memcpy(&other, second + same, sizeof other);
        if (one != other) {
            return same + __builtin_ctzll(one ^ other) / 16;
        }
        if (same == length - 4) {
            return length;
        }
    }
}

JAVA_OBJECT wn_java_lang_Chars_copyOf___char_1ARRAY_int_int_R_char_1ARRAY(struct ThreadLocalData *thread,
                                                                          JAVA_OBJECT chars, JAVA_INT start,
                                                                          JAVA_INT length) {
    JAVA_OBJECT copy = winnow_new_array(thread, &class_array1__JAVA_CHAR, length);
    memcpy(WINNOW_ELEMENTS(unsigned short, copy), WINNOW_ELEMENTS(unsigned short, chars) + start,
           (size_t)length * sizeof(unsigned short));
    return copy;
}

JAVA_BOOLEAN wn_java_lang_Chars_isAscii___char_1ARRAY_int_int_R_boolean(struct ThreadLocalData *thread,
                                                                        JAVA_OBJECT chars, JAVA_INT start,
                                                                        JAVA_INT length) {
    const unsigned short *units = WINNOW_ELEMENTS(unsigned short, chars) + start;
    unsigned long long all = 0;
    JAVA_INT i = 0;
    for (unsigned long long four; length - i >= 4; i += 4) {
        memcpy(&four, units + i, sizeof four);
        all |= four;
    }
    for (; i < length; i++) {
        all |= units[i];
    }
    return (all & 0xff80ff80ff80ff80u) == 0;
}

JAVA_OBJECT wn_java_lang_Chars_narrowed___char_1ARRAY_int_int_R_byte_1ARRAY(struct ThreadLocalData *thread,
                                                                            JAVA_OBJECT chars, JAVA_INT start,
                                                                            JAVA_INT length) {
    JAVA_OBJECT bytes = winnow_new_array(thread, &class_array1__JAVA_BYTE, length);
    const unsigned short *units = WINNOW_ELEMENTS(unsigned short, chars) + start;
    for (JAVA_INT i = 0; i < length; i++) {
        WINNOW_ELEMENTS(unsigned char, bytes)[i] = (unsigned char)units[i];
    }
    return bytes;
}

JAVA_INT wn_java_lang_Chars_widenAscii___byte_1ARRAY_int_int_char_1ARRAY_R_int(struct ThreadLocalData *thread,
                                                                               JAVA_OBJECT bytes, JAVA_INT start,
                                                                               JAVA_INT length, JAVA_OBJECT chars) {
    const unsigned char *source = WINNOW_ELEMENTS(unsigned char, bytes) + start;
    JAVA_INT count = 0;
    for (; count < length && source[count] < 0x80; count++) {
        WINNOW_ELEMENTS(unsigned short, chars)[count] = source[count];
    }
    return count;
}

/*
 * The program's literals, which String.intern must prefer to any equal string. Open addressing, at most half full.
 * Built on first use and never changed. Literals are static data.
 */
static JAVA_OBJECT *slots;
static unsigned mask;

static const unsigned short *units_of(JAVA_OBJECT text) {
    const struct winnow_string *string = (const struct winnow_string *)text;
    return WINNOW_ELEMENTS(unsigned short, string->value) + string->offset;
}

static size_t length_of(JAVA_OBJECT text) {
    return (size_t)((const struct winnow_string *)text)->count;
}

/* The slot that holds an equal literal, or else the empty one where it belongs. */
static JAVA_OBJECT *slot_for(JAVA_OBJECT text) {
    const unsigned short *units = units_of(text);
    size_t length = length_of(text);
    unsigned hash = 2166136261u;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ units[i]) * 16777619u;
    }
    for (;; hash++) {
        JAVA_OBJECT *slot = &slots[hash & mask];
        if (!*slot || (length_of(*slot) == length && memcmp(units_of(*slot), units, length * sizeof *units) == 0)) {
            return slot;
        }
    }
}

static void index_literals(void) {
    unsigned count = 0;
    for (const JAVA_OBJECT *const *list = winnow_program.literals; *list; list++) {
        for (const JAVA_OBJECT *literal = *list; *literal; literal++) {
            count++;
        }
    }
    for (mask = 1; mask < 2 * count;) {
        mask = 2 * mask + 1;
    }
    slots = calloc(mask + 1, sizeof *slots);
    for (const JAVA_OBJECT *const *list = winnow_program.literals; slots && *list; list++) {
        for (const JAVA_OBJECT *literal = *list; *literal; literal++) {
            *slot_for(*literal) = *literal;
        }
    }
}

JAVA_OBJECT wn_java_lang_String_findLiteral___java_lang_String_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                  JAVA_OBJECT text) {
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_literals);
    if (!slots) {
        winnow_throw_out_of_memory();
    }
    return *slot_for(text);
}
