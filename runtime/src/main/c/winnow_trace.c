/*
 * Stack traces. Taking one follows the frame pointers, and copies the return addresses that lie in Java code. When
 * somebody asks, each gives its function, and the number of its site in that; java.lang.Sites reads the rest.
 */
#include "winnow_thread.h"

#include "winnow_natives.h"

/* HotSpot shows 1,024. Some more are hidden, or make the exception. */
#define MAX_FRAMES 1100
/* How far after a call its site's instruction may be. */
#define MAX_SITE_DISTANCE 256
/* A failed check names its own site, which is kept above the address. */
#define SITE_SHIFT 48

#ifdef __APPLE__
extern const char winnow_code_start[] __asm__("section$start$__TEXT$__winnow_java");
extern const char winnow_code_end[] __asm__("section$end$__TEXT$__winnow_java");
#else
extern const char winnow_code_start[] __asm__("__start_winnow_java");
extern const char winnow_code_end[] __asm__("__stop_winnow_java");
#endif

struct location {
    uintptr_t address;
    const char *sitesOfClass;
    int indexInClass;
};

/* Every function's start, by address. Built on first use. */
static struct location *functions;
static size_t functionCount;

/* With pointer authentication, the high bits of a return address or a function pointer hold a signature. */
WINNOW_INLINE uintptr_t unsigned_address(uintptr_t address) {
#ifdef __aarch64__
    /* xpaclri, which older processors take for a no-op. */
    __asm__("mov x30, %0\n\thint #7\n\tmov %0, x30" : "+r"(address) : : "x30");
#endif
    return address;
}

/* Native code may keep no frame pointers, so each link is checked to lead up this thread's stack. */
WINNOW_INLINE int collect_return_addresses(const struct winnow_thread *thread, JAVA_LONG *words) {
    int count = 0;
    uintptr_t start = (uintptr_t)winnow_code_start, size = (uintptr_t)winnow_code_end - start;
    uintptr_t fault = unsigned_address(thread->faultReturn) - 1;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0), highest = (uintptr_t)thread->stack.high - 16;
    for (uintptr_t lowest = (uintptr_t)thread->stack.low;
         count < MAX_FRAMES && frame >= lowest && frame <= highest && frame % 8 == 0;) {
        /* A call that never returns may be its function's last instruction. */
        uintptr_t call = unsigned_address(((uintptr_t *)frame)[1]) - 1;
        if (call - start < size) {
            words[count++] = (JAVA_LONG)(call == fault ? call | (uintptr_t)thread->faultSite << SITE_SHIFT : call);
        }
        lowest = frame + 16;
        frame = ((uintptr_t *)frame)[0];
    }
    return count;
}

JAVA_OBJECT wn_java_lang_StackTrace_capture___R_long_1ARRAY(struct ThreadLocalData *thread) {
    JAVA_LONG words[MAX_FRAMES];
    int count = collect_return_addresses(winnow_thread_of(thread), words);
    JAVA_OBJECT trace = winnow_new_array(thread, &class_array1__JAVA_LONG, count);
    memcpy(WINNOW_ELEMENTS(JAVA_LONG, trace), words, (size_t)count * sizeof *words);
    return trace;
}

static int compare_addresses(const void *left, const void *right) {
    uintptr_t a = ((const struct location *)left)->address, b = ((const struct location *)right)->address;
    return (a > b) - (a < b);
}

static void index_functions(void) {
    size_t capacity = 1;
    for (struct clazz *const *type = winnow_program.classes; *type; type++) {
        for (const winnow_function *function = (*type)->functions; function && *function; function++) {
            capacity++;
        }
    }
    functions = winnow_map(capacity * sizeof *functions);
    for (const struct winnow_sites *const *table = winnow_program.sites; *table; table++) {
        for (int i = 0; (*table)->classes[i]; i++) {
            const winnow_function *listed = (*table)->classes[i]->functions;
            for (int index = 0; listed[index]; index++) {
                functions[functionCount++] = (struct location){unsigned_address((uintptr_t)listed[index]),
                                                               (*table)->bytes + (*table)->starts[i], index};
            }
        }
    }
    qsort(functions, functionCount, sizeof *functions, compare_addresses);
    functions[functionCount].address = (uintptr_t)winnow_code_end;
}

static const struct location *locate(JAVA_LONG call) {
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_functions);
    size_t low = 0;
    for (size_t high = functionCount; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (functions[middle].address <= ((uintptr_t)call & (((uintptr_t)1 << SITE_SHIFT) - 1))) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &functions[low];
}

JAVA_LONG wn_java_lang_Sites_classAt___long_R_long(struct ThreadLocalData *thread, JAVA_LONG call) {
    return (JAVA_LONG)(uintptr_t)locate(call)->sitesOfClass;
}

JAVA_INT wn_java_lang_Sites_functionAt___long_R_int(struct ThreadLocalData *thread, JAVA_LONG call) {
    return locate(call)->indexInClass;
}

JAVA_INT wn_java_lang_Sites_byteAt___long_R_int(struct ThreadLocalData *thread, JAVA_LONG address) {
    return *(const unsigned char *)(uintptr_t)address;
}

#ifdef __aarch64__

/* movz wzr, #number */
static int site_at(const unsigned char **code) {
    uint32_t instruction;
    memcpy(&instruction, *code, sizeof instruction);
    bool jumps = instruction >> 26 == 5;
    *code += jumps ? (int32_t)(instruction << 6) >> 4 : 4;
    return (instruction & 0xffe0001f) == 0x5280001f ? (int)(instruction >> 5 & 0xffff) : 0;
}

#else

/* nopl number(%rax), with one byte for the number or four. The compiler's own padding has 0 there. */
static int site_at(const unsigned char **code) {
    const unsigned char *bytes = (*code)++;
    if (bytes[0] != 0x0f || bytes[1] != 0x1f) {
        return 0;
    }
    return bytes[2] == 0x40 ? bytes[3] : bytes[2] == 0x80 ? bytes[3] | bytes[4] << 8 : 0;
}

#endif

/* 0 if none follows, as in a function that only calls native code. */
JAVA_INT wn_java_lang_Sites_siteAt___long_R_int(struct ThreadLocalData *thread, JAVA_LONG call) {
    const unsigned char *code = (const unsigned char *)(uintptr_t)call + 1;
    const struct location *function = locate(call);
    int site = (int)((uintptr_t)call >> SITE_SHIFT);
    for (int i = 0; !site && i < MAX_SITE_DISTANCE && (uintptr_t)code + 4 <= function[1].address; i++) {
        site = site_at(&code);
    }
    return site;
}
