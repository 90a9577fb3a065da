package sun.nio.cs;

/** {@code CharsetNames} writes this class for each JDK. */
final class CharsetTable {
    private CharsetTable() {}

    /** A line for each charset: its class, its name and its aliases, each with a space after it. */
    static native String text();
}
