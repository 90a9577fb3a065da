/* Throwing. The exceptions themselves are made in Java, by java.lang.Vm. */
#include "winnow_thread.h"

#include "winnow_natives.h"

#include <stdio.h>

/* The part of a stack's headroom that making a StackOverflowError may use. */
#define OVERFLOW_ALLOWANCE (16 << 10)

/* Thrown again when even the heap's reserve is used up. */
static JAVA_OBJECT lastOutOfMemory;

void winnow_throw(struct ThreadLocalData *thread, JAVA_OBJECT exception) {
    if (!exception) {
        winnow_throw_null_pointer();
    }
    struct winnow_handler *handler = thread->handler;
    if (!handler) {
        winnow_java_onUncaught(thread, exception);
        exit(1);
    }
    thread->exception = exception;
    while (thread->holds != handler->holds) {
        winnow_release(thread);
    }
    winnow_longjmp(handler->jump);
}

int winnow_landed(void) {
    JAVA_OBJECT error = __atomic_load_n(&lastOutOfMemory, __ATOMIC_RELAXED);
    if (WINNOW_UNLIKELY(error) && getThreadLocalData()->exception == error) {
        winnow_wipe_unused_stack();
    }
    return true;
}

void winnow_rethrow(struct ThreadLocalData *thread) {
    winnow_pop_handler(thread->handler);
    winnow_throw(thread, thread->exception);
}

void winnow_throw_to_native(struct ThreadLocalData *thread) {
    if (thread->handler->previous) {
        winnow_rethrow(thread);
    }
    winnow_java_onUncaught(thread, thread->exception);
}

/* Allocates nothing, since the failure is most often a full heap. */
void wn_java_lang_Vm_reportFailedHandler___java_lang_Throwable_java_lang_String(struct ThreadLocalData *thread,
                                                                                JAVA_OBJECT failure, JAVA_OBJECT name) {
    const struct winnow_string *text = (const struct winnow_string *)name;
    fprintf(stderr, "\nException: %s thrown from the UncaughtExceptionHandler in thread \"",
            WINNOW_CLASS_OF(failure)->name);
    for (JAVA_INT i = 0; i < text->count; i++) {
        uint16_t unit = WINNOW_ELEMENTS(uint16_t, text->value)[text->offset + i];
        fputc(unit < 0x80 ? unit : '?', stderr);
    }
    fputs("\"\n", stderr);
}

void winnow_throw_fault(int fault, JAVA_OBJECT subject, JAVA_OBJECT other, JAVA_INT number) {
    struct ThreadLocalData *thread = getThreadLocalData();
    winnow_throw(thread, winnow_java_onFault(thread, fault, subject, other, number));
}

void winnow_throw_null_pointer(void) {
    winnow_throw_fault(WINNOW_NULL_POINTER, NULL, NULL, 0);
}

void winnow_throw_array_index(JAVA_OBJECT array, JAVA_INT index) {
    winnow_throw_fault(WINNOW_ARRAY_INDEX, array, NULL, index);
}

void winnow_throw_class_cast(JAVA_OBJECT object, struct clazz *target) {
    winnow_throw_fault(WINNOW_CLASS_CAST, object, (JAVA_OBJECT)target, 0);
}

void winnow_throw_division_by_zero(void) {
    winnow_throw_fault(WINNOW_DIVISION_BY_ZERO, NULL, NULL, 0);
}

void winnow_throw_linkage(int fault, const char *message) {
    JAVA_OBJECT text = winnow_new_string(getThreadLocalData(), message);
    winnow_throw_fault(fault, text, NULL, 0);
}

void winnow_throw_wrong_receiver(JAVA_OBJECT receiver) {
    char message[512];
    snprintf(message, sizeof message, "Class %.400s does not implement the requested interface",
             WINNOW_CLASS_OF(receiver)->name);
    winnow_throw_linkage(WINNOW_INCOMPATIBLE_CLASS_CHANGE, message);
}

/* ---- The same for generated code ---- */

WINNOW_INLINE void note_site(int site) {
    struct winnow_thread *thread = winnow_current_thread();
    thread->faultReturn = (uintptr_t)__builtin_return_address(0);
    thread->faultSite = site;
}

void wn_fault_null(int site) {
    note_site(site);
    winnow_throw_null_pointer();
}

void wn_fault_index(int site, JAVA_OBJECT array, JAVA_INT index) {
    note_site(site);
    winnow_throw_array_index(array, index);
}

void wn_fault_cast(int site, JAVA_OBJECT object, struct clazz *target) {
    note_site(site);
    winnow_throw_class_cast(object, target);
}

void wn_fault_zero(int site) {
    note_site(site);
    winnow_throw_division_by_zero();
}

void wn_fault_receiver(int site, JAVA_OBJECT receiver) {
    note_site(site);
    winnow_throw_wrong_receiver(receiver);
}

void wn_fault_linkage(int site, int fault, const char *message) {
    note_site(site);
    winnow_throw_linkage(fault, message);
}

void wn_fault_stack(int site) {
    note_site(site);
    winnow_throw_stack_overflow();
}

/*
 * Makes the error for a resource that has run out, with the flag set and more stack at hand. Making it may fail in
 * turn, and the result is then that other error.
 */
static JAVA_OBJECT make_exhaustion_error(struct ThreadLocalData *thread, int fault, bool *reporting) {
    const winnow_word limit = thread->stackLimit;
    /* A large frame may reach far below the limit. */
    const winnow_word frame = (winnow_word)__builtin_frame_address(0);
    thread->stackLimit = (frame < limit ? frame : limit) - OVERFLOW_ALLOWANCE;
    *reporting = true;
    WINNOW_HANDLER(thread, handler);
    if (!WINNOW_CAUGHT(handler)) {
        thread->exception = winnow_java_onFault(thread, fault, NULL, NULL, 0);
    }
    *reporting = false;
    thread->stackLimit = limit;
    return thread->exception;
}

void winnow_throw_stack_overflow(void) {
    struct winnow_thread *thread = winnow_current_thread();
    if (thread->reportingStackOverflow) {
        winnow_fatal("too little stack to report a stack overflow");
    }
    winnow_throw(&thread->shared,
                 make_exhaustion_error(&thread->shared, WINNOW_STACK_OVERFLOW, &thread->reportingStackOverflow));
}

void winnow_throw_out_of_memory(void) {
    struct winnow_thread *thread = winnow_current_thread();
    if (!thread->reportingOutOfMemory) {
        JAVA_OBJECT error = make_exhaustion_error(&thread->shared, WINNOW_OUT_OF_HEAP, &thread->reportingOutOfMemory);
        __atomic_store_n(&lastOutOfMemory, error, __ATOMIC_RELEASE);
    }
    JAVA_OBJECT error = __atomic_load_n(&lastOutOfMemory, __ATOMIC_ACQUIRE);
    if (!error) {
        winnow_fatal("too little memory to report running out of it");
    }
    winnow_throw(&thread->shared, error);
}
