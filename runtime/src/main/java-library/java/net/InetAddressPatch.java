package java.net;

/** An address in digits works, and so does "localhost". Any other name is unknown, as on a machine without a network. */
class InetAddressPatch {
    private static InetAddress[] lookUp(String host) throws UnknownHostException {
        if (!host.equalsIgnoreCase("localhost")) {
            throw unknown(host);
        }
        return new InetAddress[] {InetAddress.getLoopbackAddress()};
    }

    private static UnknownHostException unknown(String host) {
        return new UnknownHostException(
                host + ": " + Vm.unsupported("name look-up").getMessage());
    }

    private static String nameOf(InetAddress address) {
        return address.equals(InetAddress.getLoopbackAddress()) ? "localhost" : address.getHostAddress();
    }

    public static InetAddress getLocalHost() throws UnknownHostException {
        throw unknown("this machine");
    }

    @OnJdk(to = 17)
    @Replaces
    private static InetAddress[] getAllByName0(String host, InetAddress preferred, boolean checks, boolean caches)
            throws UnknownHostException {
        return lookUp(host);
    }

    @OnJdk(from = 18, to = 23)
    @Replaces
    private static InetAddress[] getAllByName0(String host, boolean checks, boolean caches)
            throws UnknownHostException {
        return lookUp(host);
    }

    @OnJdk(from = 24)
    @Replaces
    private static InetAddress[] getAllByName0(String host, boolean caches) throws UnknownHostException {
        return lookUp(host);
    }

    @OnJdk(to = 23)
    @Replaces
    private static String getHostFromNameService(InetAddress address, boolean checks) {
        return nameOf(address);
    }

    @OnJdk(from = 24)
    @Replaces
    private static String getHostFromNameService(InetAddress address) {
        return nameOf(address);
    }

    @OnJdk(from = 18)
    @Replaces
    private static boolean isIPv4Available() {
        return true;
    }

    @OnJdk(from = 18)
    @Replaces
    private static boolean isIPv6Supported() {
        return false;
    }
}
