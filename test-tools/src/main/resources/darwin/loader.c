/* Runs an arm64 Mach-O executable on Linux. It is mapped at the address that it was linked for, so nothing is rebased. */
#include "stand_in.h"

#include <dlfcn.h>
#include <fcntl.h>

#define MAIN_STACK_ON_IOS (1 << 20)
#define HEADER_SIZE 32

enum { SEGMENT = 0x19, DYLD_INFO = 0x80000022u, MAIN = 0x80000028u };
enum { EXECUTABLE = 4, INITIALIZER_POINTERS = 9 };
enum { SET_ORDINAL = 2, SET_SYMBOL = 4, SET_ADDEND = 6, SET_PLACE, ADVANCE, BIND, BIND_SKIP, BIND_SKIP_WORDS, BIND_MANY };

struct command {
    uint32_t kind, size;
};

struct section {
    char name[16], segmentName[16];
    uint64_t address, size;
    uint32_t offset, alignment, relocations, relocationCount, flags, reserved[3];
};

struct segment {
    struct command command;
    char name[16];
    uint64_t address, size, fileOffset, fileSize;
    uint32_t maximumProtection, protection, sectionCount, flags;
    struct section sections[];
};

struct dyld_info {
    struct command command;
    struct {
        uint32_t offset, size;
    } rebases, binds, weakBinds, lazyBinds, exports;
};

struct entry_point {
    struct command command;
    uint64_t offset;
};

static const uint8_t *file;
static const struct segment *segments[16];
static int segmentCount;
static const struct section *initializers;
static int (*entry)(int, char **);
static int argumentCount;

static char unknownImports[4096];

static void call_unknown_import(void) {
    refuse("one of these was called, and has no stand-in", unknownImports);
}

static char *resolve(const char *symbol) {
    char name[512];
    snprintf(name, sizeof name, "darwin%s", symbol);
    void *standIn = dlsym(RTLD_DEFAULT, name);
    void *found = standIn ? standIn : dlsym(RTLD_DEFAULT, symbol + 1);
    if (found) {
        return found;
    }
    size_t length = strlen(unknownImports);
    snprintf(unknownImports + length, sizeof unknownImports - length, "%s ", symbol);
    return (char *)call_unknown_import;
}

static uint64_t read_number(const uint8_t **next) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*next)++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static void bind_imports(const uint8_t *next, size_t size) {
    const char *symbol = "";
    uint64_t place = 0;
    for (const uint8_t *end = next + size; next < end;) {
        int operation = *next >> 4, operand = *next & 15;
        uint64_t count = operation >= BIND, skipped = 0;
        next++;
        switch (operation) {
        case SET_ORDINAL:
            read_number(&next);
            break;
        case SET_SYMBOL:
            symbol = (const char *)next;
            next += strlen(symbol) + 1;
            break;
        case SET_ADDEND:
            refuse("an import has an addend", symbol);
        case SET_PLACE:
            place = segments[operand]->address + read_number(&next);
            break;
        case ADVANCE:
            place += read_number(&next);
            break;
        case BIND_SKIP:
            skipped = read_number(&next);
            break;
        case BIND_SKIP_WORDS:
            skipped = 8 * operand;
            break;
        case BIND_MANY:
            count = read_number(&next);
            skipped = read_number(&next);
            break;
        }
        for (; count > 0; count--, place += 8 + skipped) {
            *(char **)place = resolve(symbol);
        }
    }
}

static void map_segment(const struct segment *segment) {
    segments[segmentCount++] = segment;
    void *start = (void *)segment->address;
    if (!start) {
        return;
    }
    int flags = MAP_PRIVATE | MAP_ANON | MAP_FIXED_NOREPLACE;
    if (mmap(start, segment->size, PROT_READ | PROT_WRITE, flags, -1, 0) != start) {
        refuse("cannot map", segment->name);
    }
    memcpy(start, file + segment->fileOffset, segment->fileSize);
    if (segment->protection & EXECUTABLE) {
        mprotect(start, segment->size, PROT_READ | PROT_EXEC);
    }
    for (uint32_t i = 0; i < segment->sectionCount; i++) {
        if ((segment->sections[i].flags & 0xff) == INITIALIZER_POINTERS) {
            initializers = &segment->sections[i];
        }
    }
}

static void load(const char *path) {
    int descriptor = open(path, O_RDONLY);
    file = mmap(NULL, lseek(descriptor, 0, SEEK_END), PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (file == MAP_FAILED) {
        refuse("cannot read", path);
    }
    const uint8_t *next = file + HEADER_SIZE;
    for (uint32_t left = ((const uint32_t *)file)[4]; left > 0; left--) {
        const struct command *command = (const struct command *)next;
        if (command->kind == SEGMENT) {
            map_segment((const struct segment *)command);
        } else if (command->kind == DYLD_INFO) {
            const struct dyld_info *info = (const struct dyld_info *)command;
            bind_imports(file + info->binds.offset, info->binds.size);
            bind_imports(file + info->lazyBinds.offset, info->lazyBinds.size);
        } else if (command->kind == MAIN) {
            entry = (void *)(segments[1]->address + ((const struct entry_point *)command)->offset);
        }
        next += command->size;
    }
}

static void *run_main(void *arguments) {
    for (size_t i = 0; initializers && i < initializers->size / 8; i++) {
        ((void (**)(void))initializers->address)[i]();
    }
    exit(entry(argumentCount, arguments));
}

int main(int count, char **arguments) {
    load(arguments[1]);
    start_mach();
    argumentCount = count - 1;
    return pthread_join(start_thread(MAIN_STACK_ON_IOS, run_main, arguments + 1), NULL);
}
