/* Hands blocks out, takes them back after a collection, and returns their memory to the system. */
#include "winnow_heap.h"

/* The card table covers no more. */
#define MAX_HEAP_SIZE ((size_t)1 << 32)
#define MIN_HEAP_SIZE (4 * WINNOW_MEGABYTE)
#define RESERVED_BLOCKS 16
#define SIZE_PER_LIMIT 2
#define SEARCH_HINTS 16
#define BLOCKS_PER_DISCARD 64
#define BLOCKS_PER_CLOCK_READ 256
#define POISON 0xdb

struct winnow_heap winnow_heap = {.lock = PTHREAD_MUTEX_INITIALIZER};
_Bool winnow_cards[1u << (32 - WINNOW_CARD_SHIFT)];

/* For each size class, the blocks that have room, by address. */
static uint32_t blocksWithRoom[WINNOW_SIZE_CLASSES];
/* No span of index + 1 free blocks starts below its hint. */
static uint32_t searchHints[SEARCH_HINTS];

static struct {
    bool full;
    uint32_t end; /* it goes down, and has done the blocks from here on */
    size_t liveBytes;
} sweep;

static void reset_hints(void) {
    for (int i = 0; i < SEARCH_HINTS; i++) {
        searchHints[i] = 1;
    }
}

/* The heap, then a quarter as much for the lock words. */
static size_t reservation_for(size_t heapSize) {
    return WINNOW_BLOCK_SIZE + heapSize + heapSize / 4;
}

/*
 * An iOS app has a few gigabytes of address space, and ulimit -v may give less. The heap takes at most half of what is
 * there, and leaves the rest to the side tables, the threads' stacks and native code.
 */
static char *reserve(size_t *size) {
    for (; *size >= MIN_HEAP_SIZE; *size = *size / 4 * 3 & ~(WINNOW_MEGABYTE - 1)) {
        size_t length = reservation_for(*size);
        char *start = winnow_try_map(length), *asMuchAgain = start ? winnow_try_map(length) : NULL;
        if (asMuchAgain) {
            winnow_unmap(asMuchAgain, length);
            return start;
        }
        if (start) {
            winnow_unmap(start, length);
        }
    }
    winnow_fatal("no address space for the heap");
}

void winnow_init_heap(void) {
    int64_t megabytes = winnow_setting("WINNOW_MAX_HEAP_MB", (int64_t)(winnow_usable_memory() / 3 / WINNOW_MEGABYTE));
    size_t limit = (size_t)megabytes * WINNOW_MEGABYTE;
    limit = limit < MIN_HEAP_SIZE ? MIN_HEAP_SIZE : limit;
    size_t size = SIZE_PER_LIMIT * limit < MAX_HEAP_SIZE ? SIZE_PER_LIMIT * limit : MAX_HEAP_SIZE;
    char *start = reserve(&size);
    winnow_heap.base = start + (-(uintptr_t)start & (WINNOW_BLOCK_SIZE - 1));
    winnow_heap.size = size;
    winnow_heap.limit = limit < size ? limit : size;
    winnow_heap.locks = (unsigned *)(winnow_heap.base + size);
    winnow_heap.blocks = winnow_map((size >> WINNOW_BLOCK_SHIFT) * sizeof(struct winnow_block));
    winnow_heap.marks = winnow_heap.live = winnow_map(size / 64);
    winnow_heap.fullMarks = winnow_map(size / 64);
    winnow_heap.blockCount = 1;
    winnow_heap.stressInterval = winnow_setting("WINNOW_GC_STRESS", 0);
    reset_hints();
}

void winnow_lock_heap(struct winnow_thread *thread) {
    winnow_yield(thread);
    pthread_mutex_lock(&winnow_heap.lock);
}

void winnow_unlock_heap(struct winnow_thread *thread) {
    winnow_resume(thread);
    pthread_mutex_unlock(&winnow_heap.lock);
}

static bool is_within_limit(size_t moreBytes) {
    size_t wanted = winnow_heap.oldBytes + winnow_heap.youngBytes + moreBytes;
    return moreBytes <= winnow_heap.limit && wanted <= winnow_heap.limit + winnow_heap.doubtfulBytes;
}

