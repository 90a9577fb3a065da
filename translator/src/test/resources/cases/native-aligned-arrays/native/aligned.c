#include "app_Main.h"
#include "java_lang_String.h"

JAVA_OBJECT app_Main_bytes___int_int_R_byte_1ARRAY(CODENAME_ONE_THREAD_STATE, JAVA_INT length, JAVA_INT alignment) {
    return allocArrayAligned(threadStateData, length, &class_array1__JAVA_BYTE, sizeof(JAVA_ARRAY_BYTE), 1, alignment);
}

JAVA_OBJECT app_Main_strings___int_int_R_java_lang_String_1ARRAY(CODENAME_ONE_THREAD_STATE, JAVA_INT length,
                                                                 JAVA_INT alignment) {
    return allocArrayAligned(threadStateData, length, &class_array1__java_lang_String, sizeof(JAVA_OBJECT), 1,
                             alignment);
}

JAVA_BOOLEAN app_Main_isAligned___java_lang_Object_int_R_boolean(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT array,
                                                                 JAVA_INT alignment) {
    return (uintptr_t)CN1_ARRAY_DATA(array) % (uintptr_t)alignment == 0;
}
