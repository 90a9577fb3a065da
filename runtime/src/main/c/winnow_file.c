/* The native methods of java.io.File, which take the path as an argument, and of Descriptor. Names are UTF-8. */
#include "winnow_natives.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define FILE_METHOD(type, name, result)                                                                                \
    type wn_java_io_File_##name##Impl___java_lang_String_R_##result(struct ThreadLocalData *thread, JAVA_OBJECT file,  \
                                                                    JAVA_OBJECT path)
#define PERMISSION_METHOD(name, bit)                                                                                   \
    JAVA_BOOLEAN wn_java_io_File_##name##Impl___java_lang_String_boolean_R_boolean(                                    \
        struct ThreadLocalData *thread, JAVA_OBJECT file, JAVA_OBJECT path, JAVA_BOOLEAN enable) {                     \
        return change_mode(thread, path, enable ? (bit) : 0, (bit));                                                   \
    }

/* Valid until the thread's next conversion. A path with a NUL names no file, rather than the one that it starts with. */
static const char *c_path(struct ThreadLocalData *thread, JAVA_OBJECT path) {
    const struct winnow_string *string = (const struct winnow_string *)path;
    for (JAVA_INT i = 0; i < string->count; i++) {
        if (WINNOW_ELEMENTS(unsigned short, string->value)[string->offset + i] == 0) {
            return "";
        }
    }
    return winnow_string_utf8(thread, path);
}

/* All zero for a file that does not exist. */
static struct stat status_of(struct ThreadLocalData *thread, JAVA_OBJECT path) {
    struct stat status;
    if (stat(c_path(thread, path), &status) != 0) {
        memset(&status, 0, sizeof status);
    }
    return status;
}

static struct statvfs volume_of(struct ThreadLocalData *thread, JAVA_OBJECT path) {
    struct statvfs volume;
    if (statvfs(c_path(thread, path), &volume) != 0) {
        memset(&volume, 0, sizeof volume);
    }
    return volume;
}

static JAVA_BOOLEAN change_mode(struct ThreadLocalData *thread, JAVA_OBJECT path, mode_t set, mode_t affected) {
    mode_t mode = status_of(thread, path).st_mode & 07777;
    return chmod(c_path(thread, path), (mode & ~affected) | set) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, exists, boolean) {
    return status_of(thread, path).st_mode != 0;
}

FILE_METHOD(JAVA_BOOLEAN, isDirectory, boolean) {
    return S_ISDIR(status_of(thread, path).st_mode);
}

FILE_METHOD(JAVA_BOOLEAN, isFile, boolean) {
    return S_ISREG(status_of(thread, path).st_mode);
}

FILE_METHOD(JAVA_BOOLEAN, isHidden, boolean) {
    const char *text = c_path(thread, path);
    const char *slash = strrchr(text, '/');
    return (slash ? slash[1] : text[0]) == '.';
}

FILE_METHOD(JAVA_BOOLEAN, canRead, boolean) {
    return access(c_path(thread, path), R_OK) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, canWrite, boolean) {
    return access(c_path(thread, path), W_OK) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, canExecute, boolean) {
    return access(c_path(thread, path), X_OK) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, delete, boolean) {
    return remove(c_path(thread, path)) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, mkdir, boolean) {
    return mkdir(c_path(thread, path), 0777) == 0;
}

FILE_METHOD(JAVA_BOOLEAN, setReadOnly, boolean) {
    return change_mode(thread, path, 0, S_IWUSR | S_IWGRP | S_IWOTH);
}

PERMISSION_METHOD(setReadable, S_IRUSR)
PERMISSION_METHOD(setWritable, S_IWUSR)
PERMISSION_METHOD(setExecutable, S_IXUSR)

FILE_METHOD(JAVA_LONG, lastModified, long) {
#ifdef __APPLE__
    struct timespec modified = status_of(thread, path).st_mtimespec;
#else
    struct timespec modified = status_of(thread, path).st_mtim;
#endif
    return modified.tv_sec * 1000LL + modified.tv_nsec / 1000000;
}

FILE_METHOD(JAVA_LONG, length, long) {
    return status_of(thread, path).st_size;
}

FILE_METHOD(JAVA_LONG, getTotalSpace, long) {
    struct statvfs volume = volume_of(thread, path);
    return (JAVA_LONG)volume.f_blocks * (JAVA_LONG)volume.f_frsize;
}

FILE_METHOD(JAVA_LONG, getFreeSpace, long) {
    struct statvfs volume = volume_of(thread, path);
    return (JAVA_LONG)volume.f_bfree * (JAVA_LONG)volume.f_frsize;
}

FILE_METHOD(JAVA_LONG, getUsableSpace, long) {
    struct statvfs volume = volume_of(thread, path);
    return (JAVA_LONG)volume.f_bavail * (JAVA_LONG)volume.f_frsize;
}

JAVA_BOOLEAN wn_java_io_File_renameToImpl___java_lang_String_java_lang_String_R_boolean(struct ThreadLocalData *thread,
                                                                                        JAVA_OBJECT file,
                                                                                        JAVA_OBJECT path,
                                                                                        JAVA_OBJECT target) {
    char source[PATH_MAX];
    return snprintf(source, sizeof source, "%s", c_path(thread, path)) < PATH_MAX &&
           rename(source, c_path(thread, target)) == 0;
}

