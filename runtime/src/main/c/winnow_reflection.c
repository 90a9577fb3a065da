/* The native methods of Object, Class, Enum and reflect.Array. They read class data; the logic is in Java. */
#include "winnow_collector.h"

#include "winnow_natives.h"

static struct clazz *as_class(JAVA_OBJECT object) {
    return (struct clazz *)object;
}

JAVA_OBJECT wn_java_lang_Object_getClassImpl___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    return (JAVA_OBJECT)WINNOW_CLASS_OF(object);
}

/* Objects do not move, so the address serves. It is mixed, since tables index by the low bits, and positive. */
JAVA_INT wn_java_lang_System_identityHashCode___java_lang_Object_R_int(struct ThreadLocalData *thread,
                                                                       JAVA_OBJECT object) {
    return (JAVA_INT)((uint64_t)(uintptr_t)object * 0x9e3779b97f4a7c15u >> 33);
}

JAVA_OBJECT wn_java_lang_Class_getName___R_java_lang_String(struct ThreadLocalData *thread, JAVA_OBJECT object) {
    struct clazz *type = as_class(object);
    JAVA_OBJECT name = __atomic_load_n(&type->nameString, __ATOMIC_ACQUIRE);
    if (!name) {
        name = winnow_new_string(thread, type->name);
        if (type->isArray) {
            /* The class may be on the malloc heap, which is no root. */
            winnow_pin(name);
        }
        __atomic_store_n(&type->nameString, name, __ATOMIC_RELEASE);
    }
    return name;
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

JAVA_OBJECT wn_java_lang_Class_arrayClass___R_java_lang_Class(struct ThreadLocalData *thread, JAVA_OBJECT type) {
    bool possible = as_class(type) != &winnow_class_void && as_class(type)->isArray < 255;
    return possible ? (JAVA_OBJECT)winnow_array_class(as_class(type)) : NULL;
}

JAVA_BOOLEAN wn_java_lang_Class_isSubtypeOf___java_lang_Class_R_boolean(struct ThreadLocalData *thread,
                                                                        JAVA_OBJECT type, JAVA_OBJECT target) {
    return winnow_is_subtype(as_class(type), as_class(target));
}

void wn_java_lang_Class_initialize__(struct ThreadLocalData *thread, JAVA_OBJECT type) {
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

JAVA_OBJECT wn_java_lang_Class_find___java_lang_String_R_java_lang_Class(struct ThreadLocalData *thread,
                                                                         JAVA_OBJECT name) {
    const char *wanted = winnow_string_utf8(thread, name);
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

JAVA_INT wn_java_lang_StockNames_nextNamed___int_R_int(struct ThreadLocalData *thread, JAVA_INT index) {
    for (; winnow_program.classes[index]; index++) {
        if (__atomic_load_n(&winnow_program.classes[index]->nameString, __ATOMIC_ACQUIRE)) {
            return index;
        }
    }
    return -1;
}

JAVA_OBJECT wn_java_lang_StockNames_nameAt___int_R_java_lang_String(struct ThreadLocalData *thread, JAVA_INT index) {
    return __atomic_load_n(&winnow_program.classes[index]->nameString, __ATOMIC_ACQUIRE);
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

JAVA_OBJECT wn_java_lang_Enum_constantsOf___java_lang_Class_R_java_lang_Object_1ARRAY(struct ThreadLocalData *thread,
                                                                                      JAVA_OBJECT object) {
    struct clazz *type = as_class(object);
    if (!type->enumValues) {
        winnow_throw_linkage(WINNOW_REMOVED_CODE, type->name);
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

JAVA_OBJECT wn_java_lang_Void_primitiveClass___R_java_lang_Class(struct ThreadLocalData *thread) {
    return (JAVA_OBJECT)&winnow_class_void;
}
