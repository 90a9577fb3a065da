package sun.util.locale.provider;

class LocaleResourcesPatch {
    public static void trace(String format, Object... parameters) {}
}
