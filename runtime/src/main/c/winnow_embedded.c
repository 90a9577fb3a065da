/* The files that java.lang.Embedded reads. */
#include "winnow_natives.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

JAVA_INT wn_java_lang_Embedded_count___R_int(struct ThreadLocalData *thread) {
    return winnow_program.embeddedCount;
}

JAVA_OBJECT wn_java_lang_Embedded_nameAt___int_R_java_lang_String(struct ThreadLocalData *thread, JAVA_INT index) {
    return index < winnow_program.embeddedCount ? winnow_program.embedded[index].name : NULL;
}

/* A phone's app has its resources beside the executable, and a Mac's in a folder of their own. */
static bool find_bundled(const char *name, char *path, uint32_t capacity, struct stat *status) {
#ifdef __APPLE__
    bool isKnown = _NSGetExecutablePath(path, &capacity) == 0;
#else
    bool isKnown = readlink("/proc/self/exe", memset(path, 0, capacity), capacity - 1) > 0;
#endif
    char *end = isKnown ? strrchr(path, '/') : NULL;
    for (int i = 0; end && i < 2; i++) {
        snprintf(end, capacity - (size_t)(end - path), "%s/%s", i ? "/../Resources" : "", name);
        if (stat(path, status) == 0) {
            return true;
        }
    }
    return false;
}

static JAVA_OBJECT read_bundled(struct ThreadLocalData *thread, const char *name) {
    char path[PATH_MAX];
    struct stat status;
    if (!find_bundled(name, path, sizeof path, &status) || status.st_size > INT_MAX) {
        return NULL;
    }
    JAVA_OBJECT bytes = winnow_new_array(thread, &class_array1__JAVA_BYTE, (JAVA_INT)status.st_size);
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    size_t count = fread(((JAVA_ARRAY)bytes)->data, 1, (size_t)status.st_size, file);
    fclose(file);
    return count == (size_t)status.st_size ? bytes : NULL;
}

JAVA_OBJECT wn_java_lang_Embedded_bytesAt___int_R_byte_1ARRAY(struct ThreadLocalData *thread, JAVA_INT index) {
    const struct winnow_embedded *file = &winnow_program.embedded[index];
    if (!file->bytes) {
        return read_bundled(thread, file->bundledAs);
    }
    JAVA_OBJECT bytes = winnow_new_array(thread, &class_array1__JAVA_BYTE, file->length);
    memcpy(((JAVA_ARRAY)bytes)->data, file->bytes, (size_t)file->length);
    return bytes;
}
