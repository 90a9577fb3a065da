package jdk.internal.access;

/** Never assigned again, these are constants for the initializers that run during translation. */
final class SharedSecretsPatch {
    public static JavaLangAccess getJavaLangAccess() {
        return Vm.Access.TO_JAVA_LANG;
    }

    public static JavaLangReflectAccess getJavaLangReflectAccess() {
        return java.lang.reflect.Secrets.ACCESS;
    }

    public static void setJavaLangReflectAccess(JavaLangReflectAccess access) {}
}
