package java.lang;

/** Marks a patch whose class has native methods that the runtime defines. All its other native methods throw. */
public @interface Natives {
    /** A regular expression for their names. */
    String value();
}
