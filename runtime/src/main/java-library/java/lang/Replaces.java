package java.lang;

/** Marks a member of a patch that takes the place of a private or package-private one of the patched class. */
public @interface Replaces {}
