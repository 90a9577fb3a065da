/* The native methods that read class data; the logic is in Java. */
#include "winnow_collector.h"

#include "winnow_natives.h"

static struct clazz *as_class(JAVA_OBJECT object) {
    return (struct clazz *)object;
}

JAVA_OBJECT wn_java_lang_Object_getClass___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    return (JAVA_OBJECT)WINNOW_CLASS_OF(object);
}

/* Objects do not move, so the address serves. It is mixed, since tables index by the low bits, and positive. */
JAVA_INT wn_java_lang_System_identityHashCode___java_lang_Object_R_int(struct ThreadLocalData *thread,
                                                                       JAVA_OBJECT object) {
    return (JAVA_INT)((uint64_t)(uintptr_t)object * 0x9e3779b97f4a7c15u >> 33);
}

JAVA_OBJECT wn_java_lang_Class_readName___R_java_lang_String(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return winnow_new_string(thread, as_class(type)->name);
}

JAVA_INT wn_java_lang_Class_flags___R_int(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return as_class(type)->flags;
}

JAVA_INT wn_java_lang_Class_simpleNameDollars___R_int(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return as_class(type)->simpleNameDollars;
}

JAVA_OBJECT wn_java_lang_Class_getComponentType___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return (JAVA_OBJECT)as_class(type)->component;
}

JAVA_OBJECT wn_java_lang_Class_superclass___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return (JAVA_OBJECT)as_class(type)->superclass;
}

JAVA_OBJECT wn_java_lang_Vm_arrayClass___java_lang_Class_R_java_lang_Class(struct ThreadLocalData *thread,
                                                                           JAVA_OBJECT type) {
    bool possible = as_class(type) != &winnow_class_void && as_class(type)->isArray < 255;
    return possible ? (JAVA_OBJECT)winnow_array_class(as_class(type)) : NULL;
}

JAVA_BOOLEAN wn_java_lang_Class_isSubtypeOf___java_lang_Class_R_boolean(struct ThreadLocalData *thread,
                                                                        JAVA_OBJECT type, JAVA_OBJECT target) {
    return winnow_is_subtype(as_class(type), as_class(target));
}

void wn_java_lang_Vm_initialize___java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    winnow_initialize(as_class(type));
}

/* ParparVM spells a class's name with a dot for each '$' and '_', and installed apps have stored such names. */
static bool is_spelt_as(const char *name, const char *wanted) {
    for (; *name; name++, wanted++) {
        if (*name != *wanted && !(*wanted == '.' && (*name == '$' || *name == '_'))) {
            return false;
        }
    }
    return !*wanted;
}

static int compare_name(const void *name, const void *type) {
    return strcmp(name, (*(struct clazz *const *)type)->name);
}

JAVA_OBJECT wn_java_lang_Class_find___java_lang_String_R_java_lang_Class(struct ThreadLocalData *thread,
                                                                         JAVA_OBJECT name) {
    const char *wanted = winnow_string_utf8(thread, name);
    struct clazz *const *found =
        bsearch(wanted, winnow_program.classes, (size_t)*winnow_program.classCount, sizeof *found, compare_name);
    if (found) {
        return (JAVA_OBJECT)*found;
    }
    /* Java's order of names differs from C's beyond U+FFFF. */
    struct clazz *respelt = NULL;
    for (struct clazz *const *type = winnow_program.classes; *type; type++) {
        if (is_spelt_as((*type)->name, wanted)) {
            if (strcmp((*type)->name, wanted) == 0) {
                return (JAVA_OBJECT)*type;
            }
            respelt = respelt ? respelt : *type;
        }
    }
    return (JAVA_OBJECT)respelt;
}

JAVA_OBJECT wn_java_lang_StockNames_classAt___int_R_java_lang_Class(struct ThreadLocalData *thread, JAVA_INT index) {
    return (JAVA_OBJECT)winnow_program.classes[index];
}

JAVA_OBJECT wn_java_lang_Vm_allocate___java_lang_Class_R_java_lang_Object(struct ThreadLocalData *thread,
                                                                          JAVA_OBJECT object) {
    struct clazz *type = as_class(object);
    if (!type->size || type->flags & (WINNOW_ABSTRACT | WINNOW_INTERFACE) || type == &class__java_lang_Class) {
        return NULL;
    }
    winnow_initialize(type);
    return winnow_new_object(thread, type);
}

JAVA_OBJECT wn_java_lang_Class_newInstanceImpl___R_java_lang_Object(struct ThreadLocalData *thread,
                                                                    JAVA_OBJECT object) {
    struct clazz *type = as_class(object);
    if (!type->constructor || type->flags & (WINNOW_ABSTRACT | WINNOW_INTERFACE)) {
        return NULL;
    }
    winnow_initialize(type);
    JAVA_OBJECT instance = winnow_new_object(thread, type);
    type->constructor(thread, instance);
    return instance;
}

