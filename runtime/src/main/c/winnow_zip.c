/* The native methods of java.util.zip.Zlib. A program that has this file is linked with the system's zlib. */
#include "winnow_calls.h"

#include <zlib.h>

#define NATIVE(result, name, ...) result wn_java_util_zip_Zlib_##name(struct ThreadLocalData *thread, __VA_ARGS__)
#define STREAM ((z_stream *)winnow_place(NULL, stream))

NATIVE(JAVA_LONG, open___boolean_boolean_int_int_R_long, JAVA_BOOLEAN deflates, JAVA_BOOLEAN isRaw, JAVA_INT level,
       JAVA_INT strategy) {
    z_stream *stream = calloc(1, sizeof *stream);
    int window = isRaw ? -MAX_WBITS : MAX_WBITS, usualMemory = 8;
    int result = !stream    ? Z_MEM_ERROR
                 : deflates ? deflateInit2(stream, level, Z_DEFLATED, window, usualMemory, strategy)
                            : inflateInit2(stream, window);
    if (result != Z_OK) {
        free(stream);
        return result;
    }
    return (intptr_t)stream;
}

NATIVE(void, close___long_boolean, JAVA_LONG stream, JAVA_BOOLEAN deflates) {
    (deflates ? deflateEnd : inflateEnd)(STREAM);
    free(STREAM);
}

NATIVE(void, reset___long_boolean, JAVA_LONG stream, JAVA_BOOLEAN deflates) {
    (deflates ? deflateReset : inflateReset)(STREAM);
}

NATIVE(JAVA_INT, useDictionary___long_boolean_java_lang_Object_long_int_R_int, JAVA_LONG stream, JAVA_BOOLEAN deflates,
       JAVA_OBJECT base, JAVA_LONG at, JAVA_INT count) {
    return (deflates ? deflateSetDictionary : inflateSetDictionary)(STREAM, winnow_place(base, at), (uInt)count);
}

NATIVE(JAVA_INT, checksumOf___long_R_int, JAVA_LONG stream) {
    return (JAVA_INT)STREAM->adler;
}

NATIVE(JAVA_OBJECT, messageOf___long_R_java_lang_String, JAVA_LONG stream) {
    return winnow_new_string(thread, STREAM->msg);
}

NATIVE(JAVA_LONG, consumed___long_int_int_R_long, JAVA_LONG stream, JAVA_INT inputSize, JAVA_INT outputSize) {
    return (JAVA_LONG)((uInt)inputSize - STREAM->avail_in) | (JAVA_LONG)((uInt)outputSize - STREAM->avail_out) << 31;
}

NATIVE(JAVA_INT, run___long_int_int_int_java_lang_Object_long_int_java_lang_Object_long_int_R_int, JAVA_LONG stream,
       JAVA_INT job, JAVA_INT first, JAVA_INT second, JAVA_OBJECT input, JAVA_LONG inputAt, JAVA_INT inputSize,
       JAVA_OBJECT output, JAVA_LONG outputAt, JAVA_INT outputSize) {
    /* In the order of Zlib's constants. */
    enum { INFLATE, DEFLATE, RETUNE };
    STREAM->next_in = winnow_place(input, inputAt);
    STREAM->avail_in = (uInt)inputSize;
    STREAM->next_out = winnow_place(output, outputAt);
    STREAM->avail_out = (uInt)outputSize;
    int result = job == INFLATE   ? inflate(STREAM, Z_SYNC_FLUSH)
                 : job == DEFLATE ? deflate(STREAM, first)
                                  : deflateParams(STREAM, first, second);
    /* The collector does not see the pointers in the stream. */
    __asm__ volatile("" : : "r"(input), "r"(output));
    return result;
}

NATIVE(JAVA_INT, addToChecksum___boolean_int_java_lang_Object_long_int_R_int, JAVA_BOOLEAN isCrc, JAVA_INT sum,
       JAVA_OBJECT base, JAVA_LONG at, JAVA_INT count) {
    /* Given no bytes at a null address, zlib would start again. */
    return count == 0 ? sum : (JAVA_INT)(isCrc ? crc32 : adler32)((uInt)sum, winnow_place(base, at), (uInt)count);
}
