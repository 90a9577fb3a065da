package java.lang;

/** Only names the class that is the JDK's {@code JavaLangAccess} in some releases. */
class System$1Patch {}
