package dev.winnow.translate.link;

import dev.winnow.cull.abi.Mangler;
import java.util.List;
import java.util.Set;

/** What the spelling of a word in native code says about it. */
enum WordKind {
    /** Only the runtime and the generated headers have such names, or native code that declares them itself. */
    RUNTIME_NAME,
    /** The same, if it is called. Native code has variables and selectors of this form too. */
    RUNTIME_FUNCTION,
    /** It has the two underscores of a mangled method. */
    METHOD_NAME,
    THREAD_STATE,
    /** A macro that puts the thread's state among the arguments of a call. */
    THREAD_STATE_ARGUMENT,
    /** A name that follows it is not being declared, and a parenthesis that does is no call of the runtime. */
    KEYWORD,
    OTHER;

    private static final List<String> GENERATED_PREFIXES = List.of(
            "__codenameOne",
            "class__",
            "class_array",
            "cn1_array_",
            "cn1_class_",
            Mangler.NEW,
            Mangler.STATIC_INITIALIZER,
            Mangler.STATIC_FIELD);

    private static final List<String> MACRO_PREFIXES = List.of("CN1_", "JAVA_", "CODENAME_ONE_");
    private static final List<String> FUNCTION_PREFIXES = List.of("cn1", "xmlvm_");
    private static final List<String> ACCESSOR_PREFIXES =
            List.of(Mangler.GET_FIELD, Mangler.SET_FIELD, Mangler.GET_STATIC, Mangler.SET_STATIC);

    private static final Set<String> KEYWORDS = Set.of(
            "return",
            "else",
            "do",
            "case",
            "if",
            "while",
            "switch",
            "sizeof",
            "typeof",
            "__typeof__",
            "assert",
            "free");

    static WordKind of(String word) {
        if (word.equals("threadStateData") || word.equals("getThreadLocalData")) {
            return THREAD_STATE;
        } else if (word.startsWith("CN1_THREAD_") && word.contains("_PASS_")) {
            return THREAD_STATE_ARGUMENT;
        } else if (hasPrefix(word, GENERATED_PREFIXES)) {
            return RUNTIME_NAME;
        } else if (hasPrefix(word, ACCESSOR_PREFIXES)) {
            return RUNTIME_FUNCTION;
        } else if (word.charAt(0) != '_' && word.contains("__")) {
            return METHOD_NAME;
        } else if (hasPrefix(word, MACRO_PREFIXES)) {
            return RUNTIME_NAME;
        } else if (hasPrefix(word, FUNCTION_PREFIXES)) {
            return RUNTIME_FUNCTION;
        }
        return KEYWORDS.contains(word) ? KEYWORD : OTHER;
    }

    private static boolean hasPrefix(String word, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (word.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
