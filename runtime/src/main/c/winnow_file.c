/* The native methods of jdk.internal.misc.FileCalls. Each is one system call. */
#include "winnow_calls.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define NATIVE(result, name, ...) result wn_jdk_internal_misc_FileCalls_##name(struct ThreadLocalData *thread, __VA_ARGS__)
#define CALL(call) ((JAVA_INT)WINNOW_CALL(thread, call))

#ifdef __APPLE__
#define ACCESSED st_atimespec
#define MODIFIED st_mtimespec
#define CHANGED st_ctimespec
#define CREATED st_birthtimespec
#else
#define ACCESSED st_atim
#define MODIFIED st_mtim
#define CHANGED st_ctim
#define CREATED st_mtim
#endif

_Static_assert(S_IFMT == 0170000 && S_IFREG == 0100000 && S_IFDIR == 040000 && S_IFLNK == 0120000, "as in FileStatus");
_Static_assert(R_OK == 4 && W_OK == 2 && X_OK == 1, "as FileCalls has them");

/* A path with a NUL names no file, rather than the one that it starts with. */
static JAVA_INT copy_path(char *copy, JAVA_OBJECT bytes) {
    size_t length = (size_t)WINNOW_LENGTH(bytes);
    if (length >= PATH_MAX) {
        return -ENAMETOOLONG;
    }
    memcpy(copy, WINNOW_ELEMENTS(char, bytes), length);
    copy[length] = 0;
    return strlen(copy) == length ? 0 : -ENOENT;
}

/* Declares a C string for an array of bytes, or returns the failure. */
#define PATH(name, bytes)                                                                                              \
    char name[PATH_MAX];                                                                                               \
    for (JAVA_INT failure = copy_path(name, bytes); failure;)                                                          \
    return failure

static int following(JAVA_BOOLEAN follows) {
    return follows ? 0 : AT_SYMLINK_NOFOLLOW;
}

/* ---- By name ---- */

NATIVE(JAVA_INT, openOnce___byte_1ARRAY_int_int_R_int, JAVA_OBJECT bytes, JAVA_INT options, JAVA_INT permissions) {
    /* In the order of FileCalls' bits. */
    static const int access[] = {O_RDONLY, O_RDONLY, O_WRONLY, O_RDWR};
    static const int others[] = {O_APPEND, O_TRUNC, O_CREAT, O_EXCL, O_SYNC, O_DSYNC, O_NOFOLLOW};
    PATH(path, bytes);
    int flags = access[options & 3] | O_CLOEXEC;
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        flags |= options & 4 << i ? others[i] : 0;
    }
    return CALL(open(path, flags, permissions));
}

static JAVA_INT report(JAVA_INT outcome, const struct stat *status, JAVA_OBJECT into) {
    if (outcome == 0) {
        /* In the order of FileStatus's constants. */
        JAVA_LONG facts[] = {status->st_mode,           status->st_size,          (JAVA_LONG)status->st_dev,
                             (JAVA_LONG)status->st_ino, (JAVA_LONG)status->st_nlink, status->st_uid,
                             status->st_gid,            (JAVA_LONG)status->st_rdev, status->ACCESSED.tv_sec,
                             status->ACCESSED.tv_nsec,  status->MODIFIED.tv_sec,  status->MODIFIED.tv_nsec,
                             status->CHANGED.tv_sec,    status->CHANGED.tv_nsec,  status->CREATED.tv_sec,
                             status->CREATED.tv_nsec};
        memcpy(WINNOW_ELEMENTS(JAVA_LONG, into), facts, sizeof facts);
    }
    return outcome;
}

NATIVE(JAVA_INT, status___byte_1ARRAY_boolean_long_1ARRAY_R_int, JAVA_OBJECT bytes, JAVA_BOOLEAN follows,
       JAVA_OBJECT into) {
    PATH(path, bytes);
    struct stat status;
    return report(CALL(follows ? stat(path, &status) : lstat(path, &status)), &status, into);
}

NATIVE(JAVA_INT, volume___byte_1ARRAY_long_1ARRAY_R_int, JAVA_OBJECT bytes, JAVA_OBJECT into) {
    PATH(path, bytes);
    struct statvfs volume;
    JAVA_INT outcome = CALL(statvfs(path, &volume));
    if (outcome == 0) {
        /* In the order of FileCalls' constants. */
        JAVA_LONG block = (JAVA_LONG)volume.f_frsize;
        JAVA_LONG facts[] = {block * (JAVA_LONG)volume.f_blocks, block * (JAVA_LONG)volume.f_bfree,
                             block * (JAVA_LONG)volume.f_bavail, block, (volume.f_flag & ST_RDONLY) != 0};
        memcpy(WINNOW_ELEMENTS(JAVA_LONG, into), facts, sizeof facts);
    }
    return outcome;
}

