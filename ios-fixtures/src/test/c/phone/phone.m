/*
 * Stands in for the Objective-C half of the iOS port: a phone whose user taps "Search", and whose network answers.
 * The test generates the other natives, which do nothing. The current folder holds the app's resources.
 */
#include "xmlvm.h"
#include "com_codename1_impl_ios_IOSImplementation.h"
#include "java_lang_String.h"

#include <string.h>
#include <unistd.h>

#define NATIVE(name, ...) com_codename1_impl_ios_IOSNative_##name(CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT self_, ##__VA_ARGS__)
#define ELEMENTS(type, array) ((type *)((JAVA_ARRAY)(array))->data)

enum { WIDTH = 750, HEIGHT = 1334, GLYPH_WIDTH = 16, GLYPH_HEIGHT = 32, PATIENCE_MILLISECONDS = 60000, TAP_MILLISECONDS = 5000 };

/* The labels that have been drawn, and where. */
static pthread_mutex_t screenLock = PTHREAD_MUTEX_INITIALIZER;
static struct label { char text[64]; int x, y; } labels[256];
static int labelCount;

static struct label *findLabel(const char *text) {
    for (int i = 0; i < labelCount; i++) {
        if (strcmp(labels[i].text, text) == 0) {
            return &labels[i];
        }
    }
    return NULL;
}

void com_codename1_impl_ios_IOSImplementation_drawLabelComponent___java_lang_Object_int_int_int_int_com_codename1_ui_plaf_Style_java_lang_String_java_lang_Object_java_lang_Object_int_int_boolean_boolean_int_int_boolean_int_boolean_int(
        CN1_THREAD_STATE_MULTI_ARG JAVA_OBJECT self_, JAVA_OBJECT graphics, JAVA_INT x, JAVA_INT y, JAVA_INT height,
        JAVA_INT width, JAVA_OBJECT style, JAVA_OBJECT text, JAVA_OBJECT icon, JAVA_OBJECT stateIcon, JAVA_INT space,
        JAVA_INT gap, JAVA_BOOLEAN rtl, JAVA_BOOLEAN opposite, JAVA_INT position, JAVA_INT textWidth,
        JAVA_BOOLEAN ticking, JAVA_INT shift, JAVA_BOOLEAN ellipsis, JAVA_INT alignment) {
    if (text != JAVA_NULL) {
        com_codename1_impl_ios_IOSImplementation_drawString___java_lang_Object_java_lang_String_int_int(threadStateData, self_, graphics, text, x, y);
    }
    const char *utf8 = text == JAVA_NULL ? "" : stringToUTF8(CN1_THREAD_STATE_PASS_ARG text);
    pthread_mutex_lock(&screenLock);
    struct label *label = findLabel(utf8);
    if (label == NULL && labelCount < 256) {
        label = &labels[labelCount++];
        snprintf(label->text, sizeof label->text, "%s", utf8);
    }
    if (label != NULL) {
        label->x = x + width / 2;
        label->y = y + height / 2;
    }
    pthread_mutex_unlock(&screenLock);
}

static void awaitLabel(const char *text) {
    for (int waited = 0; waited < PATIENCE_MILLISECONDS; waited += 10, usleep(10000)) {
        pthread_mutex_lock(&screenLock);
        struct label *found = findLabel(text);
        pthread_mutex_unlock(&screenLock);
        if (found != NULL) {
            printf("phone shows %s\n", text);
            return;
        }
    }
    printf("phone never shows %s\n", text);
    exit(1);
}

/* The network. A connection's peer is 1, and the main thread answers, as it does on a phone. */
static const char RESPONSE[] = "{\"items\": [\"caf\xc3\xa9\", \"tea\"]}";
static _Atomic int opened, requested, unread;

JAVA_LONG NATIVE(openConnection___java_lang_String_int_R_long, JAVA_OBJECT url, JAVA_INT timeout) {
    if (!opened++) {
        printf("phone fetches %s\n", stringToUTF8(CN1_THREAD_STATE_PASS_ARG url));
    }
    return 1;
}

void NATIVE(connect___long, JAVA_LONG peer) {
    requested = 1;
}

JAVA_INT NATIVE(getResponseCode___long_R_int, JAVA_LONG peer) {
    return 200;
}

JAVA_INT NATIVE(available___long_R_int, JAVA_LONG peer) {
    return unread;
}

JAVA_INT NATIVE(readData___long_byte_1ARRAY_int_int_R_int, JAVA_LONG peer, JAVA_OBJECT bytes, JAVA_INT offset, JAVA_INT length) {
    int count = length < unread ? length : unread;
    memcpy(ELEMENTS(char, bytes) + offset, RESPONSE + strlen(RESPONSE) - unread, count);
    unread -= count;
    return count;
}

