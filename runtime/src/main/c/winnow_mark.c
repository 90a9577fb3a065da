/* Finds what is reachable. The heap is scanned precisely; stacks, registers and static data conservatively. */
#include "winnow_collector.h"

/* An item of work is a marked object to scan, or, with one of these tags, two words. */
enum {
    SLOTS_TAG = 1, /* the first of some array elements, above the end of them */
    CARDS_TAG = 2, /* the start of a block, above the mask of its cards that were dirty */
    TAGS = 3
};

/* Long arrays are scanned in pieces, which bounds both the work list and the time between looks at the clock. */
#define SLOTS_PER_STEP 64
#define STEPS_PER_CLOCK_READ 512
#define STEPS_PER_CARD 4
#define CACHE_LINE 64
#define BATCH_SIZE 16
#define CARD_SIZE ((size_t)1 << WINNOW_CARD_SHIFT)

/* Scanning this many references takes about as long as a pause may. */
#define MANY_RESCANNED_SLOTS 200000

static struct winnow_list work;
/* Since the cards were last taken: the references that the next pause has to scan again, whatever the program does. */
static size_t rescannedSlots;
/* Any thread may set the first. The next pause sets the second, and from then on every array of references is open. */
static bool arraysWereOpened, arraysAreOpen;

/* The marker's hot state, copied to a local so that it can stay in registers. */
struct marker {
    char *base;
    size_t size;
    uint64_t *marks;
    uintptr_t *top, *limit;
};

WINNOW_INLINE struct marker open_marker(void) {
    return (struct marker){winnow_heap.base, winnow_heap.size, winnow_heap.marks, work.items + work.count,
                           work.items + work.capacity};
}

WINNOW_INLINE void close_marker(const struct marker *marker) {
    work.count = (size_t)(marker->top - work.items);
}

WINNOW_INLINE void push(struct marker *marker, uintptr_t item) {
    if (WINNOW_UNLIKELY(marker->top == marker->limit)) {
        close_marker(marker);
        winnow_grow_list(&work);
        *marker = open_marker();
    }
    *marker->top++ = item;
}

WINNOW_INLINE void mark(struct marker *marker, JAVA_OBJECT object) {
    size_t offset = (uintptr_t)object - (uintptr_t)marker->base;
    if (offset < marker->size) {
        uint64_t *word = &marker->marks[offset >> WINNOW_CARD_SHIFT];
        uint64_t bits = *word;
        if (!(bits & winnow_bit_of(offset))) {
            __atomic_store_n(word, bits | winnow_bit_of(offset), __ATOMIC_RELAXED);
            push(marker, (uintptr_t)object);
        }
    }
}

WINNOW_INLINE void mark_slot(struct marker *marker, JAVA_OBJECT *slot) {
    mark(marker, __atomic_load_n(slot, __ATOMIC_RELAXED));
}

WINNOW_INLINE void scan_slots(struct marker *marker, JAVA_OBJECT *slot, JAVA_OBJECT *end) {
    if (end - slot > SLOTS_PER_STEP) {
        push(marker, (uintptr_t)end);
        end = slot + SLOTS_PER_STEP;
        push(marker, (uintptr_t)end | SLOTS_TAG);
    }
    for (; slot < end; slot++) {
        mark_slot(marker, slot);
    }
}

void winnow_make_room_for_marks(void) {
    winnow_make_room(&work);
}

void winnow_rescan(JAVA_OBJECT array) {
    winnow_append(&work, (uintptr_t)array);
    rescannedSlots += (size_t)WINNOW_LENGTH(array);
}

void winnow_open_arrays(void) {
    __atomic_store_n(&arraysWereOpened, true, __ATOMIC_SEQ_CST);
}

/* Without an end, the array may be one that a stopped thread has yet to give its length, so all of its cell counts. */
__attribute__((noinline)) static void watch_elements(JAVA_OBJECT array, JAVA_OBJECT *start, JAVA_OBJECT *end) {
    if (!end) {
        const struct winnow_block *block = &winnow_heap.blocks[winnow_offset_of(array) >> WINNOW_BLOCK_SHIFT];
        size_t size = block->kind == WINNOW_SMALL ? winnow_cell_size(block->sizeClass) : block->span * WINNOW_BLOCK_SIZE;
        end = (JAVA_OBJECT *)((char *)array + size);
    }
    if (start < end) {
        winnow_dirty_cards(start, end);
        rescannedSlots += (size_t)(end - start);
    }
}

/*
 * Scans all of an instance, or the elements of an array that lie between two addresses. Native code can walk to an
 * open object from any other, and store into it with no barrier, so its cards stay dirty for as long as it lives.
 */
