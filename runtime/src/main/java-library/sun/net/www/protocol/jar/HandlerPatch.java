package sun.net.www.protocol.jar;

import java.net.URL;
import java.net.URLConnection;

/** Every program that opens a URL would otherwise need zlib, and all that verifies signed jars. */
class HandlerPatch {
    protected URLConnection openConnection(URL url) {
        throw Vm.unsupported("jar: URLs");
    }
}