NATIVE(JAVA_INT, longestName___byte_1ARRAY_R_int, JAVA_OBJECT bytes) {
    PATH(path, bytes);
    return (JAVA_INT)pathconf(path, _PC_NAME_MAX);
}

NATIVE(JAVA_INT, access___byte_1ARRAY_int_R_int, JAVA_OBJECT bytes, JAVA_INT wanted) {
    PATH(path, bytes);
    return CALL(access(path, wanted));
}

NATIVE(JAVA_INT, setPermissions___byte_1ARRAY_int_R_int, JAVA_OBJECT bytes, JAVA_INT permissions) {
    PATH(path, bytes);
    return CALL(chmod(path, (mode_t)permissions));
}

NATIVE(JAVA_INT, setOwners___byte_1ARRAY_boolean_int_int_R_int, JAVA_OBJECT bytes, JAVA_BOOLEAN follows, JAVA_INT user,
       JAVA_INT group) {
    PATH(path, bytes);
    return CALL(fchownat(AT_FDCWD, path, (uid_t)user, (gid_t)group, following(follows)));
}

NATIVE(JAVA_INT, setTimes___byte_1ARRAY_boolean_long_int_long_int_R_int, JAVA_OBJECT bytes, JAVA_BOOLEAN follows,
       JAVA_LONG accessed, JAVA_INT accessedNanos, JAVA_LONG modified, JAVA_INT modifiedNanos) {
    PATH(path, bytes);
    struct timespec times[] = {{accessed, accessedNanos < 0 ? UTIME_OMIT : accessedNanos},
                               {modified, modifiedNanos < 0 ? UTIME_OMIT : modifiedNanos}};
    return CALL(utimensat(AT_FDCWD, path, times, following(follows)));
}

NATIVE(JAVA_INT, makeFolder___byte_1ARRAY_int_R_int, JAVA_OBJECT bytes, JAVA_INT permissions) {
    PATH(path, bytes);
    return CALL(mkdir(path, (mode_t)permissions));
}

NATIVE(JAVA_INT, makeSpecial___byte_1ARRAY_int_long_R_int, JAVA_OBJECT bytes, JAVA_INT mode, JAVA_LONG device) {
    PATH(path, bytes);
    return CALL(S_ISFIFO(mode) ? mkfifo(path, mode & 07777) : mknod(path, (mode_t)mode, (dev_t)device));
}

NATIVE(JAVA_INT, remove___byte_1ARRAY_R_int, JAVA_OBJECT bytes) {
    PATH(path, bytes);
    return CALL(remove(path));
}

NATIVE(JAVA_INT, rename___byte_1ARRAY_byte_1ARRAY_R_int, JAVA_OBJECT sourceBytes, JAVA_OBJECT targetBytes) {
    PATH(source, sourceBytes);
    PATH(target, targetBytes);
    return CALL(rename(source, target));
}

NATIVE(JAVA_INT, link___byte_1ARRAY_byte_1ARRAY_boolean_R_int, JAVA_OBJECT linkBytes, JAVA_OBJECT targetBytes,
       JAVA_BOOLEAN isSymbolic) {
    PATH(path, linkBytes);
    PATH(target, targetBytes);
    return CALL(isSymbolic ? symlink(target, path) : link(target, path));
}

static JAVA_INT give_name(JAVA_INT length, const char *name, JAVA_OBJECT into) {
    if (length > WINNOW_LENGTH(into)) {
        return -ENAMETOOLONG;
    }
    memcpy(WINNOW_ELEMENTS(char, into), name, length > 0 ? (size_t)length : 0);
    return length;
}

NATIVE(JAVA_INT, readLink___byte_1ARRAY_byte_1ARRAY_R_int, JAVA_OBJECT bytes, JAVA_OBJECT into) {
    PATH(path, bytes);
    char target[PATH_MAX];
    return give_name(CALL(readlink(path, target, sizeof target)), target, into);
}

NATIVE(JAVA_INT, realPath___byte_1ARRAY_byte_1ARRAY_R_int, JAVA_OBJECT bytes, JAVA_OBJECT into) {
    PATH(path, bytes);
    char real[PATH_MAX];
    return give_name(CALL(realpath(path, real) ? (int)strlen(real) : -1), real, into);
}

/* ---- Folders ---- */

NATIVE(JAVA_LONG, openFolderOnce___byte_1ARRAY_R_long, JAVA_OBJECT bytes) {
    PATH(path, bytes);
    return WINNOW_CALL(thread, (intptr_t)opendir(path) ?: -1);
}

