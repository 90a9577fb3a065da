package sun.security.util;

class SecurityPropertiesPatch {
    /** What a JDK's own settings let messages tell. Reading settings would bring them into every program with a URI. */
    public static boolean includedInExceptions(String detail) {
        return detail.equals("hostInfoExclSocket");
    }
}
