/* Makes objects. The fast path bumps a pointer through a run of free cells in a block that the thread owns. */
#include "winnow_collector.h"

#include "winnow_natives.h"

/* Two grace periods may have to run out, and then the finalizers of what they held. */
#define MAX_COLLECTIONS_WHEN_FULL 4

static char *end_of_cells(uint32_t index, size_t cellSize) {
    return winnow_first_cell(index) + WINNOW_BLOCK_SIZE - (uint32_t)WINNOW_BLOCK_SIZE % (uint32_t)cellSize;
}

/* The first free run that starts at or after a cell. It is empty if the block has none. */
static struct winnow_run find_run(uint32_t index, size_t cellSize, char *cell) {
    char *blockEnd = winnow_block_start(index + 1);
    while (cell + cellSize <= blockEnd && winnow_has_bit(winnow_heap.live, cell)) {
        cell += cellSize;
    }
    if (cell + cellSize > blockEnd) {
        return (struct winnow_run){cell, cell};
    }
    size_t offset = winnow_offset_of(cell);
    uint64_t mask = -winnow_bit_of(offset);
    for (size_t word = offset >> WINNOW_CARD_SHIFT; word < (index + 1) * WINNOW_WORDS_PER_BLOCK; word++) {
        uint64_t bits = __atomic_load_n(&winnow_heap.live[word], __ATOMIC_RELAXED) & mask;
        if (bits) {
            return (struct winnow_run){cell, (char *)winnow_object_at(word, bits)};
        }
        mask = ~(uint64_t)0;
    }
    return (struct winnow_run){cell, end_of_cells(index, cellSize)};
}

/* Makes one more attempt to free memory. False if none could help. */
static bool reclaim(struct winnow_thread *thread, int attempt, size_t size) {
    if (attempt > MAX_COLLECTIONS_WHEN_FULL || size > winnow_heap.limit) {
        return false;
    }
    if (attempt == 0) {
        /* That may be enough, and costs no soft references. */
        winnow_await_collection();
        return true;
    }
    if (attempt > 1 && !winnow_await_finalizers()) {
        int64_t grace = winnow_urgent_grace_period();
        if (!grace) {
            return false;
        }
        pthread_mutex_unlock(&winnow_heap.lock);
        winnow_resume(thread);
        winnow_park(thread, winnow_now() + grace, false);
        winnow_lock_heap(thread);
    }
    winnow_give_up_blocks(thread);
    winnow_loosen_soft_references();
    winnow_collect_fully(true);
    return true;
}

/* A block of cells for a small size, or a span for a large one or one with an offset. Throws OutOfMemoryError. */
static uint32_t take_blocks(struct winnow_thread *thread, size_t size, size_t offset) {
    bool small = size <= WINNOW_MAX_CELL_SIZE && !offset;
    unsigned sizeClass = small ? winnow_size_class(size) : 0;
    winnow_lock_heap(thread);
    if (small) {
        winnow_heap.blocks[thread->ownedBlocks[sizeClass]].owned = false;
        thread->ownedBlocks[sizeClass] = 0;
    }
    winnow_pace_allocation(size);
    uint32_t index;
    int attempt = 0;
    do {
        index = small ? winnow_take_small_block(sizeClass, thread->reportingOutOfMemory)
                      : winnow_take_large_span(size, offset, thread->reportingOutOfMemory);
    } while (!index && !thread->reportingOutOfMemory && reclaim(thread, attempt++, size));
    winnow_unlock_heap(thread);
    if (!index) {
        winnow_throw_out_of_memory();
    }
    return index;
}

/* Only a pause reads this from another thread, so the order of this thread's own instructions is all that counts. */
static void extend_young_part(struct winnow_block *block, size_t size) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    __atomic_store_n(&block->youngSize, (uint16_t)size, __ATOMIC_RELAXED);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

static void refill(struct winnow_thread *thread, unsigned sizeClass) {
    size_t cellSize = winnow_cell_size(sizeClass);
    uint32_t index = thread->ownedBlocks[sizeClass];
    struct winnow_run run = {NULL, NULL};
    if (index) {
        run = find_run(index, cellSize, thread->shared.runs[sizeClass].end);
    }
    if (run.next == run.end) {
        index = thread->ownedBlocks[sizeClass] = take_blocks(thread, cellSize, 0);
        run = winnow_heap.blocks[index].liveCells
                  ? find_run(index, cellSize, winnow_first_cell(index))
                  : (struct winnow_run){winnow_first_cell(index), end_of_cells(index, cellSize)};
    }
    if (winnow_heap.stressInterval) {
        /* Sends every allocation this way. */
        run.end = run.next + cellSize;
    }
    struct winnow_block *block = &winnow_heap.blocks[index];
    if (block->touched) {
        memset(run.next, 0, (size_t)(run.end - run.next));
    }
    block->touched = true;
    extend_young_part(block, (size_t)(run.end - winnow_block_start(index)));
    thread->shared.runs[sizeClass] = run;
}

