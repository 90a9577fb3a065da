/*
 * Stack traces. Capturing one only copies words into a long[]; names are looked up when somebody asks.
 *
 * An optimized build follows frame pointers and keeps the return addresses that lie in Java code, as negative numbers.
 * A debug build follows the frames that it records, and keeps three words of each: class, method name and line.
 */
#include "winnow_thread.h"

#include "winnow_natives.h"

#define MAX_FRAMES 256
#define WORDS_PER_RECORDED_FRAME 3

#ifdef __APPLE__
extern const char winnow_code_start[] __asm__("section$start$__TEXT$__winnow_java");
extern const char winnow_code_end[] __asm__("section$end$__TEXT$__winnow_java");
#else
extern const char winnow_code_start[] __asm__("__start_winnow_java");
extern const char winnow_code_end[] __asm__("__stop_winnow_java");
#endif

struct location {
    uintptr_t address;
    struct clazz *type;
    const char *method;
    int line;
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
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0), highest = (uintptr_t)thread->stack.high - 16;
    for (uintptr_t lowest = (uintptr_t)thread->stack.low;
         count < MAX_FRAMES && frame >= lowest && frame <= highest && frame % 8 == 0;) {
        /* A call that never returns may be its function's last instruction. */
        uintptr_t call = unsigned_address(((uintptr_t *)frame)[1]) - 1;
        if (call - start < size) {
            words[count++] = -(JAVA_LONG)call;
        }
        lowest = frame + 16;
        frame = ((uintptr_t *)frame)[0];
    }
    return count;
}

static JAVA_OBJECT copy_recorded_frames(struct ThreadLocalData *thread) {
    int count = 0;
    for (struct winnow_frame *frame = thread->frame; frame && count < MAX_FRAMES; frame = frame->previous) {
        count++;
    }
    JAVA_OBJECT trace = winnow_new_array(thread, &class_array1__JAVA_LONG, count * WORDS_PER_RECORDED_FRAME);
    JAVA_LONG *word = WINNOW_ELEMENTS(JAVA_LONG, trace);
    for (struct winnow_frame *frame = thread->frame; count-- > 0; frame = frame->previous) {
        *word++ = (JAVA_LONG)(uintptr_t)frame->type;
        *word++ = (JAVA_LONG)(uintptr_t)frame->method;
        *word++ = frame->line;
    }
    return trace;
}

JAVA_OBJECT wn_java_lang_StackTrace_capture___R_long_1ARRAY(struct ThreadLocalData *thread) {
    if (thread->frame) {
        return copy_recorded_frames(thread);
    }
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
    for (struct clazz *const *type = winnow_program.classes; *type; type++) {
        const char *name = (*type)->functionNames;
        for (const winnow_function *function = (*type)->functions; function && *function; function++) {
            functions[functionCount++] = (struct location){unsigned_address((uintptr_t)*function), *type, name, -1};
            name += strlen(name) + 1;
        }
    }
    qsort(functions, functionCount, sizeof *functions, compare_addresses);
}

static bool is_recorded(JAVA_OBJECT trace) {
    return WINNOW_LENGTH(trace) > 0 && WINNOW_ELEMENTS(JAVA_LONG, trace)[0] > 0;
}

static struct location locate(JAVA_OBJECT trace, JAVA_INT index) {
    const JAVA_LONG *words = WINNOW_ELEMENTS(JAVA_LONG, trace);
    if (is_recorded(trace)) {
        words += index * WORDS_PER_RECORDED_FRAME;
        return (struct location){0, (struct clazz *)(uintptr_t)words[0], (const char *)(uintptr_t)words[1],
                                 words[2] > 0 ? (int)words[2] : -1};
    }
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_functions);
    size_t low = 0;
    for (size_t high = functionCount; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (functions[middle].address <= (uintptr_t)-words[index]) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return functions[low];
}

JAVA_INT wn_java_lang_StackTrace_depth___long_1ARRAY_R_int(struct ThreadLocalData *thread, JAVA_OBJECT trace) {
    return WINNOW_LENGTH(trace) / (is_recorded(trace) ? WORDS_PER_RECORDED_FRAME : 1);
}

JAVA_OBJECT wn_java_lang_StackTrace_classAt___long_1ARRAY_int_R_java_lang_Class(struct ThreadLocalData *thread,
                                                                                JAVA_OBJECT trace, JAVA_INT index) {
    return (JAVA_OBJECT)locate(trace, index).type;
}

JAVA_OBJECT wn_java_lang_StackTrace_methodAt___long_1ARRAY_int_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                  JAVA_OBJECT trace, JAVA_INT index) {
    return winnow_new_string(thread, locate(trace, index).method);
}

JAVA_OBJECT wn_java_lang_StackTrace_fileAt___long_1ARRAY_int_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                JAVA_OBJECT trace, JAVA_INT index) {
    return winnow_new_string(thread, locate(trace, index).type->sourceFile);
}

JAVA_INT wn_java_lang_StackTrace_lineAt___long_1ARRAY_int_R_int(struct ThreadLocalData *thread, JAVA_OBJECT trace,
                                                                JAVA_INT index) {
    return locate(trace, index).line;
}
