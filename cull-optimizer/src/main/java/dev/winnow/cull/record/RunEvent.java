package dev.winnow.cull.record;

/**
 * One thing that a recorded JVM did. In a file, {@link #HEADER} is followed by each event's kind as a byte and its
 * three strings, as {@link java.io.DataOutput} writes them, all in a gzip stream that has no end mark.
 *
 * @param owner a class's internal name
 * @param name a member's; empty if the event is about the class
 */
public record RunEvent(Kind kind, String owner, String name, String descriptor) {
    static final String HEADER = "winnow events 1";
    static final String FILE_ENDING = ".events";

    /** Files hold the ordinals. */
    public enum Kind {
        /** A class was defined. The events of the next two kinds that follow are about it. */
        LOADED,
        EXTENDS,
        /** Its class file refers to the class or member. */
        REFERS,
        /** A method was entered for the first time. */
        RAN,
        /** Reflection gave the class or member, alone or in a list. */
        FOUND,
        /** Any of the class's code may have been used: its file was read as a resource, or could take no probes. */
        READ,
        /** A native library has the name among its strings. JNI's look-ups are beyond an agent's sight. */
        WORD
    }

    RunEvent(Kind kind, String owner) {
        this(kind, owner, "", "");
    }
}
