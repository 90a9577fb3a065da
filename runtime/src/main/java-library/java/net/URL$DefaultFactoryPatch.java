package java.net;

import sun.net.www.protocol.RemoteHandler;

/** The JDK's finds handlers by reflection. */
final class URL$DefaultFactoryPatch {
    public URLStreamHandler createURLStreamHandler(String protocol) {
        return switch (protocol) {
            case "file" -> new sun.net.www.protocol.file.Handler();
            case "jar" -> new sun.net.www.protocol.jar.Handler();
            case "http" -> new RemoteHandler(80);
            case "https" -> new RemoteHandler(443);
            case "ftp" -> new RemoteHandler(21);
            case "mailto" -> new RemoteHandler(-1);
            case "resource" -> Resources.isUsed ? new Resources() : null;
            default -> null;
        };
    }
}
