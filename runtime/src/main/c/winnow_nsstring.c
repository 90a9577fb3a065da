/* Strings and their NSString peers. Compiled as plain C, or without Foundation, no string ever has one. */
#include "winnow_collector.h"

#include "cn1_globals.h"

#ifdef WINNOW_FOUNDATION

JAVA_OBJECT fromNSString(CODENAME_ONE_THREAD_STATE, NSString *text) {
    if (!text) {
        return JAVA_NULL;
    }
    WINNOW_FROM_NATIVE(thread, JAVA_NULL)
    NSUInteger length = [text length];
    JAVA_OBJECT units = winnow_new_array(thread, &class_array1__JAVA_CHAR, (JAVA_INT)length);
    [text getCharacters:WINNOW_ELEMENTS(unichar, units) range:NSMakeRange(0, length)];
    struct winnow_string *string = (struct winnow_string *)winnow_new_object(thread, &class__java_lang_String);
    winnow_store(&string->value, units);
    string->count = (JAVA_INT)length;
    /* Retains an immutable string, and keeps later changes to a mutable one out. */
    string->nsString = (JAVA_LONG)(intptr_t)[text copy];
    winnow_publish();
    return winnow_expose((JAVA_OBJECT)string);
}

NSString *toNSString(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object) {
    if (!object) {
        return nil;
    }
    /* Attaches the thread, so that its stack keeps the characters alive. */
    getThreadLocalData();
    struct winnow_string *string = (struct winnow_string *)winnow_expose(object);
    JAVA_LONG peer = __atomic_load_n(&string->nsString, __ATOMIC_ACQUIRE);
    if (!peer) {
        NSString *text = [[NSString alloc] initWithCharacters:WINNOW_ELEMENTS(unichar, string->value) + string->offset
                                                       length:(NSUInteger)string->count];
        if (__atomic_compare_exchange_n(&string->nsString, &peer, (JAVA_LONG)(intptr_t)text, false, __ATOMIC_ACQ_REL,
                                        __ATOMIC_ACQUIRE)) {
            return text;
        }
        [text release];
    }
    return (NSString *)(intptr_t)peer;
}

#ifdef __APPLE__

static void release(void *peer) {
    [(NSString *)peer release];
}

/* Blocks that are already on the main queue may use the peer without having retained it. */
void winnow_release_peer(JAVA_LONG peer) {
    dispatch_async_f(dispatch_get_main_queue(), (void *)(intptr_t)peer, release);
}

#else

void winnow_release_peer(JAVA_LONG peer) {
    [(NSString *)(intptr_t)peer release];
}

#endif

#else

void winnow_release_peer(JAVA_LONG peer) {}

#endif
