package java.util;

/** Only gives the patch of {@code ResourceBundle} a name for this private class. */
final class ResourceBundle$CacheKeyPatch {}
