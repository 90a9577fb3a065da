/*
 * The collector: mark and sweep, generational by sticky marks, and mostly concurrent.
 *
 * The invariant, between collections and during one: if a marked object that is not waiting to be scanned refers to an
 * unmarked one, then the slot's card is dirty, or the marked object is an array that native code has seen, or a thread
 * still holds the unmarked one in a register. So marking is complete when a pause has taken in the roots, the cards
 * and what native code has seen, and has then run out of work.
 *
 * A minor collection starts from the marks that earlier ones left, and a full one from none. They differ in nothing
 * else.
 */
#ifndef WINNOW_COLLECTOR_H
#define WINNOW_COLLECTOR_H

#include "winnow_heap.h"

/* ---- winnow_collector.c: when to collect. The caller has called winnow_lock_heap. ---- */

void winnow_init_collector(void);
/* Comes before so many bytes of blocks are taken. Starts a collection if one is due, or awaits the marker briefly. */
void winnow_pace_allocation(size_t size);
/* Returns once no collection is under way. */
void winnow_await_collection(void);
/* Runs a whole full collection before it returns. */
void winnow_collect_fully(bool outOfMemory);
void winnow_collect_for_stress(void);
/* From here on an idle program is collected now and then too. */
void winnow_start_background_collector(void);

/* ---- winnow_mark.c. One thread marks at a time; those that take in roots need the world stopped. ---- */

void winnow_make_room_for_marks(void);
void winnow_mark(JAVA_OBJECT object);
/* Scans a marked array again. */
void winnow_rescan(JAVA_OBJECT array);
/* Says that native code can reach arrays of references without the runtime's seeing which. Any thread may call it. */
void winnow_open_arrays(void);
/* Marks every object that a word of this memory points at or into. Gives the size of the largest. */
size_t winnow_mark_conservatively(const void *start, size_t size);
void winnow_mark_static_data(void);
/* winnow_class.c: marks what the Java fields of class objects hold. */
void winnow_mark_classes(void);
/* Whether so much is scanned again at every pause, for native code's sake, that no short pause could finish. */
bool winnow_rescans_much(void);
/* Turns the dirty cards into work and cleans them. */
void winnow_take_dirty_cards(void);
/* False if work is left at the deadline. */
bool winnow_drain_marks(int64_t deadline);

static inline bool winnow_is_marked(JAVA_OBJECT object) {
    return !winnow_in_heap(object) || winnow_has_bit(winnow_heap.marks, object);
}

/* ---- winnow_grace.c: objects that native code has seen ---- */

void winnow_init_grace(void);
/* Makes an object immortal. */
void winnow_pin(JAVA_OBJECT object);
/* For an object that a stack or static data refers to: if native code ever saw it, that may be native code's doing. */
void winnow_renew_grace(JAVA_OBJECT object);
void winnow_mark_objects_in_grace(void);
/* Follows marking: forgets the dead, and lets grace periods run out. Urgency shortens them. */
enum winnow_urgency { WINNOW_AT_LEISURE, WINNOW_ON_REQUEST, WINNOW_OUT_OF_MEMORY };
void winnow_age_grace(enum winnow_urgency urgency);
/* How long to wait for more objects to leave their grace period when memory has run out; 0 if there are none. */
int64_t winnow_urgent_grace_period(void);

/* ---- winnow_reference.c: weak references, and objects with finalizers. The caller holds the heap's lock. ---- */

/* Begins a collection. */
void winnow_reopen_references(bool full, bool loosensSoftOnes);
/* Begins a round, in a pause that has completed the marks. */
void winnow_begin_judging(void);
/* False if the round is not over at the deadline. Nothing else may mark until it is. */
bool winnow_judge(int64_t deadline);
/* Follows a round that fitted into its pause. False if it has marked more, so that another is needed. */
bool winnow_close_references(void);
/* Makes each soft reference weak until it is next read. */
void winnow_loosen_soft_references(void);

/* ---- winnow_finalize.c: the finalizer's thread and its queues. The caller holds the heap's lock. ---- */

void winnow_init_finalization(void);
void winnow_make_room_in_queues(void);
/* Begins a full collection. */
void winnow_unmark_queues(void);
/* False if some are left at the deadline. */
bool winnow_mark_queues(int64_t deadline);
/* Marks the object too. */
void winnow_queue_finalizer(JAVA_OBJECT object);
void winnow_queue_cleared(JAVA_OBJECT reference);
/* Slows the calling thread if the queue is long. */
void winnow_await_backlog(void);
void winnow_queue_peer_release(JAVA_LONG peer);
/* After the pause, with the heap's lock. */
void winnow_wake_finalizer(void);
/* Gives cleared references a moment to reach their queues, as callers of System.gc expect. */
void winnow_await_enqueuing(void);
/* Gives queued finalizers a moment to free memory. False if there are none. */
bool winnow_await_finalizers(void);

/* winnow_nsstring.c */
void winnow_release_peer(JAVA_LONG peer);

#endif
