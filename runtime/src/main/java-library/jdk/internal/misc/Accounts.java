package jdk.internal.misc;

/** The system's users and groups. */
public final class Accounts {
    private Accounts() {}

    /** Null if the id has no name. */
    public static native String nameOf(int id, boolean isGroup);

    /** -1 if there is no such name. */
    public static native long idOf(String name, boolean isGroup);
}