/* The lowest span of free blocks that is long enough, or 0. Its pages count as resident from here on. */
static uint32_t take_span(size_t length, bool mayUseReserve) {
    struct winnow_block *blocks = winnow_heap.blocks;
    size_t limit = (winnow_heap.size >> WINNOW_BLOCK_SHIFT) - (mayUseReserve ? 0 : RESERVED_BLOCKS);
    size_t hint = length < SEARCH_HINTS ? length - 1 : SEARCH_HINTS - 1;
    size_t start = searchHints[hint];
    for (size_t end = start; end < start + length && end < winnow_heap.blockCount;) {
        if (blocks[end].kind == WINNOW_FREE) {
            end++;
        } else {
            start = end += blocks[end].kind == WINNOW_LARGE ? blocks[end].span : 1;
        }
    }
    if (length <= SEARCH_HINTS) {
        searchHints[hint] = (uint32_t)start;
    }
    if (start + length > limit) {
        return 0;
    }
    if (start + length > winnow_heap.blockCount) {
        winnow_heap.blockCount = (uint32_t)(start + length);
    }
    for (size_t i = 0; i < length; i++) {
        winnow_heap.touchedBytes += blocks[start + i].touched ? 0 : WINNOW_BLOCK_SIZE;
    }
    if (winnow_heap.touchedBytes > winnow_heap.peakTouchedBytes) {
        winnow_heap.peakTouchedBytes = winnow_heap.touchedBytes;
    }
    return (uint32_t)start;
}

uint32_t winnow_take_small_block(unsigned sizeClass, bool mayUseReserve) {
    if (!mayUseReserve && !is_within_limit(WINNOW_BLOCK_SIZE)) {
        return 0;
    }
    uint32_t index = blocksWithRoom[sizeClass];
    if (index) {
        blocksWithRoom[sizeClass] = winnow_heap.blocks[index].next;
    } else if (!(index = take_span(1, mayUseReserve))) {
        return 0;
    }
    struct winnow_block *block = &winnow_heap.blocks[index];
    block->kind = WINNOW_SMALL;
    block->sizeClass = (uint8_t)sizeClass;
    block->firstCell = (uint16_t)winnow_first_cell_offset(winnow_cell_size(sizeClass));
    block->owned = true;
    winnow_heap.youngBytes += WINNOW_BLOCK_SIZE - block->liveCells * winnow_cell_size(sizeClass);
    return index;
}

uint32_t winnow_take_large_span(size_t size, size_t offset, bool mayUseReserve) {
    size_t length = (offset + size + WINNOW_BLOCK_SIZE - 1) >> WINNOW_BLOCK_SHIFT;
    uint32_t index = mayUseReserve || is_within_limit(size) ? take_span(length, mayUseReserve) : 0;
    if (index) {
        struct winnow_block *head = &winnow_heap.blocks[index];
        head->kind = WINNOW_LARGE;
        head->span = (uint32_t)length;
        head->firstCell = (uint16_t)offset;
        head->owned = true;
        for (uint32_t distance = 1; distance < length; distance++) {
            head[distance].kind = WINNOW_LARGE_TAIL;
            head[distance].span = distance;
        }
        winnow_heap.youngBytes += length << WINNOW_BLOCK_SHIFT;
    }
    return index;
}

void winnow_give_up_blocks(struct winnow_thread *thread) {
    for (int sizeClass = 0; sizeClass < WINNOW_SIZE_CLASSES; sizeClass++) {
        winnow_heap.blocks[thread->ownedBlocks[sizeClass]].owned = false;
        thread->ownedBlocks[sizeClass] = 0;
        thread->shared.runs[sizeClass] = (struct winnow_run){NULL, NULL};
    }
}

