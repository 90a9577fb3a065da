/*
 * What native code written for ParparVM expects of its runtime. An iOS project's prefix header puts this into every
 * source file, so it is valid as C99, C++ and Objective-C, and adds no name of its own without a winnow prefix.
 *
 * No function here reads its thread state argument, which blocks carry from one thread to another.
 */
#ifndef WINNOW_CN1_GLOBALS_H
#define WINNOW_CN1_GLOBALS_H

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* GCC has no _Atomic in Objective-C. */
#if !defined(__cplusplus) && (defined(__clang__) || !defined(__OBJC__))
#include <stdatomic.h>
#endif

#include "cn1_class_method_index.h"
#include "winnow_types.h"

#if defined(__OBJC__) && __has_include(<Foundation/Foundation.h>)
#define WINNOW_FOUNDATION
#import <Foundation/Foundation.h>
#elif !defined(__OBJC__) && !defined(OBJC_BOOL_DEFINED)
typedef int BOOL;
#define YES 1
#define NO 0
#define NSLog(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr))
#endif

typedef char JAVA_ARRAY_BOOLEAN, JAVA_ARRAY_BYTE;
typedef unsigned short JAVA_ARRAY_CHAR;
typedef short JAVA_ARRAY_SHORT;
typedef int JAVA_ARRAY_INT;
typedef long long JAVA_ARRAY_LONG;
typedef float JAVA_ARRAY_FLOAT;
typedef double JAVA_ARRAY_DOUBLE;
typedef JAVA_OBJECT JAVA_ARRAY_OBJECT;

#define JAVA_NULL ((JAVA_OBJECT)0)
#define JAVA_TRUE ((JAVA_BOOLEAN)1)
#define JAVA_FALSE ((JAVA_BOOLEAN)0)

#define cn1_array_1_id_JAVA_BOOLEAN (cn1_array_start_offset + 1)
#define cn1_array_1_id_JAVA_CHAR (cn1_array_start_offset + 2)
#define cn1_array_1_id_JAVA_FLOAT (cn1_array_start_offset + 3)
#define cn1_array_1_id_JAVA_DOUBLE (cn1_array_start_offset + 4)
#define cn1_array_1_id_JAVA_BYTE (cn1_array_start_offset + 5)
#define cn1_array_1_id_JAVA_SHORT (cn1_array_start_offset + 6)
#define cn1_array_1_id_JAVA_INT (cn1_array_start_offset + 7)
#define cn1_array_1_id_JAVA_LONG (cn1_array_start_offset + 8)

/* Native code assigns this member, to no effect, so objects need not carry it. */
#define __codenameOneReferenceCount __codenameOneParentClsReference->ignored

#define CODENAME_ONE_THREAD_STATE struct ThreadLocalData *threadStateData
#define CN1_THREAD_STATE_SINGLE_ARG CODENAME_ONE_THREAD_STATE
#define CN1_THREAD_STATE_MULTI_ARG CODENAME_ONE_THREAD_STATE,
#define CN1_THREAD_STATE_PASS_SINGLE_ARG threadStateData
#define CN1_THREAD_STATE_PASS_ARG threadStateData,
#define CN1_THREAD_GET_STATE_PASS_SINGLE_ARG getThreadLocalData()
#define CN1_THREAD_GET_STATE_PASS_ARG getThreadLocalData(),

/* A collection is safe at any time, so these only keep their flag. */
#define enteringNativeAllocations() (threadStateData->nativeAllocationMode = JAVA_TRUE)
#define finishedNativeAllocations() (threadStateData->nativeAllocationMode = JAVA_FALSE)

/* Between these a thread touches no Java object, and collections leave it undisturbed. */
#define CN1_YIELD_THREAD winnow_yield_thread();
#define CN1_RESUME_THREAD (void)getThreadLocalData();

#define THROW_NULL_POINTER_EXCEPTION() throwException(threadStateData, JAVA_NULL)
#define THROW_ARRAY_INDEX_EXCEPTION(index) winnow_report_array_index(JAVA_NULL, index)

#define CN1_OBJ_CLASS(object) (((JAVA_OBJECT)(object))->__codenameOneParentClsReference)
#define CN1_CLASS_OF(object) CN1_OBJ_CLASS(object)

/* The collector finds native code's stores without being told of them. */
#define CN1_WRITE_BARRIER(target, value) ((void)(target), (void)(value))

