/* The data that generated code, the runtime and native code share. Valid as C99, C++ and Objective-C. */
#ifndef WINNOW_TYPES_H
#define WINNOW_TYPES_H

#include "winnow_contract.h"

/* Parameters and results. ParparVM passes every small integer as an int. */
typedef void JAVA_VOID;
typedef int JAVA_BOOLEAN, JAVA_BYTE, JAVA_CHAR, JAVA_SHORT, JAVA_INT;
typedef long long JAVA_LONG;
typedef float JAVA_FLOAT;
typedef double JAVA_DOUBLE;
typedef struct JavaObjectPrototype *JAVA_OBJECT;
typedef struct JavaArrayPrototype *JAVA_ARRAY;
typedef struct clazz *JAVA_CLASS;

typedef __UINTPTR_TYPE__ winnow_word;
typedef void (*winnow_function)(void);

/* The header is the class alone. Marks and locks are in side tables, and the identity hash comes from the address. */
struct JavaObjectPrototype {
    struct clazz *__codenameOneParentClsReference;
};

/* The elements follow at once. Only native code reads data, primitiveSize and dimensions. */
struct JavaArrayPrototype {
    struct clazz *__codenameOneParentClsReference;
    void *data;
    int length;
    unsigned char primitiveSize;
    unsigned char dimensions;
};

/* The layout of java.lang.String, which the runtime and the literals depend on. */
struct winnow_string {
    struct clazz *__codenameOneParentClsReference;
    JAVA_OBJECT value;
    JAVA_LONG nsString;
    JAVA_INT offset;
    JAVA_INT count;
    JAVA_INT hashCode;
};

/* One run of free, zeroed cells of one size. Only its own thread changes it. */
struct winnow_run {
    char *next;
    char *end;
};

#define WINNOW_SIZE_CLASSES 43

/* The part of a thread's state that generated and native code see. */
struct ThreadLocalData {
    winnow_word stackLimit;
    struct winnow_handler *handler;
    struct winnow_hold *holds;
    struct clazz *caller;  /* of the last method that was marked @CallerSensitive */
    JAVA_OBJECT exception; /* what the handler that was just entered has caught */
    struct winnow_run runs[WINNOW_SIZE_CLASSES];
    JAVA_LONG threadId;
    JAVA_BOOLEAN nativeAllocationMode; /* native code writes it; nothing depends on it */
};

enum { WINNOW_INITIALIZED, WINNOW_UNINITIALIZED, WINNOW_INITIALIZING, WINNOW_INITIALIZATION_FAILED };

/* Array ids lie above this; those of reference arrays more than 100 above it. Native code compares them. */
#define cn1_array_start_offset WINNOW_ARRAY_IDS

/* A field that reflection can reach. A static one has an address, and any other an offset. */
struct winnow_field {
    const char *name;
    struct clazz *type;
    void *address;
    unsigned offset;
};

/* A method or constructor that reflection can call. */
struct winnow_method {
    int index; /* among the methods of the description */
    /* Calls a function of its signature. Each argument is in one of the arrays; an object comes back as its address. */
    JAVA_LONG (*invoker)(struct ThreadLocalData *, winnow_function, JAVA_OBJECT *references, JAVA_LONG *bits);
    winnow_function function;
    const long *slot; /* where some receiver overrides it */
};

/* What java.lang.reflect.Description reads. */
struct winnow_description {
    const char *bytes;
    int length;
    int methodCount;
    const struct winnow_method *methods;
};

/* A class, and its java.lang.Class object. Members that do not apply are zero. */
struct clazz {
    struct clazz *__codenameOneParentClsReference; /* &class__java_lang_Class */
    JAVA_OBJECT javaFields[WINNOW_CLASS_FIELD_WORDS];
    /* Classes are numbered in preorder, so that the subclasses of one have the next subclassCount ids. */
    int classId;
    int subclassCount;
    const unsigned char *interfaces;  /* a bit for each interface, set for all that it is a subtype of */
    const unsigned short *references; /* offsets of the reference fields, inherited ones too, then 0 */
    struct clazz *component;
    unsigned size; /* of an instance; for an array class, of an element */
    unsigned flags;
    unsigned short interfaceByte; /* with interfaceMask, an interface's own bit */
    unsigned char interfaceMask;
    unsigned char state;
    unsigned char isArray; /* the number of dimensions */
    unsigned char isOpen;  /* native code names one of its reference fields as a struct member */
    unsigned short simpleNameDollars;
    const char *name;      /* as Class.getName gives it, in modified UTF-8 */
    struct clazz *superclass;
    /* Initializes the superinterfaces that have default methods, then runs <clinit>. */
    void (*initializer)(struct ThreadLocalData *);
    void (*constructor)(struct ThreadLocalData *, JAVA_OBJECT); /* the one without arguments */
    void (*finalizer)(struct ThreadLocalData *, JAVA_OBJECT);
    JAVA_OBJECT (*enumValues)(struct ThreadLocalData *);
    const struct winnow_field *fields; /* ends in one without a name */
    const struct winnow_description *description;
    struct clazz *nestHost;
    const winnow_function *functions; /* for stack traces; ends in 0 */

    /* The runtime's own; they start as zero. */
    struct clazz *arrayClass;
    struct clazz *nextMade; /* among the classes that the runtime has made */
    unsigned lock;
    int initializingThread;
    int ignored; /* where writes to __codenameOneReferenceCount go */

    winnow_function vtable[];
};

#endif