static unsigned count_bits(uint64_t bits) {
    /* Baseline x86-64 has no instruction for it, and the builtin becomes a call. */
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (unsigned)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

/* Makes the marks of a block its live bits, and counts them. */
static inline uint16_t adopt_marks(size_t index, size_t words, bool full) {
    uint64_t *live = winnow_heap.live + index * WINNOW_WORDS_PER_BLOCK;
    uint64_t *marks = winnow_heap.marks + index * WINNOW_WORDS_PER_BLOCK;
    if (full) {
        memcpy(live, marks, words * sizeof *marks);
    }
    if (!winnow_any_bit(live, words)) {
        return 0;
    }
    if (full) {
        memset(marks, 0, words * sizeof *marks);
    }
    unsigned count = 0;
    for (size_t word = 0; word < words; word++) {
        count += count_bits(live[word]);
    }
    return (uint16_t)count;
}

/* Spares cells without a class, one of which a stopped thread may be about to fill. */
static void overwrite_dead_cells(size_t index, int filler) {
    size_t size = winnow_cell_size(winnow_heap.blocks[index].sizeClass);
    char *last = winnow_block_start(index + 1) - size;
    for (char *cell = winnow_first_cell(index); cell <= last; cell += size) {
        if (!winnow_has_bit(winnow_heap.live, cell) && WINNOW_CLASS_OF(cell)) {
            memset(cell, filler, size);
        }
    }
}

static void sweep_small_block(uint32_t index, bool full) {
    struct winnow_block *block = &winnow_heap.blocks[index];
    if (full || block->youngSize) {
        block->liveCells = adopt_marks(index, WINNOW_WORDS_PER_BLOCK, full);
        if (block->owned) {
            overwrite_dead_cells(index, 0);
        } else {
            block->youngSize = 0;
            if (winnow_heap.stressInterval) {
                overwrite_dead_cells(index, POISON);
            }
        }
    }
    size_t size = winnow_cell_size(block->sizeClass);
    size_t liveBytes = block->liveCells * size;
    sweep.liveBytes += liveBytes;
    if (block->owned) {
        return;
    }
    if (liveBytes == 0) {
        block->kind = WINNOW_FREE;
    } else if (liveBytes + size <= WINNOW_BLOCK_SIZE && liveBytes <= WINNOW_BLOCK_SIZE / 4 * 3) {
        block->next = blocksWithRoom[block->sizeClass];
        blocksWithRoom[block->sizeClass] = index;
    }
}

static void sweep_large_span(uint32_t index, bool full) {
    struct winnow_block *head = &winnow_heap.blocks[index];
    size_t size = (size_t)head->span << WINNOW_BLOCK_SHIFT;
    if (adopt_marks(index, (head->firstCell >> WINNOW_CARD_SHIFT) + 1u, full) || head->owned) {
        sweep.liveBytes += size;
        return;
    }
    if (winnow_heap.stressInterval) {
        memset(winnow_block_start(index), POISON, size);
    }
    head->youngSize = 0;
    for (uint32_t distance = 0; distance < head->span; distance++) {
        head[distance].kind = WINNOW_FREE;
    }
}

static void sweep_block(uint32_t index) {
    (winnow_heap.blocks[index].kind == WINNOW_SMALL ? sweep_small_block : sweep_large_span)(index, sweep.full);
}

void winnow_begin_sweep(bool full) {
    memset(blocksWithRoom, 0, sizeof blocksWithRoom);
    sweep.full = full;
    sweep.end = winnow_heap.blockCount;
    sweep.liveBytes = 0;
    /* Until the sweep knows better. */
    winnow_heap.oldBytes += winnow_heap.youngBytes;
    winnow_heap.youngBytes = 0;
    for (uint32_t index = 1; index < winnow_heap.blockCount; index++) {
        struct winnow_block *block = &winnow_heap.blocks[index];
        bool hasObjects = block->kind == WINNOW_SMALL || block->kind == WINNOW_LARGE;
        block->unswept = hasObjects && !block->owned;
        if (hasObjects && block->owned) {
            sweep_block(index);
        }
    }
}

bool winnow_sweep(int64_t deadline) {
    reset_hints();
    while (sweep.end > 1) {
        if (winnow_heap.blocks[--sweep.end].unswept) {
            sweep_block(sweep.end);
        }
        if (sweep.end % BLOCKS_PER_CLOCK_READ == 0 && winnow_now() >= deadline) {
            return false;
        }
    }
    winnow_heap.oldBytes = sweep.liveBytes;
    return true;
}

static bool is_discardable(const struct winnow_block *block) {
    return block->kind == WINNOW_FREE && block->touched;
}

void winnow_shrink_heap(size_t keptBytes) {
    /* From the top, since blocks are taken from the bottom. Block 0 is never touched, which ends each run. */
    for (uint32_t end = winnow_heap.blockCount; end > 1 && winnow_heap.touchedBytes > keptBytes;) {
        uint32_t start = end;
        while (end - start < BLOCKS_PER_DISCARD && is_discardable(&winnow_heap.blocks[start - 1])) {
            winnow_heap.blocks[--start].touched = false;
        }
        if (start == end) {
            end--;
            continue;
        }
        size_t size = (size_t)(end - start) << WINNOW_BLOCK_SHIFT;
        winnow_discard(winnow_block_start(start), size);
        winnow_discard_zeroes(&winnow_heap.locks[((size_t)start << WINNOW_BLOCK_SHIFT) / 16], size / 4);
        winnow_discard_zeroes(&winnow_heap.live[start * WINNOW_WORDS_PER_BLOCK], size / 64);
        winnow_discard_zeroes(&winnow_heap.fullMarks[start * WINNOW_WORDS_PER_BLOCK], size / 64);
        winnow_heap.touchedBytes -= size;
        end = start;
        pthread_mutex_unlock(&winnow_heap.lock);
        winnow_let_others_run();
        pthread_mutex_lock(&winnow_heap.lock);
    }
}
