package java.net;

class DatagramSocketPatch {
    @Replaces
    static DatagramSocketPatch createDelegate(SocketAddress local, Class<?> type) {
        throw Vm.unsupported("sockets");
    }
}
