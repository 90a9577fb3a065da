package java.util;

final class Currency$CurrencyPropertyPatch {
    /** It is about a file in the JDK's folder, which is never read. */
    @Replaces
    private static void info(String message, Throwable cause) {}
}
