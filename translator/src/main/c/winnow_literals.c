/* Finds a string among the program's literals, which String.intern must prefer to any equal string. */
#include "winnow_natives.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Open addressing, at most half full. Built on first use and never changed. Literals are static data. */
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
    while (winnow_program.literals[count]) {
        count++;
    }
    for (mask = 1; mask < 2 * count;) {
        mask = 2 * mask + 1;
    }
    slots = calloc(mask + 1, sizeof *slots);
    for (unsigned i = 0; slots && i < count; i++) {
        *slot_for(winnow_program.literals[i]) = winnow_program.literals[i];
    }
}

JAVA_OBJECT java_lang_String_findLiteral___java_lang_String_R_java_lang_String(struct ThreadLocalData *thread,
                                                                               JAVA_OBJECT text) {
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_literals);
    if (!slots) {
        winnow_throw_out_of_memory();
    }
    return *slot_for(text);
}
