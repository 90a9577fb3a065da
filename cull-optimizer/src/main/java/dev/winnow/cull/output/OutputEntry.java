package dev.winnow.cull.output;

/** One file of an output. Its bytes are made when they are written, on any thread. */
interface OutputEntry {
    /** The path inside the output, with {@code /} between names. */
    String name();

    byte[] bytes();

    record Ready(String name, byte[] bytes) implements OutputEntry {}
}
