package java.io;

/** Gives the class the interfaces that it has in Java SE. */
abstract class ReaderPatch implements Closeable {}
