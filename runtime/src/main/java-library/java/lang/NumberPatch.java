package java.lang;

import java.io.Serializable;

/** javac infers {@code Serializable} as the common type of a number and a string, and makes arrays of it. */
abstract class NumberPatch implements Serializable {}