__attribute__((noinline)) static JAVA_OBJECT allocate_large(struct winnow_thread *thread, struct clazz *type, size_t size,
                                                            size_t offset) {
    uint32_t index = take_blocks(thread, size, offset);
    struct winnow_block *head = &winnow_heap.blocks[index];
    for (size_t distance = 0; distance < head->span; distance++) {
        size_t left = offset + size - (distance << WINNOW_BLOCK_SHIFT);
        if (head[distance].touched) {
            memset(winnow_block_start(index + distance), 0, left < WINNOW_BLOCK_SIZE ? left : WINNOW_BLOCK_SIZE);
        }
        head[distance].touched = true;
    }
    char *start = winnow_first_cell(index);
    WINNOW_CLASS_OF(start) = type;
    extend_young_part(head, WINNOW_BLOCK_SIZE);
    __atomic_store_n(&head->owned, false, __ATOMIC_RELAXED);
    return (JAVA_OBJECT)start;
}

WINNOW_INLINE JAVA_OBJECT take_cell(struct winnow_run *run, struct clazz *type, size_t cellSize) {
    char *cell = run->next;
    *(char *volatile *)&run->next = cell + cellSize;
    *(struct clazz *volatile *)cell = type;
    return (JAVA_OBJECT)cell;
}

__attribute__((noinline)) static JAVA_OBJECT allocate_slowly(struct winnow_thread *thread, struct clazz *type,
                                                             size_t size) {
    static int64_t stressCount;
    if (winnow_heap.stressInterval &&
        __atomic_add_fetch(&stressCount, 1, __ATOMIC_RELAXED) % winnow_heap.stressInterval == 0) {
        winnow_lock_heap(thread);
        winnow_collect_for_stress();
        winnow_unlock_heap(thread);
    }
    if (size > WINNOW_MAX_CELL_SIZE) {
        /* The frames of a collection must not lie over the address of the last large object. */
        winnow_wipe_unused_stack();
        return allocate_large(thread, type, size, 0);
    }
    unsigned sizeClass = winnow_size_class(size);
    refill(thread, sizeClass);
    return take_cell(&thread->shared.runs[sizeClass], type, winnow_cell_size(sizeClass));
}

WINNOW_INLINE JAVA_OBJECT allocate(struct ThreadLocalData *thread, struct clazz *type, size_t size) {
    if (size <= WINNOW_MAX_CELL_SIZE) {
        unsigned sizeClass = winnow_size_class(size);
        struct winnow_run *run = &thread->runs[sizeClass];
        if (!WINNOW_UNLIKELY(run->next == run->end)) {
            return take_cell(run, type, winnow_cell_size(sizeClass));
        }
    }
    return allocate_slowly(winnow_thread_of(thread), type, size);
}

JAVA_OBJECT winnow_new_object(struct ThreadLocalData *thread, struct clazz *type) {
    JAVA_OBJECT object = allocate(thread, type, type->size);
    winnow_publish();
    return object;
}

WINNOW_INLINE size_t array_size(const struct clazz *arrayType, JAVA_INT length) {
    if (WINNOW_UNLIKELY(length < 0)) {
        winnow_throw_fault(WINNOW_NEGATIVE_SIZE, NULL, NULL, length);
    }
    return sizeof(struct JavaArrayPrototype) + (size_t)length * arrayType->size;
}

WINNOW_INLINE JAVA_OBJECT fill_array_header(JAVA_OBJECT cell, const struct clazz *arrayType, JAVA_INT length) {
    JAVA_ARRAY array = (JAVA_ARRAY)cell;
    array->data = array + 1;
    array->length = length;
    array->primitiveSize = (unsigned char)arrayType->size;
    array->dimensions = arrayType->isArray;
    winnow_publish();
    return cell;
}

JAVA_OBJECT winnow_new_array(struct ThreadLocalData *thread, struct clazz *arrayType, JAVA_INT length) {
    return fill_array_header(allocate(thread, arrayType, array_size(arrayType, length)), arrayType, length);
}

JAVA_OBJECT winnow_new_aligned_array(struct ThreadLocalData *thread, struct clazz *arrayType, JAVA_INT length,
                                     size_t alignment) {
    size_t offset = -sizeof(struct JavaArrayPrototype) & (alignment - 1);
    if (!offset) {
        return winnow_new_array(thread, arrayType, length);
    }
    size_t size = array_size(arrayType, length), cellSize = size;
    for (; cellSize <= WINNOW_MAX_CELL_SIZE; cellSize++) {
        cellSize = winnow_cell_size(winnow_size_class(cellSize));
        if (cellSize % alignment == 0 && winnow_first_cell_offset(cellSize)) {
            return fill_array_header(allocate(thread, arrayType, cellSize), arrayType, length);
        }
    }
    return fill_array_header(allocate_large(winnow_thread_of(thread), arrayType, size, offset), arrayType, length);
}

JAVA_OBJECT winnow_new_multi_array(struct ThreadLocalData *thread, struct clazz *arrayType, int lengthCount,
                                   const JAVA_INT *lengths) {
    for (int i = 0; i < lengthCount; i++) {
        if (lengths[i] < 0) {
            winnow_throw_fault(WINNOW_NEGATIVE_SIZE, NULL, NULL, lengths[i]);
        }
    }
    JAVA_OBJECT array = winnow_new_array(thread, arrayType, lengths[0]);
    for (JAVA_INT i = 0; lengthCount > 1 && i < lengths[0]; i++) {
        winnow_store(&WINNOW_ELEMENTS(JAVA_OBJECT, array)[i],
                     winnow_new_multi_array(thread, arrayType->component, lengthCount - 1, lengths + 1));
    }
    return array;
}
