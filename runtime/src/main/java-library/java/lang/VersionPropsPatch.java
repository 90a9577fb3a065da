package java.lang;

final class VersionPropsPatch {
    @Existing
    static String VERSION_NUMBER;

    @Existing
    static String VERSION_SPECIFICATION;
}
