/* Between Java strings and C strings. The coding itself is the class library's. */
#include "winnow_thread.h"

#include "winnow_natives.h"

JAVA_OBJECT winnow_new_string_utf8(struct ThreadLocalData *thread, const char *bytes, size_t length) {
    if (length > INT32_MAX) {
        winnow_throw_out_of_memory();
    }
    JAVA_OBJECT array = winnow_new_array(thread, &class_array1__JAVA_BYTE, (JAVA_INT)length);
    memcpy(WINNOW_ELEMENTS(char, array), bytes, length);
    return winnow_java_onDecode(thread, array);
}

JAVA_OBJECT winnow_new_string(struct ThreadLocalData *thread, const char *text) {
    return text ? winnow_new_string_utf8(thread, text, strlen(text)) : NULL;
}

const char *winnow_string_utf8(struct ThreadLocalData *shared, JAVA_OBJECT string) {
    struct winnow_thread *thread = winnow_thread_of(shared);
    JAVA_OBJECT bytes = winnow_java_onEncode(shared, string);
    size_t length = (size_t)WINNOW_LENGTH(bytes);
    if (length >= thread->textCapacity) {
        /* Generous, so that code which wrongly keeps the last result seldom reads freed memory. */
        size_t capacity = length + length / 2 + 1024;
        char *text = realloc(thread->text, capacity);
        if (!text) {
            winnow_throw_out_of_memory();
        }
        thread->text = text;
        thread->textCapacity = capacity;
    }
    memcpy(thread->text, WINNOW_ELEMENTS(char, bytes), length);
    thread->text[length] = 0;
    return thread->text;
}
