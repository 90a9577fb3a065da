package java.net;

class InetAddressImplFactoryPatch {
    @Replaces
    static InetAddressImpl create() {
        return new Inet4AddressImpl();
    }
}
