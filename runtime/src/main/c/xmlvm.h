/* The header that most of Codename One's native code includes. It adds a few older names to cn1_globals.h. */
#ifndef WINNOW_XMLVM_H
#define WINNOW_XMLVM_H

/* Without it the iOS port compiles code for an older virtual machine. */
#ifndef NEW_CODENAME_ONE_VM
#define NEW_CODENAME_ONE_VM
#endif

#include "cn1_globals.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct obj__java_lang_String java_lang_String;

JAVA_OBJECT xmlvm_create_java_string(CODENAME_ONE_THREAD_STATE, const char *text);

/* The iOS port defines this one. */
JAVA_OBJECT com_codename1_ui_Display_getInstance__(CODENAME_ONE_THREAD_STATE);

#ifdef __cplusplus
}
#endif

#endif
