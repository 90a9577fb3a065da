package java.lang;

/** Limits a member of a patch to the classes of some JDK releases. */
public @interface OnJdk {
    int from() default 0;

    int to() default Integer.MAX_VALUE;
}
