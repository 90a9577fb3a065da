/* The functions of cn1_globals.h and xmlvm.h. Each looks up the calling thread, and exposes what it hands out. */
#include "winnow_collector.h"

#include "winnow_natives.h"
#include "xmlvm.h"

#include <signal.h>

/* The iOS port declares and sets it. */
long CN1_EDT_THREAD_ID = -1;

void winnow_yield_thread(void) {
    winnow_yield(winnow_current_thread());
}

const char *stringToUTF8(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT string) {
    WINNOW_FROM_NATIVE(thread, NULL)
    return string ? winnow_string_utf8(thread, string) : NULL;
}

JAVA_OBJECT newStringFromCString(CODENAME_ONE_THREAD_STATE, const char *text) {
    WINNOW_FROM_NATIVE(thread, NULL)
    return winnow_expose(winnow_new_string(thread, text));
}

JAVA_OBJECT xmlvm_create_java_string(CODENAME_ONE_THREAD_STATE, const char *text) {
    return newStringFromCString(threadStateData, text);
}

JAVA_OBJECT allocArray(CODENAME_ONE_THREAD_STATE, int length, struct clazz *arrayClass, int elementSize,
                       int dimensions) {
    return allocArrayAligned(threadStateData, length, arrayClass, elementSize, dimensions, 1);
}

JAVA_OBJECT allocArrayAligned(CODENAME_ONE_THREAD_STATE, int length, struct clazz *arrayClass, int elementSize,
                              int dimensions, int alignment) {
    WINNOW_FROM_NATIVE(thread, NULL)
    size_t multiple = alignment > 0 ? (size_t)alignment : 1;
    if (multiple & (multiple - 1) || multiple > WINNOW_BLOCK_SIZE) {
        winnow_fatal("allocArrayAligned takes an alignment that is a power of two, up to 32768");
    }
    /* Callers that pass sizeof(JAVA_INT) for a byte array, say, go on to fill that many bytes. */
    int64_t room = length;
    if (length > 0 && elementSize > (int)arrayClass->size) {
        room = (room * elementSize + arrayClass->size - 1) / arrayClass->size;
    }
    if (room > INT32_MAX) {
        winnow_throw_out_of_memory();
    }
    JAVA_OBJECT array = winnow_new_aligned_array(thread, arrayClass, (JAVA_INT)room, multiple);
    WINNOW_LENGTH(array) = length;
    return winnow_expose(array);
}

#define DEFINE_NEW_ARRAY(type)                                                                                         \
    JAVA_OBJECT __NEW_ARRAY_JAVA_##type(CODENAME_ONE_THREAD_STATE, JAVA_INT length) {                                  \
        return allocArray(threadStateData, length, &class_array1__JAVA_##type, sizeof(JAVA_ARRAY_##type), 1);          \
    }

DEFINE_NEW_ARRAY(BOOLEAN)
DEFINE_NEW_ARRAY(BYTE)
DEFINE_NEW_ARRAY(CHAR)
DEFINE_NEW_ARRAY(SHORT)
DEFINE_NEW_ARRAY(INT)
DEFINE_NEW_ARRAY(LONG)
DEFINE_NEW_ARRAY(FLOAT)
DEFINE_NEW_ARRAY(DOUBLE)

/* The iOS port throws from its handlers of these signals, and a jump out of a handler leaves its signal blocked. */
static void unblock_fault_signals(void) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        sigaddset(&signals, faults[i]);
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

void throwException(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT exception) {
    WINNOW_FROM_NATIVE(thread, )
    if (thread->handler->previous) {
        unblock_fault_signals();
    }
    winnow_throw(thread, exception);
}

JAVA_BOOLEAN removeObjectFromHeapCollection(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    winnow_pin(object);
    return JAVA_TRUE;
}

void cn1AddImmortalRoot(JAVA_OBJECT object) {
    winnow_pin(object);
}

/* For native code that starts the program without main. */
void initConstantPool(void) {
    getThreadLocalData();
}

/* The port marks the steps of its launch for a timing log, which this runtime does not keep. */
void cn1StartupPhase(const char *name) {}

void monitorEnter(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    WINNOW_FROM_NATIVE(thread, )
    winnow_monitor_enter(thread, object);
}

void monitorExit(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    WINNOW_FROM_NATIVE(thread, )
    winnow_monitor_exit(thread, object);
}

static const struct clazz *class_numbered(int classId) {
    struct clazz *const *type = winnow_program.classes;
    while (*type && (*type)->classId != classId) {
        type++;
    }
    return *type;
}

int instanceofFunction(int targetId, int actualId) {
    const struct clazz *target = class_numbered(targetId), *actual = class_numbered(actualId);
    return target && actual && winnow_is_subtype(actual, target);
}

void winnow_report_array_index(JAVA_OBJECT array, JAVA_INT index) {
    WINNOW_FROM_NATIVE(thread, )
    winnow_throw_array_index(array, index);
}

JAVA_INT winnow_array_length(JAVA_OBJECT array) {
    if (!array) {
        throwException(NULL, JAVA_NULL);
        return 0;
    }
    return WINNOW_LENGTH(array);
}

void *winnow_array_element(JAVA_OBJECT array, JAVA_INT index) {
    /* Where an access goes whose exception had no handler. */
    static __thread JAVA_LONG nowhere;
    if (index >= 0 && index < winnow_array_length(array)) {
        return WINNOW_ELEMENTS(char, array) + (size_t)index * WINNOW_CLASS_OF(array)->size;
    }
    winnow_report_array_index(array, index);
    nowhere = 0;
    return &nowhere;
}