WINNOW_INLINE void scan_object(struct marker *marker, JAVA_OBJECT object, uintptr_t low, uintptr_t high) {
    const struct clazz *type = WINNOW_CLASS_OF(object);
    const unsigned short *offset = type->references;
    if (offset) {
        for (; *offset; offset++) {
            mark_slot(marker, (JAVA_OBJECT *)((char *)object + *offset));
        }
        if (WINNOW_UNLIKELY(type->isOpen)) {
            *(volatile _Bool *)winnow_card_of(object) = true;
            rescannedSlots += (size_t)(offset - type->references);
        }
    } else if (winnow_is_reference_array(type)) {
        uintptr_t first = (uintptr_t)WINNOW_ELEMENTS(JAVA_OBJECT, object);
        uintptr_t end = first + (size_t)WINNOW_LENGTH(object) * sizeof(JAVA_OBJECT);
        JAVA_OBJECT *from = (JAVA_OBJECT *)(first > low ? first : low), *to = (JAVA_OBJECT *)(end < high ? end : high);
        scan_slots(marker, from, to);
        if (WINNOW_UNLIKELY(arraysAreOpen)) {
            watch_elements(object, from, first == end ? NULL : to);
        }
    }
}

/* The cell or large object around an address in the heap, if its block is in use. It may be free. */
static char *cell_around(const char *address) {
    size_t index = winnow_offset_of(address) >> WINNOW_BLOCK_SHIFT;
    const struct winnow_block *block = &winnow_heap.blocks[index];
    char *start = winnow_first_cell(index);
    switch (block->kind) {
    case WINNOW_SMALL: {
        uint32_t size = (uint32_t)winnow_cell_size(block->sizeClass);
        uint32_t offset = (uint32_t)(address - start) / size * size;
        return address >= start && offset + size <= WINNOW_BLOCK_SIZE ? start + offset : NULL;
    }
    case WINNOW_LARGE:
        return start;
    case WINNOW_LARGE_TAIL:
        return winnow_first_cell(index - block->span);
    default:
        return NULL;
    }
}

static void scan_cards(char *blockStart, uint64_t cards) {
    struct marker marker = open_marker();
    size_t index = winnow_offset_of(blockStart) >> WINNOW_BLOCK_SHIFT;
    for (uint64_t left = cards; left; left &= left - 1) {
        for (size_t line = 0; line < CARD_SIZE; line += CACHE_LINE) {
            __builtin_prefetch(blockStart + (size_t)__builtin_ctzll(left) * CARD_SIZE + line);
        }
    }
    for (; cards; cards &= cards - 1) {
        size_t card = (size_t)__builtin_ctzll(cards);
        char *low = blockStart + card * CARD_SIZE;
        uintptr_t high = (uintptr_t)low + CARD_SIZE;
        char *straddling = cell_around(low);
        if (straddling && straddling != low && winnow_has_bit(marker.marks, straddling)) {
            scan_object(&marker, (JAVA_OBJECT)straddling, (uintptr_t)low, high);
        }
        size_t word = index * WINNOW_WORDS_PER_BLOCK + card;
        for (uint64_t bits = marker.marks[word]; bits; bits &= bits - 1) {
            scan_object(&marker, winnow_object_at(word, bits), 0, high);
        }
    }
    close_marker(&marker);
}

bool winnow_drain_marks(int64_t deadline) {
    struct marker marker = open_marker();
    for (int steps = 0; marker.top != work.items; steps++) {
        if (WINNOW_UNLIKELY(steps >= STEPS_PER_CLOCK_READ)) {
            steps = 0;
            if (deadline != WINNOW_NEVER && winnow_now() >= deadline) {
                break;
            }
        }
        /* The objects of a batch are independent, so their cache misses overlap. */
        JAVA_OBJECT batch[BATCH_SIZE];
        int count = 0;
        while (count < BATCH_SIZE && marker.top != work.items && !(marker.top[-1] & TAGS)) {
            batch[count] = (JAVA_OBJECT) * --marker.top;
            __builtin_prefetch(batch[count++]);
        }
        for (int i = 0; i < count; i++) {
            scan_object(&marker, batch[i], 0, UINTPTR_MAX);
        }
        steps += count;
        if (count > 0) {
            continue;
        }
        uintptr_t item = *--marker.top;
        if (item & SLOTS_TAG) {
            scan_slots(&marker, (JAVA_OBJECT *)(item - SLOTS_TAG), (JAVA_OBJECT *)*--marker.top);
        } else {
            uint64_t cards = *--marker.top;
            close_marker(&marker);
            scan_cards((char *)(item - CARDS_TAG), cards);
            marker = open_marker();
            steps += STEPS_PER_CARD * __builtin_popcountll(cards);
        }
    }
    close_marker(&marker);
    return work.count == 0;
}

void winnow_mark(JAVA_OBJECT object) {
    struct marker marker = open_marker();
    mark(&marker, object);
    close_marker(&marker);
}

