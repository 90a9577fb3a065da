package java.io;

/** Gives the class the interfaces that it has in Java SE. */
abstract class OutputStreamPatch implements Closeable, Flushable {}
