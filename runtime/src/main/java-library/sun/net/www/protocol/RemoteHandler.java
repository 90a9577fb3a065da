package sun.net.www.protocol;

import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** Lets a program take such an address apart. The JDK checks the host of a handler in this package. */
public final class RemoteHandler extends URLStreamHandler {
    private final int defaultPort;

    public RemoteHandler(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    @Override
    protected int getDefaultPort() {
        return defaultPort;
    }

    @Override
    protected URLConnection openConnection(URL url) {
        throw Vm.unsupported("sockets");
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) {
        return openConnection(url);
    }
}
