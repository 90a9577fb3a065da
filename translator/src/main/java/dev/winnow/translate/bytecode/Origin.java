package dev.winnow.translate.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * The instruction that put a value on the stack.
 *
 * @param holder where the object or array came from that it read, if it did and that is known
 * @param index the same for the index in an array
 */
record Origin(int at, @Nullable Origin holder, @Nullable Origin index) {}
