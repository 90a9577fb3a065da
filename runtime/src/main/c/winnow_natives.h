/*
 * What the class library's native methods may use, and what the runtime calls in Java.
 *
 * Those methods have ParparVM's names behind wn_, and trust their thread state. Native code that calls one reaches it
 * through a generated entry point, as it does any other method.
 */
#ifndef WINNOW_NATIVES_H
#define WINNOW_NATIVES_H

#include "winnow_os.h"

#include "winnow.h"

/* An app logs, and formats for its user, through Foundation. A cross compiler may lack its headers. */
#if defined(__APPLE__) && defined(__OBJC__) && __has_include(<Foundation/Foundation.h>)
#define WINNOW_APPLE_FOUNDATION
#endif

/* Malformed bytes become U+FFFD. */
JAVA_OBJECT winnow_new_string_utf8(struct ThreadLocalData *thread, const char *bytes, size_t length);
/* The same for text that ends in a NUL. Takes and gives null. */
JAVA_OBJECT winnow_new_string(struct ThreadLocalData *thread, const char *text);
/* Ends in a NUL, and is valid until the thread's next call. */
const char *winnow_string_utf8(struct ThreadLocalData *thread, JAVA_OBJECT string);

WINNOW_THROWS void winnow_throw_fault(int fault, JAVA_OBJECT subject, JAVA_OBJECT other, JAVA_INT number);
WINNOW_THROWS void winnow_throw_out_of_memory(void);

/* From here on the object is finalized when it dies, if its class has a finalizer. */
void wn_java_lang_Vm_constructed___java_lang_Object(struct ThreadLocalData *thread, JAVA_OBJECT object);

/* The class of arrays of a type, made now if the program has none. */
struct clazz *winnow_array_class(struct clazz *component);

/* The methods of java.lang.Vm. */
JAVA_OBJECT winnow_java_onFault(struct ThreadLocalData *, JAVA_INT fault, JAVA_OBJECT subject, JAVA_OBJECT other,
                                JAVA_INT number);
JAVA_INT winnow_java_onMain(struct ThreadLocalData *, JAVA_OBJECT arguments);
void winnow_java_onThreadStart(struct ThreadLocalData *, JAVA_OBJECT thread);
void winnow_java_onCleared(struct ThreadLocalData *, JAVA_OBJECT reference);
void winnow_java_onUncaught(struct ThreadLocalData *, JAVA_OBJECT exception);
JAVA_OBJECT winnow_java_onDecode(struct ThreadLocalData *, JAVA_OBJECT bytes);
JAVA_OBJECT winnow_java_onEncode(struct ThreadLocalData *, JAVA_OBJECT string);

#endif
