/*
 * The heap: one range of addresses, cut into blocks. A small block holds cells of one size; a large object has a span
 * of blocks to itself. Objects never move.
 *
 * A cell holds an object if its bit in `live` is set, or if it lies in its block's young part and its class word is not
 * null. Other cells are free and may hold anything. A thread takes a whole block and, without a lock, zeroes one run of
 * free cells after another, extends the young part over it, and allocates from it. While it runs it keeps the block
 * across collections, which may stop it in mid-allocation.
 */
#ifndef WINNOW_HEAP_H
#define WINNOW_HEAP_H

#include "winnow_thread.h"

#define WINNOW_BLOCK_SHIFT 15
#define WINNOW_BLOCK_SIZE ((size_t)1 << WINNOW_BLOCK_SHIFT)
#define WINNOW_MAX_CELL_SIZE (WINNOW_BLOCK_SIZE / 2)
/* Bitmaps have a bit for every 8 bytes, set at an object's start. One of their words covers one card. */
#define WINNOW_WORDS_PER_BLOCK (WINNOW_BLOCK_SIZE >> WINNOW_CARD_SHIFT)

enum winnow_block_kind { WINNOW_FREE, WINNOW_SMALL, WINNOW_LARGE, WINNOW_LARGE_TAIL };

struct winnow_block {
    uint8_t kind;
    uint8_t sizeClass;
    bool owned;   /* a thread allocates from it, so a sweep must not hand it to another */
    bool touched; /* its pages may be resident, and not zero */
    bool exposed; /* native code has seen one of its objects */
    bool unswept; /* since the last pause */
    uint16_t liveCells;
    uint16_t youngSize; /* up to this offset, every cell without a live bit is zero or a new object */
    uint16_t firstCell; /* the offset of its first cell, or of its large object */
    uint32_t span;      /* large: its length in blocks; tail: the distance to its head */
    uint32_t next;      /* in the list of blocks that have room */
};

struct winnow_heap {
    char *base; /* block 0 is never used, so 0 can mean "no block" and this pointer keeps nothing alive */
    size_t size;
    size_t limit; /* of the bytes in use. The rest of the size makes up for holes, as objects cannot be moved together */
    struct winnow_block *blocks;
    uint64_t *live;  /* what collections have found; a minor collection adds to it */
    uint64_t *marks; /* where the current collection marks: `live`, or for a full one a bitmap of its own */
    uint64_t *fullMarks;
    unsigned *locks; /* a lock word for every 16 bytes, the size of the smallest cell */
    int64_t stressInterval;

    pthread_mutex_t lock; /* guards what follows, the blocks' kinds and owners, and the collector's state */
    uint32_t blockCount;  /* those beyond have never been used */
    size_t oldBytes;      /* alive after the last collection */
    size_t youngBytes;    /* handed to threads since */
    size_t doubtfulBytes; /* the largest object that a stack pointed at then. It may be dead, so it does not count */
    size_t touchedBytes, peakTouchedBytes;
};

extern struct winnow_heap winnow_heap;

static inline size_t winnow_offset_of(const void *address) {
    return (uintptr_t)address - (uintptr_t)winnow_heap.base;
}

static inline bool winnow_in_heap(const void *address) {
    return winnow_offset_of(address) < winnow_heap.size;
}

static inline char *winnow_block_start(size_t index) {
    return winnow_heap.base + (index << WINNOW_BLOCK_SHIFT);
}

static inline char *winnow_first_cell(size_t index) {
    return winnow_block_start(index) + winnow_heap.blocks[index].firstCell;
}

static inline uint64_t winnow_bit_of(size_t offset) {
    return (uint64_t)1 << (offset >> 3 & 63);
}

static inline bool winnow_has_bit(const uint64_t *bitmap, const void *cell) {
    size_t offset = winnow_offset_of(cell);
    return __atomic_load_n(&bitmap[offset >> WINNOW_CARD_SHIFT], __ATOMIC_RELAXED) & winnow_bit_of(offset);
}