/* Appends a name to a path in a buffer of PATH_MAX bytes. Says whether it fits. */
static int append_name(char *path, const char *name, size_t length) {
    size_t end = strlen(path);
    if (end + length + 2 > PATH_MAX) {
        return 0;
    }
    if (length > 0 && (end == 0 || path[end - 1] != '/')) {
        path[end++] = '/';
    }
    memcpy(path + end, name, length);
    path[end + length] = 0;
    return 1;
}

FILE_METHOD(JAVA_OBJECT, getAbsolutePath, java_lang_String) {
    const char *text = c_path(thread, path);
    char absolute[PATH_MAX];
    int resolved = text[0] != '/' && getcwd(absolute, sizeof absolute) && append_name(absolute, text, strlen(text));
    return resolved ? winnow_new_string(thread, absolute) : path;
}

/* Resolves name by name, because the end of the path need not exist. */
FILE_METHOD(JAVA_OBJECT, getCanonicalPath, java_lang_String) {
    const char *rest = c_path(thread, path);
    char canonical[PATH_MAX] = "/";
    char real[PATH_MAX];
    if (rest[0] != '/' && !getcwd(canonical, sizeof canonical)) {
        return path;
    }
    for (size_t length; *rest; rest += length + (rest[length] == '/')) {
        length = strcspn(rest, "/");
        if (length == 2 && rest[0] == '.' && rest[1] == '.') {
            char *slash = strrchr(canonical, '/');
            slash[slash == canonical] = 0;
        } else if (length != 1 || rest[0] != '.') {
            if (!append_name(canonical, rest, length)) {
                return path;
            }
            if (realpath(canonical, real)) {
                strcpy(canonical, real);
            }
        }
    }
    return winnow_new_string(thread, canonical);
}

JAVA_OBJECT wn_java_io_File_joinedNames___java_lang_String_R_java_lang_String(struct ThreadLocalData *thread,
                                                                              JAVA_OBJECT path) {
    DIR *folder = opendir(c_path(thread, path));
    if (!folder) {
        return 0;
    }
    char *names = 0;
    size_t length = 0;
    FILE *joined = open_memstream(&names, &length);
    for (struct dirent *entry; joined && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            fprintf(joined, "%s/", entry->d_name);
        }
    }
    closedir(folder);
    if (!joined || fclose(joined) != 0) {
        free(names);
        winnow_throw_out_of_memory();
    }
    JAVA_OBJECT result = winnow_new_string_utf8(thread, names, length);
    free(names);
    return result;
}

/* ---- java.io.Descriptor. A failure is a negative error number. ---- */

#define UNINTERRUPTED(call)                                                                                            \
    ({                                                                                                                 \
        ssize_t outcome;                                                                                               \
        while ((outcome = (call)) < 0 && errno == EINTR) {                                                             \
        }                                                                                                              \
        (JAVA_INT)(outcome < 0 ? -errno : outcome);                                                                    \
    })

JAVA_INT wn_java_io_Descriptor_open___java_lang_String_int_R_int(struct ThreadLocalData *thread, JAVA_OBJECT path,
                                                                 JAVA_INT mode) {
    /* In the order of Descriptor's constants. */
    static const int flags[] = {O_RDONLY, O_WRONLY | O_CREAT | O_TRUNC, O_WRONLY | O_CREAT | O_APPEND,
                                O_WRONLY | O_CREAT | O_EXCL};
    if (flags[mode] == O_RDONLY && S_ISDIR(status_of(thread, path).st_mode)) {
        return -EISDIR;
    }
    return UNINTERRUPTED(open(c_path(thread, path), flags[mode] | O_CLOEXEC, 0666));
}

JAVA_INT wn_java_io_Descriptor_read___int_byte_1ARRAY_int_int_R_int(struct ThreadLocalData *thread, JAVA_INT descriptor,
                                                                    JAVA_OBJECT bytes, JAVA_INT offset,
                                                                    JAVA_INT length) {
    return UNINTERRUPTED(read(descriptor, WINNOW_ELEMENTS(char, bytes) + offset, (size_t)length));
}

JAVA_INT wn_java_io_Descriptor_write___int_byte_1ARRAY_int_int_R_int(struct ThreadLocalData *thread,
                                                                     JAVA_INT descriptor, JAVA_OBJECT bytes,
                                                                     JAVA_INT offset, JAVA_INT length) {
    return UNINTERRUPTED(write(descriptor, WINNOW_ELEMENTS(char, bytes) + offset, (size_t)length));
}

JAVA_INT wn_java_io_Descriptor_available___int_R_int(struct ThreadLocalData *thread, JAVA_INT descriptor) {
    int count;
    return ioctl(descriptor, FIONREAD, &count) != 0 ? 0 : count < 0 ? INT_MAX : count;
}

JAVA_INT wn_java_io_Descriptor_close___int_R_int(struct ThreadLocalData *thread, JAVA_INT descriptor) {
    return close(descriptor) == 0 || errno == EINTR ? 0 : -errno;
}

JAVA_BOOLEAN wn_java_io_Descriptor_saysItExists___int_R_boolean(struct ThreadLocalData *thread, JAVA_INT failure) {
    return failure == -EEXIST;
}

JAVA_OBJECT wn_java_io_Descriptor_describe___int_R_java_lang_String(struct ThreadLocalData *thread, JAVA_INT failure) {
    return winnow_new_string(thread, strerror(-failure));
}
