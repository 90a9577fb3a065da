package java.lang;

final class VersionPropsPatch {
    @Existing
    static String java_version;

    @Existing
    static String java_version_date;

    @Existing
    static String java_runtime_version;

    @Existing
    static String VERSION_SPECIFICATION;

    @Existing
    static String CLASSFILE_MAJOR_MINOR;
}