/* Like UIApplicationMain, it never returns. */
void NATIVE(initVM__) {
    com_codename1_impl_ios_IOSImplementation_callback__(CN1_THREAD_GET_STATE_PASS_SINGLE_ARG);
    com_codename1_impl_ios_IOSImplementation_applicationDidBecomeActive__(CN1_THREAD_GET_STATE_PASS_SINGLE_ARG);
    awaitLabel("Shop");
    awaitLabel("Search");
    for (int waited = 0; !requested && waited < PATIENCE_MILLISECONDS; waited += 10) {
        /* A tap is lost if the form is drawn but has yet to become the current one. */
        if (!opened && waited % TAP_MILLISECONDS == 0) {
            pthread_mutex_lock(&screenLock);
            struct label button = *findLabel("Search");
            pthread_mutex_unlock(&screenLock);
            com_codename1_impl_ios_IOSImplementation_pointerPressedCallback___int_int(CN1_THREAD_GET_STATE_PASS_ARG button.x, button.y);
            com_codename1_impl_ios_IOSImplementation_pointerReleasedCallback___int_int(CN1_THREAD_GET_STATE_PASS_ARG button.x, button.y);
        }
        usleep(10000);
    }
    unread = (int)strlen(RESPONSE);
    com_codename1_impl_ios_IOSImplementation_streamComplete___long(CN1_THREAD_GET_STATE_PASS_ARG 1);
    awaitLabel("caf\xc3\xa9");
    awaitLabel("tea");
    exit(0);
}

/* The screen, fonts and images. */
JAVA_INT NATIVE(getDisplayWidth___R_int) {
    return WIDTH;
}

JAVA_INT NATIVE(getDisplayHeight___R_int) {
    return HEIGHT;
}

JAVA_BOOLEAN NATIVE(isIOS7___R_boolean) {
    return JAVA_TRUE;
}

JAVA_BOOLEAN NATIVE(isPainted___R_boolean) {
    return JAVA_TRUE;
}

JAVA_INT NATIVE(stringWidthNative___long_java_lang_String_R_int, JAVA_LONG font, JAVA_OBJECT text) {
    return GLYPH_WIDTH * java_lang_String_length___R_int(CN1_THREAD_STATE_PASS_ARG text);
}

/* A phone rounds down, so a tiny font has no width for the X by which the port decides where to split long text. */
JAVA_INT NATIVE(charWidthNative___long_char_R_int, JAVA_LONG font, JAVA_CHAR character) {
    return character == 'X' ? 0 : GLYPH_WIDTH;
}

JAVA_INT NATIVE(getFontHeightNative___long_R_int, JAVA_LONG font) {
    return GLYPH_HEIGHT;
}

JAVA_LONG NATIVE(createImage___byte_1ARRAY_int_1ARRAY_R_long, JAVA_OBJECT encoded, JAVA_OBJECT widthAndHeight) {
    ELEMENTS(JAVA_ARRAY_INT, widthAndHeight)[0] = GLYPH_HEIGHT;
    ELEMENTS(JAVA_ARRAY_INT, widthAndHeight)[1] = GLYPH_HEIGHT;
    return 1;
}

/* Files: resources can be read, and storage is empty. */
JAVA_OBJECT NATIVE(getDocumentsDir___R_java_lang_String) {
    return newStringFromCString(CN1_THREAD_STATE_PASS_ARG "/Documents");
}

JAVA_OBJECT NATIVE(getCachesDir___R_java_lang_String) {
    return newStringFromCString(CN1_THREAD_STATE_PASS_ARG "/Caches");
}

static JAVA_INT sizeOf(FILE *file) {
    long position = ftell(file);
    fseek(file, 0, SEEK_END);
    long size = ftell(file);
    fseek(file, position, SEEK_SET);
    return (JAVA_INT)size;
}

JAVA_INT NATIVE(getResourceSize___java_lang_String_java_lang_String_R_int, JAVA_OBJECT name, JAVA_OBJECT type) {
    FILE *file = fopen(stringToUTF8(CN1_THREAD_STATE_PASS_ARG name), "rb");
    if (file == NULL) {
        return -1;
    }
    JAVA_INT size = sizeOf(file);
    fclose(file);
    return size;
}

JAVA_LONG NATIVE(createNSFileHandle___java_lang_String_java_lang_String_R_long, JAVA_OBJECT name, JAVA_OBJECT type) {
    return (JAVA_LONG)fopen(stringToUTF8(CN1_THREAD_STATE_PASS_ARG name), "rb");
}

JAVA_INT NATIVE(getNSFileSize___long_R_int, JAVA_LONG file) {
    return sizeOf((FILE *)file);
}

JAVA_INT NATIVE(getNSFileOffset___long_R_int, JAVA_LONG file) {
    return (JAVA_INT)ftell((FILE *)file);
}

void NATIVE(setNSFileOffset___long_int, JAVA_LONG file, JAVA_INT offset) {
    fseek((FILE *)file, offset, SEEK_SET);
}

JAVA_INT NATIVE(getNSFileAvailable___long_R_int, JAVA_LONG file) {
    return sizeOf((FILE *)file) - (JAVA_INT)ftell((FILE *)file);
}

JAVA_INT NATIVE(readNSFile___long_R_int, JAVA_LONG file) {
    return fgetc((FILE *)file);
}

void NATIVE(readFile___long_byte_1ARRAY_int_int, JAVA_LONG file, JAVA_OBJECT bytes, JAVA_INT offset, JAVA_INT length) {
    if (fread(ELEMENTS(char, bytes) + offset, 1, length, (FILE *)file) == 0 && ferror((FILE *)file)) {
        abort();
    }
}