static inline bool winnow_any_bit(const uint64_t *words, size_t count) {
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= words[i];
    }
    return any != 0;
}

/* The object that the lowest set bit of a bitmap's word stands for. */
static inline JAVA_OBJECT winnow_object_at(size_t word, uint64_t bits) {
    return (JAVA_OBJECT)(winnow_heap.base + (word << WINNOW_CARD_SHIFT) + 8 * (size_t)__builtin_ctzll(bits));
}

/* Cells grow by 8 bytes from 16 to 128, and then by four steps for each doubling. */
static inline size_t winnow_cell_size(unsigned sizeClass) {
    return sizeClass < 15 ? 16 + 8 * sizeClass : (size_t)(5 + (sizeClass - 15) % 4) << (5 + (sizeClass - 15) / 4);
}

static inline unsigned winnow_size_class(size_t size) {
    if (size <= 128) {
        return size <= 16 ? 0 : (unsigned)(size - 9) / 8;
    }
    unsigned shift = 61 - (unsigned)__builtin_clzll(size - 1);
    return 15 + 4 * (shift - 5) + (unsigned)((size - 1) >> shift) - 4;
}

/*
 * Where bigger cells leave room over in a block, they are placed so that an array's header fits after the last. The
 * elements of an array in any of them are then aligned to every power of two that divides the size of the cell.
 */
static inline size_t winnow_first_cell_offset(size_t cellSize) {
    size_t spare = cellSize > 128 ? WINNOW_BLOCK_SIZE % cellSize : 0;
    return spare ? spare - sizeof(struct JavaArrayPrototype) : 0;
}

static inline size_t winnow_size_of(JAVA_OBJECT object) {
    const struct clazz *type = WINNOW_CLASS_OF(object);
    return type->isArray ? sizeof(struct JavaArrayPrototype) + (size_t)WINNOW_LENGTH(object) * type->size : type->size;
}

static inline bool winnow_is_reference_array(const struct clazz *type) {
    return type->isArray && !(type->component->flags & WINNOW_PRIMITIVE);
}

static inline _Bool *winnow_card_of(const void *address) {
    return &winnow_cards[(uint32_t)(uintptr_t)address >> WINNOW_CARD_SHIFT];
}

static inline void winnow_dirty_cards(JAVA_OBJECT *start, JAVA_OBJECT *end) {
    for (uintptr_t card = (uintptr_t)start >> WINNOW_CARD_SHIFT; card <= (uintptr_t)(end - 1) >> WINNOW_CARD_SHIFT;
         card++) {
        *(volatile _Bool *)winnow_card_of((void *)(card << WINNOW_CARD_SHIFT)) = true;
    }
}

void winnow_init_heap(void);

/* As winnow_new_array, with the elements at a multiple of a power of two, which is at most WINNOW_BLOCK_SIZE. */
JAVA_OBJECT winnow_new_aligned_array(struct ThreadLocalData *thread, struct clazz *arrayType, JAVA_INT length,
                                     size_t alignment);

/* Takes the heap's lock and leaves the thread yielded, as it has to be to collect. */
void winnow_lock_heap(struct winnow_thread *thread);
void winnow_unlock_heap(struct winnow_thread *thread);

/* The rest need the heap's lock. These two give an owned block, or 0; the reserve is for reporting a full heap. */
uint32_t winnow_take_small_block(unsigned sizeClass, bool mayUseReserve);
uint32_t winnow_take_large_span(size_t size, size_t offset, bool mayUseReserve);
void winnow_give_up_blocks(struct winnow_thread *thread);

/* In a collection's last pause. Sweeps the blocks that threads own, and withholds the others until they are swept. */
void winnow_begin_sweep(bool full);
/* Frees whatever is unmarked. False if some blocks are left at the deadline. */
bool winnow_sweep(int64_t deadline);

/* Gives free blocks back to the system until only so many bytes stay resident. Lets go of the lock in between. */
void winnow_shrink_heap(size_t keptBytes);

#endif
