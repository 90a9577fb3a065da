/* Written as the iOS port is: no roots, no barriers, no yielding. */
#include "xmlvm.h"

#include "app_Main.h"
#include "app_Main_Node.h"
#include "java_lang_NullPointerException.h"
#include "java_lang_RuntimeException.h"
#include "java_lang_System.h"

#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

/* As a thread pool might: with a small stack and every signal blocked. */
static pthread_t start_thread(void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 512 << 10);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, run, argument) != 0) {
        exit(3);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return thread;
}

static int run_on_thread(void *(*run)(void *)) {
    void *result;
    pthread_join(start_thread(run, NULL), &result);
    return (int)(intptr_t)result;
}

/* ---- Blocking ---- */

static int pipeEnds[2];
static atomic_int blocked;

JAVA_OBJECT app_Main_blockHolding___R_java_lang_String(CODENAME_ONE_THREAD_STATE) {
    JAVA_OBJECT held = newStringFromCString(threadStateData, "held while blocked");
    char byte;
    if (pipe(pipeEnds) != 0) {
        return JAVA_NULL;
    }
    blocked = 1;
    return read(pipeEnds[0], &byte, 1) == 1 ? held : JAVA_NULL;
}

JAVA_BOOLEAN app_Main_isBlocked___R_boolean(CODENAME_ONE_THREAD_STATE) {
    return blocked;
}

void app_Main_unblock__(CODENAME_ONE_THREAD_STATE) {
    if (write(pipeEnds[1], "", 1) != 1) {
        exit(3);
    }
}

JAVA_INT app_Main_interruptedSleeps___R_int(CODENAME_ONE_THREAD_STATE) {
    struct timespec length = {0, 50000000};
    struct timeval timeout = {0, 50000};
    int interrupted = (usleep(50000) != 0) + (nanosleep(&length, NULL) != 0) + (poll(NULL, 0, 50) != 0) +
                      (select(0, NULL, NULL, NULL, &timeout) != 0) + (timeout.tv_usec != 0);
    CN1_YIELD_THREAD;
    /* An early return, without CN1_RESUME_THREAD. */
    return interrupted + (pselect(0, NULL, NULL, NULL, &length, NULL) != 0);
}

/* ---- Keeping objects ---- */

static JAVA_OBJECT global;
static JAVA_OBJECT *heapBlock;

void app_Main_keepInGlobal___java_lang_Object(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    global = object;
}

JAVA_OBJECT app_Main_fromGlobal___R_java_lang_Object(CODENAME_ONE_THREAD_STATE) {
    return global;
}

void app_Main_keepInHeapBlock___java_lang_Object(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    heapBlock = malloc(sizeof *heapBlock);
    *heapBlock = object;
}

JAVA_OBJECT app_Main_fromHeapBlock___R_java_lang_Object(CODENAME_ONE_THREAD_STATE) {
    return *heapBlock;
}

void app_Main_makeImmortal___java_lang_Object(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    removeObjectFromHeapCollection(threadStateData, object);
    object->__codenameOneReferenceCount = 999999;
}

