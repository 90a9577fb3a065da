package java.lang;

/** Marks a member of a patch that deletes the patched class's member of the same name and descriptor. */
public @interface Removed {}
