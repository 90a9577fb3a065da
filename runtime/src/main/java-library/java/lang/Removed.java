package java.lang;

/** Marks a member of a patch that deletes the patched class's. A method {@code clinit} stands for its static initializer. */
public @interface Removed {}
