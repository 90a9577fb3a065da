#include "xmlvm.h"
#include "Bridge.h"
#include "java_io_IOException.h"

/* As the build plugin's glue does. */
extern NSString *toNSString(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT string);

#define POOL_BEGIN() NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init]
#define POOL_END() [pool release]

JAVA_OBJECT Bridge_repeat___java_lang_String_R_java_lang_String(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT text) {
    POOL_BEGIN();
    NSString *peer = toNSString(CN1_THREAD_STATE_PASS_ARG text);
    POOL_END();
    /* The String owns its peer, which outlives the pool. */
    pool = [[NSAutoreleasePool alloc] init];
    JAVA_OBJECT result = fromNSString(CN1_THREAD_STATE_PASS_ARG [peer stringByAppendingString:peer]);
    POOL_END();
    return result;
}

JAVA_INT Bridge_utf16Length___java_lang_String_R_int(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT text) {
    POOL_BEGIN();
    JAVA_INT length = (JAVA_INT)[[NSString stringWithUTF8String:stringToUTF8(CN1_THREAD_STATE_PASS_ARG text)] length];
    POOL_END();
    return length;
}

JAVA_OBJECT Bridge_reverse___byte_1ARRAY_R_byte_1ARRAY(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT bytes) {
    POOL_BEGIN();
    JAVA_ARRAY array = (JAVA_ARRAY)bytes;
    NSData *data = [NSData dataWithBytes:array->data length:array->length * array->primitiveSize];
    int length = (int)[data length];
    JAVA_OBJECT result = allocArray(getThreadLocalData(), length, &class_array1__JAVA_BYTE, sizeof(JAVA_ARRAY_BYTE), 1);
    for (int i = 0; i < length; i++) {
        ((JAVA_ARRAY_BYTE *)((JAVA_ARRAY)result)->data)[i] = ((const char *)[data bytes])[length - 1 - i];
    }
    POOL_END();
    return result;
}

JAVA_OBJECT Bridge_join___java_lang_String_1ARRAY_R_java_lang_String(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT parts) {
    POOL_BEGIN();
    NSMutableArray *strings = [NSMutableArray array];
    for (int i = 0; i < ((JAVA_ARRAY)parts)->length; i++) {
        [strings addObject:toNSString(CN1_THREAD_STATE_PASS_ARG ((JAVA_ARRAY_OBJECT *)((JAVA_ARRAY)parts)->data)[i])];
    }
    JAVA_OBJECT result = fromNSString(CN1_THREAD_STATE_PASS_ARG [strings componentsJoinedByString:@"+"]);
    POOL_END();
    return result;
}

/* Stores references with no barrier, as the port's listFilesInDir does. */
void Bridge_fill___java_lang_String_1ARRAY(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT parts) {
    POOL_BEGIN();
    JAVA_ARRAY_OBJECT *elements = ((JAVA_ARRAY)parts)->data;
    for (int i = 0; i < ((JAVA_ARRAY)parts)->length; i++) {
        elements[i] = fromNSString(CN1_THREAD_STATE_PASS_ARG [NSString stringWithFormat:@"part%d", i]);
    }
    POOL_END();
}

void Bridge_fail___java_lang_String(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT message) {
    JAVA_OBJECT exception = __NEW_java_io_IOException(CN1_THREAD_STATE_PASS_SINGLE_ARG);
    java_io_IOException___INIT_____java_lang_String(CN1_THREAD_STATE_PASS_ARG exception, message);
    throwException(threadStateData, exception);
}

JAVA_INT Bridge_callParse___java_lang_String_R_int(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT digits) {
    return Bridge_parse___java_lang_String_R_int(CN1_THREAD_STATE_PASS_ARG digits);
}

static NSString *watchedPeer;

JAVA_BOOLEAN Bridge_dropStringWithPeer___R_boolean(CN1_THREAD_STATE_SINGLE_ARG) {
    POOL_BEGIN();
    watchedPeer = [[NSString alloc] initWithUTF8String:"too long a text to be packed into a pointer"];
    fromNSString(CN1_THREAD_STATE_PASS_ARG watchedPeer);
    POOL_END();
    return [watchedPeer retainCount] == 2;
}

JAVA_BOOLEAN Bridge_isPeerReleased___R_boolean(CN1_THREAD_STATE_SINGLE_ARG) {
    return [watchedPeer retainCount] == 1;
}

@interface Caller : NSObject {
@public
    NSConditionLock *running;
    int rounds;
    int rightAnswers;
    /* Only this object on the malloc heap refers to it, as a block does to what it captures. */
    JAVA_OBJECT captured;
    /* The state of the thread that made this object, which is not the thread that uses it. */
    struct ThreadLocalData *borrowedState;
}
- (void)run;
@end

@implementation Caller
- (BOOL)isRight:(int)round {
    NSString *name = [NSString stringWithFormat:@"%C%d", (unichar)0x65e5, round];
    JAVA_OBJECT javaName = fromNSString(borrowedState, name);
    JAVA_OBJECT numbers = Bridge_squares___int_R_int_1ARRAY(CN1_THREAD_GET_STATE_PASS_ARG 4);
    ((JAVA_ARRAY_INT *)((JAVA_ARRAY)numbers)->data)[0] = round;
    JAVA_OBJECT greeting = Bridge_greet___java_lang_String_int_1ARRAY_R_java_lang_String(borrowedState, javaName, numbers);
    JAVA_OBJECT message = Bridge_caughtFromNative___java_lang_String_R_java_lang_String(borrowedState, captured);
    BOOL right = [toNSString(borrowedState, greeting) isEqual:[name stringByAppendingFormat:@":%d", round + 14]]
        && [toNSString(borrowedState, message) isEqual:@"captured"];
    captured = fromNSString(borrowedState, @"captured");
    return right;
}

- (void)run {
    for (int round = 0; round < rounds; round++) {
        POOL_BEGIN();
        rightAnswers += [self isRight:round];
        POOL_END();
    }
    /* No Java handler is on this thread's stack, so the call returns. */
    POOL_BEGIN();
    Bridge_parse___java_lang_String_R_int(CN1_THREAD_GET_STATE_PASS_ARG fromNSString(getThreadLocalData(), @"uncaught"));
    POOL_END();
    [running lock];
    [running unlockWithCondition:[running condition] - 1];
}
@end

JAVA_INT Bridge_runThreads___int_int_R_int(CN1_THREAD_STATE_MULTI_ARG JAVA_INT threads, JAVA_INT rounds) {
    POOL_BEGIN();
    enteringNativeAllocations();
    NSConditionLock *running = [[[NSConditionLock alloc] initWithCondition:threads] autorelease];
    NSMutableArray *callers = [NSMutableArray array];
    for (int i = 0; i < threads; i++) {
        Caller *caller = [[[Caller alloc] init] autorelease];
        caller->running = running;
        caller->rounds = rounds;
        caller->captured = fromNSString(CN1_THREAD_STATE_PASS_ARG @"captured");
        caller->borrowedState = threadStateData;
        [callers addObject:caller];
        [NSThread detachNewThreadSelector:@selector(run) toTarget:caller withObject:nil];
    }
    [running lockWhenCondition:0];
    [running unlock];
    int rightAnswers = 0;
    for (int i = 0; i < threads; i++) {
        rightAnswers += ((Caller *)[callers objectAtIndex:i])->rightAnswers;
    }
    finishedNativeAllocations();
    POOL_END();
    return rightAnswers;
}
