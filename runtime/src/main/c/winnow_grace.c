/*
 * Native code registers no roots and uses no barriers. It keeps objects in blocks on the malloc heap, where no
 * collector can look, and counts on their staying alive for a while. So an object that it has seen is a root for the
 * rest of the current period and the whole of the next. Java may keep it alive for native code beyond that, so an array
 * that it has seen is scanned at every collection for as long as it lives.
 */
#include "winnow_collector.h"

/* A period ends at the first collection after one of these times: the shorter, the more memory is at stake. */
#define LEISURELY_PERIOD (30 * WINNOW_SECOND)
#define PRESSED_PERIOD (2 * WINNOW_SECOND)
#define URGENT_PERIOD (250 * WINNOW_MILLISECOND)
#define PRESSING_BYTES (8 * WINNOW_MEGABYTE)
#define URGENT_BYTES (64 * WINNOW_MEGABYTE)

/* One word of each of four bitmaps. */
struct exposure {
    uint64_t inPeriod[2];
    uint64_t ever;
    uint64_t hasSlots; /* it is an array of references */
};

static struct exposure *exposures;
static int period; /* the current one's index in inPeriod */
static int64_t periodStart;
static size_t exposedBytes[2], oldBytesAtPeriodStart;
static struct winnow_list pinned;

void winnow_init_grace(void) {
    exposures = winnow_map((winnow_heap.size >> WINNOW_CARD_SHIFT) * sizeof *exposures);
    periodStart = winnow_now();
}

/* Java may put an array into another and take it out again between any two collections, so the type has to decide. */
static void open_arrays_within(const struct clazz *type) {
    if (type->isArray && (winnow_is_reference_array(type->component) || winnow_is_subtype(type, type->component))) {
        winnow_open_arrays();
    }
}

/* A pause may come between any two steps, but the object is then still in this thread's registers. */
JAVA_OBJECT winnow_expose(JAVA_OBJECT object) {
    if (!winnow_in_heap(object)) {
        if (object) {
            open_arrays_within(WINNOW_CLASS_OF(object));
        }
        return object;
    }
    size_t offset = winnow_offset_of(object);
    struct exposure *exposure = &exposures[offset >> WINNOW_CARD_SHIFT];
    uint64_t bit = winnow_bit_of(offset);
    int current = __atomic_load_n(&period, __ATOMIC_RELAXED);
    if (__atomic_load_n(&exposure->inPeriod[current], __ATOMIC_RELAXED) & bit) {
        return object;
    }
    const struct clazz *type = WINNOW_CLASS_OF(object);
    size_t size = winnow_size_of(object);
    if (type == &class__java_lang_String) {
        /* The only reference that native code stores into a string is to an array that it has just made. */
        size += 2 * (size_t)((struct winnow_string *)object)->count;
    } else if (winnow_is_reference_array(type)) {
        __atomic_fetch_or(&exposure->hasSlots, bit, __ATOMIC_SEQ_CST);
        open_arrays_within(type);
    }
    __atomic_fetch_or(&exposure->ever, bit, __ATOMIC_SEQ_CST);
    __atomic_fetch_or(&exposure->inPeriod[current], bit, __ATOMIC_SEQ_CST);
    __atomic_store_n(&winnow_heap.blocks[offset >> WINNOW_BLOCK_SHIFT].exposed, true, __ATOMIC_SEQ_CST);
    __atomic_fetch_add(&exposedBytes[current], size, __ATOMIC_RELAXED);
    return object;
}

void winnow_pin(JAVA_OBJECT object) {
    struct winnow_thread *thread = winnow_current_thread();
    winnow_lock_heap(thread);
    winnow_append(&pinned, (uintptr_t)object);
    winnow_unlock_heap(thread);
}

void winnow_renew_grace(JAVA_OBJECT object) {
    size_t offset = winnow_offset_of(object);
    if (winnow_heap.blocks[offset >> WINNOW_BLOCK_SHIFT].exposed &&
        exposures[offset >> WINNOW_CARD_SHIFT].ever & winnow_bit_of(offset)) {
        winnow_expose(object);
    }
}

void winnow_mark_objects_in_grace(void) {
    for (size_t i = 0; i < pinned.count; i++) {
        winnow_mark(winnow_expose((JAVA_OBJECT)pinned.items[i]));
    }
    for (size_t index = 1; index < winnow_heap.blockCount; index++) {
        if (!winnow_heap.blocks[index].exposed) {
            continue;
        }
        for (size_t word = index * WINNOW_WORDS_PER_BLOCK; word < (index + 1) * WINNOW_WORDS_PER_BLOCK; word++) {
            uint64_t inGrace = exposures[word].inPeriod[0] | exposures[word].inPeriod[1];
            uint64_t marked = winnow_heap.marks[word];
            for (uint64_t bits = inGrace & ~marked; bits; bits &= bits - 1) {
                winnow_mark(winnow_object_at(word, bits));
            }
            for (uint64_t bits = marked & exposures[word].hasSlots; bits; bits &= bits - 1) {
                winnow_rescan(winnow_object_at(word, bits));
            }
        }
    }
}

static bool is_period_over(enum winnow_urgency urgency) {
    /* What the exposed objects hold on to is unknown, so growth of the whole heap counts as pressure too. */
    bool heapGrew = winnow_heap.oldBytes > 2 * oldBytesAtPeriodStart + URGENT_BYTES;
    int64_t length = LEISURELY_PERIOD;
    if (urgency == WINNOW_OUT_OF_MEMORY || exposedBytes[period] > URGENT_BYTES) {
        length = URGENT_PERIOD;
    } else if (urgency == WINNOW_ON_REQUEST || exposedBytes[period] > PRESSING_BYTES || heapGrew) {
        length = PRESSED_PERIOD;
    }
    return winnow_now() - periodStart >= length;
}

/* Native code can give any string a peer without the runtime's seeing it, but only a string that it has seen. */
static void release_peers(size_t word, uint64_t dead) {
    for (; dead; dead &= dead - 1) {
        struct winnow_string *string = (struct winnow_string *)winnow_object_at(word, dead);
        if (WINNOW_CLASS_OF(string) == &class__java_lang_String && string->nsString) {
            winnow_queue_peer_release(string->nsString);
        }
    }
}

void winnow_age_grace(enum winnow_urgency urgency) {
    bool periodOver = is_period_over(urgency);
    if (periodOver) {
        period ^= 1;
        periodStart = winnow_now();
        exposedBytes[period] = 0;
        oldBytesAtPeriodStart = winnow_heap.oldBytes;
    }
    for (size_t index = 1; index < winnow_heap.blockCount; index++) {
        if (!winnow_heap.blocks[index].exposed) {
            continue;
        }
        uint64_t anyLeft = 0;
        for (size_t word = index * WINNOW_WORDS_PER_BLOCK; word < (index + 1) * WINNOW_WORDS_PER_BLOCK; word++) {
            struct exposure *exposure = &exposures[word];
            release_peers(word, exposure->ever & ~winnow_heap.marks[word]);
            anyLeft |= exposure->ever &= winnow_heap.marks[word];
            exposure->hasSlots &= winnow_heap.marks[word];
            if (periodOver) {
                exposure->inPeriod[period] = 0;
            }
        }
        winnow_heap.blocks[index].exposed = anyLeft != 0;
    }
}

int64_t winnow_urgent_grace_period(void) {
    return exposedBytes[0] || exposedBytes[1] ? URGENT_PERIOD : 0;
}
