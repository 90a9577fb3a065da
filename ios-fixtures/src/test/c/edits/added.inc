/* Takes the place of the app's native file once it is translated. Valid as C, C++ and both kinds of Objective-C. */
#include "app_Bell.h"

static void print(JAVA_OBJECT string) {
    puts(stringToUTF8(getThreadLocalData(), string));
    fflush(stdout);
}

void app_Bell_ring___app_Bell_java_lang_Runnable(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT loud, JAVA_OBJECT task) {
    app_Bell_onResult___int(threadStateData, 2);
    print(virtual_app_Bell_sound___R_java_lang_String(threadStateData, loud));
    print(app_Bell_sound___R_java_lang_String(threadStateData, loud));
    virtual_java_lang_Runnable_run__(threadStateData, task);

    JAVA_OBJECT bell = __NEW_app_Bell(threadStateData);
    app_Bell___INIT_____java_lang_String(threadStateData, bell, newStringFromCString(threadStateData, "made"));
    set_field_app_Bell_muted(JAVA_TRUE, bell);
    set_field_app_Bell_owner(CN1_THREAD_GET_STATE_PASS_ARG newStringFromCString(threadStateData, "native"), bell);
    set_static_app_Bell_rings(3);
    set_static_app_Bell_listener(CN1_THREAD_STATE_PASS_ARG task);
    virtual_app_Bell_describe__(threadStateData, bell);

    set_field_app_Bell_muted(threadStateData, JAVA_FALSE, bell);
    set_field_app_Bell_owner(get_field_app_Bell_name(bell), bell);
    set_static_app_Bell_rings(threadStateData, get_static_app_Bell_rings() + get_static_app_Bell_rings(threadStateData));
    set_static_app_Bell_listener(JAVA_NULL);
    app_Bell_describe__(threadStateData, bell);

    JAVA_OBJECT bells = __NEW_ARRAY_app_Bell(threadStateData, 1);
    JAVA_OBJECT *elements = (JAVA_OBJECT *)CN1_ARRAY_DATA(bells);
    elements[0] = __NEW_INSTANCE_app_Bell(threadStateData);
    CN1_WRITE_BARRIER(bells, elements[0]);
    cn1AddImmortalRoot(bells);
    cn1StartupPhase("rung");
    if (CN1_OBJ_CLASS(bells) == &class_array1__app_Bell && CN1_CLASS_OF(elements[0]) == &class__app_Bell) {
        print(((struct obj__app_Bell *)elements[0])->app_Bell_name);
    }
}
