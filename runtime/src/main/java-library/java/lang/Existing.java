package java.lang;

/** Marks a method of a patch that only declares one of the patched class's own, so that the patch can call it. */
public @interface Existing {}
