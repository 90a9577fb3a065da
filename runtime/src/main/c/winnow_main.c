/* Starts the program. Nothing else needs starting: the runtime sets itself up when its first thread attaches. */
#include "winnow_natives.h"

void wn_java_lang_Vm_runMain___java_lang_String_1ARRAY(struct ThreadLocalData *thread, JAVA_OBJECT arguments) {
    winnow_initialize(winnow_program.mainClass);
    winnow_program.main(thread, arguments);
}

int winnow_main(int argumentCount, char **arguments) {
    struct ThreadLocalData *thread = getThreadLocalData();
    int count = argumentCount > 0 ? argumentCount - 1 : 0;
    JAVA_OBJECT strings = winnow_new_array(thread, winnow_array_class(&class__java_lang_String), count);
    for (int i = 0; i < count; i++) {
        winnow_store(&WINNOW_ELEMENTS(JAVA_OBJECT, strings)[i], winnow_new_string(thread, arguments[i + 1]));
    }
    return winnow_java_onMain(thread, strings);
}