static JAVA_OBJECT object_around(const char *address) {
    char *cell = cell_around(address);
    if (!cell) {
        return NULL;
    }
    size_t offset = winnow_offset_of(cell);
    bool young = offset % WINNOW_BLOCK_SIZE < winnow_heap.blocks[offset >> WINNOW_BLOCK_SHIFT].youngSize;
    return winnow_has_bit(winnow_heap.live, cell) || (young && WINNOW_CLASS_OF(cell)) ? (JAVA_OBJECT)cell : NULL;
}

static void mark_ambiguous(JAVA_OBJECT object, size_t *largest) {
    winnow_mark(object);
    winnow_renew_grace(object);
    size_t size = winnow_size_of(object);
    *largest = size > *largest ? size : *largest;
}

__attribute__((no_sanitize("address"))) size_t winnow_mark_conservatively(const void *start, size_t size) {
    typedef uintptr_t __attribute__((may_alias)) any_word;
    size_t largest = 0;
    uintptr_t first = (uintptr_t)winnow_block_start(1);
    size_t used = (size_t)(winnow_heap.blockCount - 1) << WINNOW_BLOCK_SHIFT;
    uintptr_t end = ((uintptr_t)start + size) & ~(uintptr_t)7;
    for (uintptr_t word = ((uintptr_t)start + 7) & ~(uintptr_t)7; word < end; word += 8) {
        uintptr_t value = *(const any_word *)word;
        if (!WINNOW_UNLIKELY(value - first <= used)) {
            continue;
        }
        JAVA_OBJECT object = value - first < used ? object_around((char *)value) : NULL;
        if (object) {
            mark_ambiguous(object, &largest);
        }
        /* A loop may hold nothing of an array but the address of its end. */
        JAVA_OBJECT before = object_around((char *)value - 1);
        if (before && before != object && WINNOW_CLASS_OF(before)->isArray &&
            (uintptr_t)before + winnow_size_of(before) == value) {
            mark_ambiguous(before, &largest);
        }
    }
    return largest;
}

#ifdef __APPLE__
extern char winnow_plain_start[] __asm__("section$start$__DATA$__winnow_plain");
extern char winnow_plain_end[] __asm__("section$end$__DATA$__winnow_plain");
#else
extern char winnow_plain_start[] __asm__("__start_winnow_plain");
extern char winnow_plain_end[] __asm__("__stop_winnow_plain");
#endif

static void mark_outside_plain(uintptr_t low, uintptr_t high) {
    uintptr_t start = (uintptr_t)winnow_plain_start, end = (uintptr_t)winnow_plain_end;
    if (low <= start && end <= high) {
        winnow_mark_conservatively((void *)low, start - low);
        low = end;
    }
    winnow_mark_conservatively((void *)low, high - low);
}

void winnow_mark_static_data(void) {
    struct winnow_range data = winnow_static_data();
    mark_outside_plain((uintptr_t)data.low, (uintptr_t)winnow_cards);
    mark_outside_plain((uintptr_t)winnow_cards + sizeof winnow_cards, (uintptr_t)data.high);
}

/* Whether a marked object may overlap the block. Most dirty cards lie among new objects, which need no second scan. */
static bool has_marks(size_t index) {
    const struct winnow_block *block = &winnow_heap.blocks[index];
    if (block->kind != WINNOW_SMALL) {
        char *head = cell_around(winnow_block_start(index));
        return head && winnow_has_bit(winnow_heap.marks, head);
    }
    return winnow_any_bit(winnow_heap.marks + index * WINNOW_WORDS_PER_BLOCK, WINNOW_WORDS_PER_BLOCK);
}

bool winnow_rescans_much(void) {
    return rescannedSlots > MANY_RESCANNED_SLOTS;
}

void winnow_take_dirty_cards(void) {
    rescannedSlots = 0;
    bool opening = !arraysAreOpen && (winnow_program.opensArrays || arraysWereOpened);
    arraysAreOpen |= opening;
    for (size_t index = 1; index < winnow_heap.blockCount; index++) {
        _Bool *cards = winnow_card_of(winnow_block_start(index));
        uint64_t mask = opening ? ~(uint64_t)0 : 0;
        for (size_t card = 0; card < WINNOW_WORDS_PER_BLOCK; card += 8) {
            uint64_t eight;
            memcpy(&eight, cards + card, sizeof eight);
            /* Gathers the low bit of each byte. */
            mask |= (eight * 0x0102040810204080u >> 56) << card;
        }
        if (mask) {
            memset(cards, 0, WINNOW_WORDS_PER_BLOCK);
            if (has_marks(index)) {
                winnow_append(&work, mask);
                winnow_append(&work, (uintptr_t)winnow_block_start(index) | CARDS_TAG);
            }
        }
    }
}
