package java.io;

/** Gives the class the interfaces that it has in Java SE. */
abstract class WriterPatch implements Closeable, Flushable {}