static int next_entry(DIR *folder, const char **name) {
    errno = 0;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            *name = entry->d_name;
            return (int)strlen(*name);
        }
    }
    return errno ? -1 : 0;
}

NATIVE(JAVA_INT, nextEntry___long_byte_1ARRAY_R_int, JAVA_LONG folder, JAVA_OBJECT into) {
    const char *name = "";
    JAVA_INT length = CALL(next_entry(winnow_place(NULL, folder), &name));
    return give_name(length, name, into);
}

NATIVE(void, closeFolder___long, JAVA_LONG folder) {
    closedir(winnow_place(NULL, folder));
}

/* ---- Open files ---- */

NATIVE(JAVA_INT, status___int_long_1ARRAY_R_int, JAVA_INT descriptor, JAVA_OBJECT into) {
    struct stat status;
    return report(CALL(fstat(descriptor, &status)), &status, into);
}

NATIVE(JAVA_INT, setPermissions___int_int_R_int, JAVA_INT descriptor, JAVA_INT permissions) {
    return CALL(fchmod(descriptor, (mode_t)permissions));
}

NATIVE(JAVA_INT, setSize___int_long_R_int, JAVA_INT descriptor, JAVA_LONG size) {
    return CALL(ftruncate(descriptor, size));
}

NATIVE(JAVA_INT, sync___int_R_int, JAVA_INT descriptor) {
    return CALL(fsync(descriptor));
}

NATIVE(JAVA_INT, force___int_boolean_R_int, JAVA_INT descriptor, JAVA_BOOLEAN withMetadata) {
#ifdef __APPLE__
    /* Apple's fsync leaves the data in the drive's cache. Some file systems have nothing better. */
    JAVA_INT outcome = CALL(fcntl(descriptor, F_FULLFSYNC));
    return outcome == -ENOTSUP || outcome == -ENOTTY ? CALL(fsync(descriptor)) : outcome;
#else
    return CALL(withMetadata ? fsync(descriptor) : fdatasync(descriptor));
#endif
}

NATIVE(JAVA_INT, lock___int_int_long_long_R_int, JAVA_INT descriptor, JAVA_INT access, JAVA_LONG start, JAVA_LONG size) {
    short type = access == 0 ? F_UNLCK : access & 2 ? F_WRLCK : F_RDLCK;
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = size == INT64_MAX ? 0 : size};
    JAVA_INT outcome = CALL(fcntl(descriptor, F_SETLK, &range));
    return outcome == -EAGAIN ? -EACCES : outcome;
}

/* ---- Mapped files. A range may start anywhere in a page. ---- */

static JAVA_LONG into_page(JAVA_LONG offset) {
    return offset & (sysconf(_SC_PAGESIZE) - 1);
}

#define PAGES(address, size) winnow_place(NULL, (address) - into_page(address)), (size_t)((size) + into_page(address))

NATIVE(JAVA_LONG, mapOnce___int_long_long_boolean_boolean_R_long, JAVA_INT descriptor, JAVA_LONG start, JAVA_LONG size,
       JAVA_BOOLEAN isWritable, JAVA_BOOLEAN isShared) {
    JAVA_LONG lead = into_page(start);
    int protection = PROT_READ | (isWritable ? PROT_WRITE : 0), sharing = isShared ? MAP_SHARED : MAP_PRIVATE;
    JAVA_LONG address =
        WINNOW_CALL(thread, (intptr_t)mmap(NULL, (size_t)(size + lead), protection, sharing, descriptor, start - lead));
    return address < 0 ? address : address + lead;
}

NATIVE(void, unmap___long_long, JAVA_LONG address, JAVA_LONG size) {
    munmap(PAGES(address, size));
}

NATIVE(JAVA_INT, forceMapped___long_long_R_int, JAVA_LONG address, JAVA_LONG size) {
    return CALL(msync(PAGES(address, size), MS_SYNC));
}

NATIVE(void, loadMapped___long_long, JAVA_LONG address, JAVA_LONG size) {
    madvise(PAGES(address, size), MADV_WILLNEED);
    for (JAVA_LONG at = address; at < address + size; at += sysconf(_SC_PAGESIZE) - into_page(at)) {
        (void)*(volatile char *)winnow_place(NULL, at);
    }
}

NATIVE(JAVA_BOOLEAN, isLoaded___long_long_R_boolean, JAVA_LONG address, JAVA_LONG size) {
    for (JAVA_LONG at = address; at < address + size; at += sysconf(_SC_PAGESIZE) - into_page(at)) {
        char state;
        if (mincore(PAGES(at, 1), (void *)&state) != 0 || !(state & 1)) {
            return false;
        }
    }
    return true;
}
