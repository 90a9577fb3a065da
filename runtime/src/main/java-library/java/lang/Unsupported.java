package java.lang;

/** Marks a patch whose class has methods that cannot work. Those that the patch does not replace throw, and say so. */
public @interface Unsupported {
    /** A regular expression for their names. */
    String value();
}