void app_Main_show___java_lang_Object(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {}

static void *new_elements(void *length) {
    JAVA_ARRAY array = (JAVA_ARRAY)__NEW_ARRAY_JAVA_INT(CN1_THREAD_GET_STATE_PASS_ARG(int)(intptr_t) length);
    for (int i = 0; i < array->length; i++) {
        ((JAVA_ARRAY_INT *)array->data)[i] = i;
    }
    return array->data;
}

JAVA_INT app_Main_sumThroughDataPointer___int_R_int(CODENAME_ONE_THREAD_STATE, JAVA_INT length) {
    void *data;
    pthread_join(start_thread(new_elements, (void *)(intptr_t)length), &data);
    app_Main_outlastGrace__(threadStateData);
    JAVA_INT sum = 0;
    for (int i = 0; i < length; i++) {
        sum += ((JAVA_ARRAY_INT *)data)[i];
    }
    return sum;
}

static JAVA_OBJECT *elements_of(JAVA_OBJECT array) {
    return ((JAVA_ARRAY)array)->data;
}

void app_Main_fillWithNewStrings___java_lang_Object_1ARRAY(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT array) {
    for (int i = 0; i < ((JAVA_ARRAY)array)->length; i++) {
        char text[32];
        snprintf(text, sizeof text, "stored %d", i);
        elements_of(array)[i] = xmlvm_create_java_string(threadStateData, text);
    }
}

void app_Main_swapRows___java_lang_Object_2ARRAY(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT rows) {
    elements_of(elements_of(rows)[1])[0] = elements_of(elements_of(rows)[0])[0];
    elements_of(elements_of(rows)[0])[0] = JAVA_NULL;
}

void app_Main_moveThroughMembers___app_Main_Node(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT first) {
    typedef struct obj__app_Main_Node *node;
    node from = (node)((node)first)->app_Main_Node_next, to = from;
    while (to->app_Main_Node_next) {
        to = (node)to->app_Main_Node_next;
    }
    to->app_Main_Node_item = from->app_Main_Node_item;
    from->app_Main_Node_item = JAVA_NULL;
    elements_of(to->app_Main_Node_items)[2999] = elements_of(from->app_Main_Node_items)[0];
    elements_of(from->app_Main_Node_items)[0] = JAVA_NULL;
}

/* ---- Threads ---- */

static pthread_t borrower;
static int borrowedCalls;

static void *use_borrowed_state(void *threadStateData) {
    for (int i = 0; i < borrowedCalls; i++) {
        app_Main_deliver___java_lang_String(threadStateData, newStringFromCString(threadStateData, "borrowed"));
    }
    return NULL;
}

void app_Main_lendState___int(CODENAME_ONE_THREAD_STATE, JAVA_INT calls) {
    borrowedCalls = calls;
    borrower = start_thread(use_borrowed_state, threadStateData);
}

void app_Main_joinBorrower__(CODENAME_ONE_THREAD_STATE) {
    pthread_join(borrower, NULL);
}

static JAVA_OBJECT monitor;
static int wentOn;

/* The second notification is a fault, which must not end the process. */
static void *notify_twice(void *threadStateData) {
    monitorEnter(threadStateData, monitor);
    java_lang_Object_notify__(threadStateData, monitor);
    monitorExit(threadStateData, monitor);
    wentOn++;
    java_lang_Object_notify__(threadStateData, monitor);
    wentOn++;
    return NULL;
}

JAVA_INT app_Main_notifyWithBorrowedState___java_lang_Object_R_int(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    monitor = object;
    pthread_join(start_thread(notify_twice, threadStateData), NULL);
    return wentOn;
}

void app_Main_runOnShortThreads___int(CODENAME_ONE_THREAD_STATE, JAVA_INT count) {
    borrowedCalls = 1;
    for (int i = 0; i < count; i++) {
        run_on_thread(use_borrowed_state);
    }
}

static void *overflow(void *unused) {
    return (void *)(intptr_t)app_Main_overflow___R_int(getThreadLocalData());
}

JAVA_INT app_Main_overflowOnSmallStack___R_int(CODENAME_ONE_THREAD_STATE) {
    return run_on_thread(overflow);
}

/* ---- Exceptions and signals ---- */

JAVA_INT app_Main_callFailing___R_int(CODENAME_ONE_THREAD_STATE) {
    return app_Main_fail___R_int(threadStateData) + 1;
}

static void *call_failing(void *unused) {
    return (void *)(intptr_t)(app_Main_fail___R_int(getThreadLocalData()) + 7);
}

JAVA_INT app_Main_callFailingOnNativeThread___R_int(CODENAME_ONE_THREAD_STATE) {
    return run_on_thread(call_failing);
}

JAVA_INT app_Main_useElementMacros___int_1ARRAY_int_R_int(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT array,
                                                          JAVA_INT index) {
    CN1_SET_ARRAY_ELEMENT_INT(array, 0, 40);
    return CN1_ARRAY_ELEMENT_INT(array, 0) + CN1_ARRAY_ELEMENT_INT(array, index) + CN1_ARRAY_LENGTH(array);
}

static void throw_from_handler(int signal) {
    struct ThreadLocalData *threadStateData = getThreadLocalData();
    throwException(threadStateData, signal == SIGSEGV ? __NEW_INSTANCE_java_lang_NullPointerException(threadStateData)
                                                      : __NEW_INSTANCE_java_lang_RuntimeException(threadStateData));
}

void app_Main_takeOverSignals__(CODENAME_ONE_THREAD_STATE) {
    const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGPIPE};
    for (int i = 0; i < 6; i++) {
        signal(signals[i], throw_from_handler);
    }
}

void app_Main_raiseSignal___boolean(CODENAME_ONE_THREAD_STATE, JAVA_BOOLEAN segmentationFault) {
    raise(SIGPIPE);
    raise(segmentationFault ? SIGSEGV : SIGFPE);
}

static void *raise_broken_pipe(void *unused) {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    raise(SIGPIPE);
    return NULL;
}

void app_Main_raiseOnNativeThread__(CODENAME_ONE_THREAD_STATE) {
    run_on_thread(raise_broken_pipe);
}

/* ---- Switches that must not stop collection ---- */

void app_Main_leaveAllocationsOpen__(CODENAME_ONE_THREAD_STATE) {
    enteringNativeAllocations();
}

void app_Main_stopCollector__(CODENAME_ONE_THREAD_STATE) {
    java_lang_System_stopGC__(CN1_THREAD_GET_STATE_PASS_SINGLE_ARG);
}
