package java.lang.reflect;

import jdk.internal.access.JavaLangReflectAccess;

/** What the JVM's start-up would have handed to {@code SharedSecrets}. */
public final class Secrets {
    public static final JavaLangReflectAccess ACCESS = new ReflectAccess();

    private Secrets() {}
}
