/* Subtyping, class initialization, and the array and proxy classes that only reflection asks for. */
#include "winnow_thread.h"

#include "winnow_collector.h"
#include "winnow_natives.h"

#define PRIMITIVE_CLASS(type)                                                                                          \
    struct clazz winnow_class_##type = {&class__java_lang_Class, .classId = -1, .name = #type,                         \
                                        .flags = WINNOW_PRIMITIVE | WINNOW_PUBLIC | WINNOW_FINAL | WINNOW_ABSTRACT |   \
                                                 WINNOW_OF_LIBRARY}

PRIMITIVE_CLASS(boolean);
PRIMITIVE_CLASS(byte);
PRIMITIVE_CLASS(char);
PRIMITIVE_CLASS(short);
PRIMITIVE_CLASS(int);
PRIMITIVE_CLASS(long);
PRIMITIVE_CLASS(float);
PRIMITIVE_CLASS(double);
PRIMITIVE_CLASS(void);

int winnow_is_subtype(const struct clazz *type, const struct clazz *target) {
    while (type->isArray && target->isArray) {
        type = type->component;
        target = target->component;
    }
    if (type == target) {
        return true;
    }
    if (target->isArray || target->flags & WINNOW_PROXY || (type->flags | target->flags) & WINNOW_PRIMITIVE) {
        return false;
    }
    if (target->flags & WINNOW_INTERFACE) {
        return winnow_implements(type, target);
    }
    return target == &class__java_lang_Object || winnow_extends(type, target);
}

void winnow_check_store_slowly(JAVA_OBJECT array, JAVA_OBJECT value) {
    if (!winnow_is_subtype(WINNOW_CLASS_OF(value), WINNOW_CLASS_OF(array)->component)) {
        winnow_throw_fault(WINNOW_ARRAY_STORE, value, NULL, 0);
    }
}

/* ---- Initialization, as in section 5.5 of the JVM specification ---- */

static pthread_mutex_t initializationLock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t initializationEnded = PTHREAD_COND_INITIALIZER;

/* Waits for any other thread that is initializing the class. An uninitialized class becomes this thread's to run. */
static int claim(struct winnow_thread *thread, struct clazz *type) {
    winnow_yield(thread);
    pthread_mutex_lock(&initializationLock);
    while (type->state == WINNOW_INITIALIZING && type->initializingThread != (int)thread->lockedOnce) {
        pthread_cond_wait(&initializationEnded, &initializationLock);
    }
    int found = type->state;
    if (found == WINNOW_UNINITIALIZED) {
        __atomic_store_n(&type->initializingThread, (int)thread->lockedOnce, __ATOMIC_RELAXED);
        __atomic_store_n(&type->state, WINNOW_INITIALIZING, __ATOMIC_RELAXED);
    }
    pthread_mutex_unlock(&initializationLock);
    winnow_resume(thread);
    return found;
}

static void finish(struct clazz *type, unsigned char state) {
    pthread_mutex_lock(&initializationLock);
    __atomic_store_n(&type->initializingThread, 0, __ATOMIC_RELAXED);
    __atomic_store_n(&type->state, state, __ATOMIC_RELEASE);
    pthread_mutex_unlock(&initializationLock);
    pthread_cond_broadcast(&initializationEnded);
}

static bool run_initializers(struct ThreadLocalData *thread, struct clazz *type) {
    WINNOW_HANDLER(thread, handler);
    if (WINNOW_CAUGHT(handler)) {
        return false;
    }
    WINNOW_CHECK_STACK(thread);
    if (type->superclass) {
        winnow_initialize(type->superclass);
    }
    if (type->initializer) {
        type->initializer(thread);
    }
    return true;
}

void winnow_run_initializer(struct clazz *type) {
    struct winnow_thread *thread = winnow_current_thread();
    /* Code that an initializer runs comes here at every use of that class. */
    if (__atomic_load_n(&type->initializingThread, __ATOMIC_RELAXED) == (int)thread->lockedOnce) {
        return;
    }
    int found = claim(thread, type);
    if (found == WINNOW_INITIALIZATION_FAILED) {
        winnow_throw_fault(WINNOW_INITIALIZER_FAILED_BEFORE, (JAVA_OBJECT)type, NULL, 0);
    }
    if (found == WINNOW_UNINITIALIZED) {
        struct clazz *caller = thread->shared.caller;
        bool succeeded = run_initializers(&thread->shared, type);
        thread->shared.caller = caller;
        finish(type, succeeded ? WINNOW_INITIALIZED : WINNOW_INITIALIZATION_FAILED);
        if (!succeeded) {
            winnow_throw_fault(WINNOW_INITIALIZER_THREW, thread->shared.exception, NULL, 0);
        }
    }
}

