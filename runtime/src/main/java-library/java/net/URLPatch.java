package java.net;

final class URLPatch {
    @Replaces
    private static URLStreamHandler lookupViaProperty(String protocol) {
        return null;
    }

    /** Two addresses are equal by their text, as when no name can be looked up. */
    @Replaces
    InetAddress getHostAddress() {
        return null;
    }
}
