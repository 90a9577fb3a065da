package java.nio.channels.spi;

abstract class SelectorProviderPatch {
    public static SelectorProviderPatch provider() {
        throw Vm.unsupported("sockets");
    }
}