/* ---- Classes that are made as the program runs ---- */

static struct clazz *madeClasses;

void winnow_mark_classes(void) {
    for (struct clazz *const *type = winnow_program.classes; *type; type++) {
        winnow_mark_conservatively((*type)->javaFields, sizeof(*type)->javaFields);
    }
    for (struct clazz *type = __atomic_load_n(&madeClasses, __ATOMIC_ACQUIRE); type; type = type->nextMade) {
        winnow_mark_conservatively(type->javaFields, sizeof type->javaFields);
    }
}

static struct clazz *publish(struct clazz *type) {
    while (!__atomic_compare_exchange_n(&madeClasses, &type->nextMade, type, true, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {
    }
    return type;
}

/* Of references: the primitive arrays are always generated. One allocation holds the class, its vtable and its name. */
static struct clazz *make_array_class(struct clazz *component) {
    size_t vtableSize = (size_t)winnow_program.objectVtableLength * sizeof(winnow_function);
    struct clazz *type = calloc(1, sizeof *type + vtableSize + strlen(component->name) + sizeof "[L;");
    if (!type) {
        winnow_throw_out_of_memory();
    }
    const struct clazz *model = &class_array1__JAVA_INT;
    bool ofPrimitives = component->isArray && component->classId <= cn1_array_start_offset + 100;
    WINNOW_CLASS_OF(type) = &class__java_lang_Class;
    type->classId = cn1_array_start_offset + (ofPrimitives ? 100 : 101);
    type->interfaces = model->interfaces;
    type->component = component;
    type->size = sizeof(JAVA_OBJECT);
    type->flags = (component->flags & WINNOW_OF_ELEMENTS) | WINNOW_FINAL | WINNOW_ABSTRACT;
    type->isArray = component->isArray + 1;
    type->superclass = &class__java_lang_Object;
    memcpy(type->vtable, model->vtable, vtableSize);
    char *name = (char *)type->vtable + vtableSize;
    name[0] = '[';
    if (component->isArray) {
        strcat(name, component->name);
    } else {
        strcat(strcat(strcat(name, "L"), component->name), ";");
    }
    type->name = name;
    return publish(type);
}

struct clazz *winnow_array_class(struct clazz *component) {
    struct clazz *known = __atomic_load_n(&component->arrayClass, __ATOMIC_ACQUIRE);
    if (known) {
        return known;
    }
    struct clazz *const *generated = winnow_program.classes;
    while (*generated && (*generated)->component != component) {
        generated++;
    }
    struct clazz *type = *generated ? *generated : make_array_class(component);
    bool first =
        __atomic_compare_exchange_n(&component->arrayClass, &known, type, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
    return first ? type : known;
}

JAVA_OBJECT wn_java_lang_reflect_ProxyClass_model___R_java_lang_Class(struct ThreadLocalData *thread) {
    return (JAVA_OBJECT)winnow_program.proxyModel;
}

/* The copy has the model's id and methods. One allocation holds the class, its vtable, its interfaces and its name. */
JAVA_OBJECT wn_java_lang_reflect_ProxyClass_copyModel___java_lang_String_java_lang_Class_1ARRAY_R_java_lang_Class(
    struct ThreadLocalData *thread, JAVA_OBJECT name, JAVA_OBJECT interfaces) {
    const struct clazz *model = winnow_program.proxyModel;
    const char *text = winnow_string_utf8(thread, name);
    size_t vtableSize = (size_t)winnow_program.proxyVtableLength * sizeof(winnow_function);
    struct clazz *type = calloc(1, sizeof *type + vtableSize + (size_t)winnow_program.interfaceBytes + strlen(text) + 1);
    if (!type) {
        winnow_throw_out_of_memory();
    }
    type->superclass = model->superclass;
    unsigned char *row = (unsigned char *)type->vtable + vtableSize;
    for (int i = -1; i < WINNOW_LENGTH(interfaces); i++) {
        const struct clazz *supertype = i < 0 ? type->superclass : WINNOW_ELEMENTS(struct clazz *, interfaces)[i];
        for (int at = 0; at < winnow_program.interfaceBytes; at++) {
            row[at] |= supertype->interfaces[at];
        }
    }
    WINNOW_CLASS_OF(type) = &class__java_lang_Class;
    type->classId = model->classId;
    type->interfaces = row;
    type->references = model->references;
    type->size = model->size;
    type->flags = WINNOW_PUBLIC | WINNOW_FINAL | WINNOW_PROXY;
    type->name = strcpy((char *)row + winnow_program.interfaceBytes, text);
    type->simpleNameDollars = 1;
    type->description = model->description;
    memcpy(type->vtable, model->vtable, vtableSize);
    return (JAVA_OBJECT)publish(type);
}
