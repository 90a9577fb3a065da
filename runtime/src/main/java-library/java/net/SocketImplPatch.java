package java.net;

abstract class SocketImplPatch {
    @Replaces
    static SocketImplPatch createPlatformSocketImpl(boolean isServer) {
        throw Vm.unsupported("sockets");
    }
}
