package java.nio.channels.spi;

abstract class AsynchronousChannelProviderPatch {
    public static AsynchronousChannelProviderPatch provider() {
        throw Vm.unsupported("sockets");
    }
}