JAVA_OBJECT wn_java_lang_Class_constantsOf___java_lang_Class_R_java_lang_Object_1ARRAY(struct ThreadLocalData *thread,
                                                                                       JAVA_OBJECT object) {
    struct clazz *type = as_class(object);
    if (!type->enumValues) {
        return NULL;
    }
    winnow_initialize(type);
    return type->enumValues(thread);
}

JAVA_OBJECT wn_java_lang_Vm_newArray___java_lang_Class_int_R_java_lang_Object(struct ThreadLocalData *thread,
                                                                              JAVA_OBJECT arrayType, JAVA_INT length) {
    return winnow_new_array(thread, as_class(arrayType), length);
}

JAVA_INT wn_java_lang_Vm_lengthOf___java_lang_Object_R_int(struct ThreadLocalData *thread, JAVA_OBJECT array) {
    return WINNOW_LENGTH(array);
}

JAVA_OBJECT wn_java_lang_Class_getPrimitiveClass___java_lang_String_R_java_lang_Class(struct ThreadLocalData *thread,
                                                                                      JAVA_OBJECT name) {
    static struct clazz *const primitives[] = {&winnow_class_boolean, &winnow_class_byte,   &winnow_class_char,
                                               &winnow_class_short,   &winnow_class_int,    &winnow_class_long,
                                               &winnow_class_float,   &winnow_class_double, &winnow_class_void};
    const char *wanted = winnow_string_utf8(thread, name);
    for (size_t i = 0; i < sizeof primitives / sizeof *primitives; i++) {
        if (strcmp(primitives[i]->name, wanted) == 0) {
            return (JAVA_OBJECT)primitives[i];
        }
    }
    return NULL;
}

JAVA_LONG wn_java_lang_Vm_placeOf___java_lang_Class_java_lang_String_java_lang_Class_boolean_R_long(
    struct ThreadLocalData *thread, JAVA_OBJECT owner, JAVA_OBJECT name, JAVA_OBJECT type, JAVA_BOOLEAN isStatic) {
    const char *wanted = winnow_string_utf8(thread, name);
    for (const struct winnow_field *field = as_class(owner)->fields; field && field->name; field++) {
        if (strcmp(field->name, wanted) == 0 && (!type || field->type == as_class(type))) {
            return isStatic ? (JAVA_LONG)(winnow_word)field->address : field->offset;
        }
    }
    return 0;
}

JAVA_OBJECT wn_java_lang_Class_getNestHost0___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    return as_class(type)->nestHost ? (JAVA_OBJECT)as_class(type)->nestHost : type;
}

JAVA_OBJECT wn_java_lang_reflect_Description_bytesOf___java_lang_Class_R_byte_1ARRAY(struct ThreadLocalData *thread,
                                                                                     JAVA_OBJECT type) {
    const struct winnow_description *description = as_class(type)->description;
    if (!description) {
        return NULL;
    }
    JAVA_OBJECT bytes = winnow_new_array(thread, &class_array1__JAVA_BYTE, description->length);
    memcpy(((JAVA_ARRAY)bytes)->data, description->bytes, (size_t)description->length);
    return bytes;
}

JAVA_LONG wn_java_lang_reflect_Invoker_entryOf___java_lang_Class_int_R_long(struct ThreadLocalData *thread,
                                                                            JAVA_OBJECT owner, JAVA_INT index) {
    const struct winnow_description *description = as_class(owner)->description;
    for (int i = 0; i < description->methodCount; i++) {
        if (description->methods[i].index == index) {
            return (JAVA_LONG)(winnow_word)&description->methods[i];
        }
    }
    return 0;
}

JAVA_LONG wn_java_lang_reflect_Invoker_callForBits___long_boolean_java_lang_Object_1ARRAY_long_1ARRAY_R_long(
    struct ThreadLocalData *thread, JAVA_LONG entry, JAVA_BOOLEAN dispatches, JAVA_OBJECT references, JAVA_OBJECT bits) {
    const struct winnow_method *method = (const struct winnow_method *)(winnow_word)entry;
    JAVA_OBJECT *objects = ((JAVA_ARRAY)references)->data;
    winnow_function function =
        dispatches && method->slot ? WINNOW_CLASS_OF(objects[0])->vtable[*method->slot] : method->function;
    return method->invoker(thread, function, objects, ((JAVA_ARRAY)bits)->data);
}

JAVA_OBJECT
wn_java_lang_reflect_Invoker_callForObject___long_boolean_java_lang_Object_1ARRAY_long_1ARRAY_R_java_lang_Object(
    struct ThreadLocalData *thread, JAVA_LONG entry, JAVA_BOOLEAN dispatches, JAVA_OBJECT references, JAVA_OBJECT bits) {
    return (JAVA_OBJECT)(winnow_word)
        wn_java_lang_reflect_Invoker_callForBits___long_boolean_java_lang_Object_1ARRAY_long_1ARRAY_R_long(
            thread, entry, dispatches, references, bits);
}
