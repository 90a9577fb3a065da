package java.lang;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** The inputs' resources. The address of one is {@code resource:/NAME}, and that of a later copy {@code resource://1/NAME}. */
public final class Resources extends URLStreamHandler {
    private static final String FOLDER = "embedded:inputs/";

    /** Whether the program has asked for an address. Where it never does, the cull leaves the handler out. */
    public static boolean isUsed;

    /** Null if there is no such resource. A folder has no contents. */
    static InputStream open(String name, int copy) {
        String plain = withoutDots(name);
        byte[] bytes = Embedded.read(FOLDER + plain, copy);
        if (bytes == null && copy == 0 && isClassFile(plain)) {
            throw new UnsatisfiedLinkError(plain + " cannot be read: a translated program has no class files");
        }
        return bytes != null || isFolder(plain, copy)
                ? new ByteArrayInputStream(bytes == null ? new byte[0] : bytes)
                : null;
    }

    static URL locate(String name, int copy) {
        String plain = withoutDots(name);
        if (!Embedded.has(FOLDER + plain, copy) && !isFolder(plain, copy) && !(copy == 0 && isClassFile(plain))) {
            return null;
        }
        isUsed = true;
        try {
            String host = copy == 0 ? "" : Integer.toString(copy);
            return new URL("resource", host, -1, "/" + escaped(plain), new Resources());
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }

    private static boolean isFolder(String name, int copy) {
        String start = FOLDER + name + (name.isEmpty() || name.endsWith("/") ? "" : "/");
        String first = Embedded.nameAt(Embedded.firstFrom(start));
        return copy == 0 && (name.isEmpty() || first != null && first.startsWith(start));
    }

    private static boolean isClassFile(String name) {
        return name.endsWith(".class")
                && ClassPatch.loaded(name.substring(0, name.lastIndexOf('.')).replace('/', '.')) != null;
    }

    /** As in a class folder, a name may have the steps "." and "..", and empty ones. */
    private static String withoutDots(String name) {
        String path = "/" + name.toString();
        for (int at = path.indexOf("//", 1); at >= 0; at = path.indexOf("//", 1)) {
            path = path.substring(0, at) + path.substring(at + 1);
        }
        for (int at = path.indexOf("/./"); at >= 0; at = path.indexOf("/./")) {
            path = path.substring(0, at) + path.substring(at + 2);
        }
        for (int at = path.indexOf("/../"); at > 0; at = path.indexOf("/../")) {
            path = path.substring(0, path.lastIndexOf('/', at - 1)) + path.substring(at + 3);
        }
        return path.substring(1);
    }

    private static String escaped(String name) {
        StringBuilder path = new StringBuilder();
        for (byte unit : name.getBytes()) {
            if (unit > ' ' && unit < 0x7f && "\"#%;<=>?[\\]^`{|}".indexOf(unit) < 0) {
                path.append((char) unit);
            } else {
                path.append('%').append(Integer.toHexString(unit & 0xff | 0x100), 1, 3);
            }
        }
        return path.toString();
    }

    private static String unescaped(String path) {
        byte[] units = path.getBytes();
        int length = 0;
        for (int i = 0; i < units.length; i++) {
            boolean isEscape = units[i] == '%' && i + 2 < units.length;
            units[length++] = isEscape ? (byte) (digit(units[++i]) << 4 | digit(units[++i])) : units[i];
        }
        return new String(units, 0, length);
    }

    private static int digit(byte hexadecimal) {
        return (hexadecimal & 0xf) + (hexadecimal > '9' ? 9 : 0);
    }

    @Override
    protected URLConnection openConnection(URL url) {
        return new Connection(url);
    }

    /** The host is only a number, and no name to look up. */
    @Override
    protected java.net.InetAddress getHostAddress(URL url) {
        return null;
    }

    private static final class Connection extends URLConnection {
        private InputStream contents;
        private int length = -1;

        Connection(URL url) {
            super(url);
        }

        @Override
        public void connect() throws IOException {
            if (!connected) {
                String host = url.getHost();
                String name = unescaped(url.getPath());
                contents = name.startsWith("/")
                        ? open(name.substring(1), host == null || host.isEmpty() ? 0 : Integer.parseInt(host))
                        : null;
                if (contents == null) {
                    throw new FileNotFoundException(url.toString());
                }
                length = contents.available();
                connected = true;
            }
        }

        @Override
        public InputStream getInputStream() throws IOException {
            connect();
            return contents;
        }

        @Override
        public String getContentType() {
            String type = guessContentTypeFromName(url.getPath());
            return type == null ? "content/unknown" : type;
        }

        @Override
        public long getContentLengthLong() {
            try {
                connect();
            } catch (IOException absent) {
                // The length stays unknown.
            }
            return length;
        }
    }
}