#define CN1_ARRAY_DATA(array) (((JAVA_ARRAY)(array))->data)
#define CN1_ARRAY_LENGTH(array) winnow_array_length((JAVA_OBJECT)(array))
#define WINNOW_ELEMENT(type, array, index) (*(JAVA_ARRAY_##type *)winnow_array_element((JAVA_OBJECT)(array), index))
#define CN1_ARRAY_ELEMENT_BOOLEAN(array, index) WINNOW_ELEMENT(BOOLEAN, array, index)
#define CN1_ARRAY_ELEMENT_BYTE(array, index) WINNOW_ELEMENT(BYTE, array, index)
#define CN1_ARRAY_ELEMENT_CHAR(array, index) WINNOW_ELEMENT(CHAR, array, index)
#define CN1_ARRAY_ELEMENT_SHORT(array, index) WINNOW_ELEMENT(SHORT, array, index)
#define CN1_ARRAY_ELEMENT_INT(array, index) WINNOW_ELEMENT(INT, array, index)
#define CN1_ARRAY_ELEMENT_LONG(array, index) WINNOW_ELEMENT(LONG, array, index)
#define CN1_ARRAY_ELEMENT_FLOAT(array, index) WINNOW_ELEMENT(FLOAT, array, index)
#define CN1_ARRAY_ELEMENT_DOUBLE(array, index) WINNOW_ELEMENT(DOUBLE, array, index)
#define CN1_ARRAY_ELEMENT_OBJECT(array, index) winnow_expose(WINNOW_ELEMENT(OBJECT, array, index))
#define CN1_SET_ARRAY_ELEMENT_BOOLEAN(array, index, value) (WINNOW_ELEMENT(BOOLEAN, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_BYTE(array, index, value) (WINNOW_ELEMENT(BYTE, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_CHAR(array, index, value) (WINNOW_ELEMENT(CHAR, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_SHORT(array, index, value) (WINNOW_ELEMENT(SHORT, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_INT(array, index, value) (WINNOW_ELEMENT(INT, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_LONG(array, index, value) (WINNOW_ELEMENT(LONG, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_FLOAT(array, index, value) (WINNOW_ELEMENT(FLOAT, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_DOUBLE(array, index, value) (WINNOW_ELEMENT(DOUBLE, array, index) = (value))
#define CN1_SET_ARRAY_ELEMENT_OBJECT(array, index, value) (WINNOW_ELEMENT(OBJECT, array, index) = winnow_expose(value))

/*
 * A setter is called with the thread's state or, in later releases of Codename One, without. These give the arguments
 * with one. They count them once expanded, since CN1_THREAD_STATE_PASS_ARG brings a comma of its own.
 */
#define WINNOW_FIELD_ARGUMENTS(...) WINNOW_STATE_IF(WINNOW_ARGUMENT_3(__VA_ARGS__, WINNOW_ABSENT, )()) __VA_ARGS__
#define WINNOW_STATIC_ARGUMENTS(...) WINNOW_STATE_IF(WINNOW_ARGUMENT_2(__VA_ARGS__, WINNOW_ABSENT, )()) __VA_ARGS__
#define WINNOW_STATE_IF(...) WINNOW_ARGUMENT_2(__VA_ARGS__, WINNOW_NOTHING, )()
#define WINNOW_ABSENT() , WINNOW_NO_STATE
#define WINNOW_NO_STATE() (struct ThreadLocalData *)0,
#define WINNOW_NOTHING()
#define WINNOW_ARGUMENT_2(first, second, ...) second
#define WINNOW_ARGUMENT_3(first, second, third, ...) third

#ifdef __cplusplus
extern "C" {
#endif

extern struct clazz class_array1__JAVA_BOOLEAN, class_array1__JAVA_BYTE, class_array1__JAVA_CHAR,
    class_array1__JAVA_SHORT, class_array1__JAVA_INT, class_array1__JAVA_LONG, class_array1__JAVA_FLOAT,
    class_array1__JAVA_DOUBLE;

struct ThreadLocalData *getThreadLocalData(void);

/* Both take and give null. The bytes are UTF-8, and valid until the calling thread's next conversion. */
const char *stringToUTF8(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT string);
JAVA_OBJECT newStringFromCString(CODENAME_ONE_THREAD_STATE, const char *text);

#ifdef WINNOW_FOUNDATION
/* The Java string owns its peer, and releases it some time after its own death. */
JAVA_OBJECT fromNSString(CODENAME_ONE_THREAD_STATE, NSString *text);
NSString *toNSString(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT string);
#endif

JAVA_OBJECT allocArray(CODENAME_ONE_THREAD_STATE, int length, struct clazz *arrayClass, int elementSize,
                       int dimensions);
JAVA_OBJECT allocArrayAligned(CODENAME_ONE_THREAD_STATE, int length, struct clazz *arrayClass, int elementSize,
                              int dimensions, int alignment);
JAVA_OBJECT __NEW_ARRAY_JAVA_BOOLEAN(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_BYTE(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_CHAR(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_SHORT(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_INT(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_LONG(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_FLOAT(CODENAME_ONE_THREAD_STATE, JAVA_INT length);
JAVA_OBJECT __NEW_ARRAY_JAVA_DOUBLE(CODENAME_ONE_THREAD_STATE, JAVA_INT length);

/* Jumps to the nearest Java handler. On a thread that has none it prints the exception and returns. */
void throwException(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT exception);

/* Both make the object, and so all that it refers to, immortal. */
JAVA_BOOLEAN removeObjectFromHeapCollection(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object);
void cn1AddImmortalRoot(JAVA_OBJECT object);

void initConstantPool(void);
void cn1StartupPhase(const char *name);

void monitorEnter(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object);
void monitorExit(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT object);
int instanceofFunction(int targetId, int actualId);

/* Behind the macros above. */
JAVA_OBJECT winnow_expose(JAVA_OBJECT object);
void winnow_yield_thread(void);
void winnow_report_array_index(JAVA_OBJECT array, JAVA_INT index);
JAVA_INT winnow_array_length(JAVA_OBJECT array);
void *winnow_array_element(JAVA_OBJECT array, JAVA_INT index);

#ifdef __cplusplus
}
#endif

#endif
