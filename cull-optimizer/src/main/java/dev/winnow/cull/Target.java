package dev.winnow.cull;

/** Where the culled program runs, which decides its class library and the runtime's own roots. */
public enum Target {
    /** Class files on a JVM. */
    JVM,
    /** C, compiled for this machine. */
    HOST,
    /** C, compiled with Codename One's iOS port. */
    IOS;

    public boolean isC() {
        return this != JVM;
    }
}
