package java.lang;

/** Marks a field or method of a patch that declares one of the patched class's own, so that the patch can use it. */
public @interface Existing {}
