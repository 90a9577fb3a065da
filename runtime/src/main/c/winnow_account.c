/* The native methods of jdk.internal.misc.Accounts. */
#include "winnow_calls.h"

#include <grp.h>
#include <pwd.h>

struct account {
    JAVA_LONG id;
    const char *name; /* in the text */
    char *text;
};

/* By its name, or by its id where that is null. The caller frees the text. */
static struct account look_up(const char *name, JAVA_INT id, bool isGroup) {
    struct passwd user, *foundUser = NULL;
    struct group group, *foundGroup = NULL;
    char *text = NULL;
    /* A group's entry lists its members, so it can have any size. */
    for (size_t room = 1024, error = ERANGE; error == ERANGE || error == EINTR; room *= 2) {
        free(text);
        text = malloc(room);
        error = (size_t)(!text     ? ENOMEM
                         : isGroup ? name ? getgrnam_r(name, &group, text, room, &foundGroup)
                                          : getgrgid_r((gid_t)id, &group, text, room, &foundGroup)
                         : name    ? getpwnam_r(name, &user, text, room, &foundUser)
                                   : getpwuid_r((uid_t)id, &user, text, room, &foundUser));
    }
    return foundUser    ? (struct account){user.pw_uid, user.pw_name, text}
           : foundGroup ? (struct account){group.gr_gid, group.gr_name, text}
                        : (struct account){-1, NULL, text};
}

JAVA_OBJECT wn_jdk_internal_misc_Accounts_nameOf___int_boolean_R_java_lang_String(struct ThreadLocalData *thread,
                                                                                  JAVA_INT id, JAVA_BOOLEAN isGroup) {
    struct account found = look_up(NULL, id, isGroup);
    JAVA_OBJECT name = winnow_new_string(thread, found.name);
    free(found.text);
    return name;
}

JAVA_LONG wn_jdk_internal_misc_Accounts_idOf___java_lang_String_boolean_R_long(struct ThreadLocalData *thread,
                                                                               JAVA_OBJECT name, JAVA_BOOLEAN isGroup) {
    struct account found = look_up(winnow_string_utf8(thread, name), 0, isGroup);
    free(found.text);
    return found.id;
}
