package java.net;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A reference of RFC 2396, whose fields hold its parts as they are written. The library takes every reference for an
 * absolute one, and the first name of a relative path for a host. Like the library, this accepts any character.
 */
class URIPatch implements Serializable {
    private static final String IN_PATH = ",;:$&+=/@";
    private static final String ANYWHERE = IN_PATH + "?[]%";

    private String text;

    @Existing
    private String scheme;

    @Existing
    private String schemeSpecificPart;

    @Existing
    private String authority;

    @Existing
    private String userInfo;

    @Existing
    private String host;

    @Existing
    private int port;

    @Existing
    private String path;

    @Existing
    private String query;

    @Existing
    private String fragment;

    public URIPatch(String text) throws URISyntaxException {
        this.text = text;
        port = -1;
        fragment = after(text, "#");
        String rest = before(text, "#");
        if (before(rest, "/?").indexOf(':') >= 0) {
            scheme = before(rest, ":");
            rest = after(rest, ":");
            if (scheme.length() == 0 || !Character.isLetter(scheme.charAt(0)) || rest.length() == 0) {
                throw new URISyntaxException(text, "Expected a scheme and something after it");
            }
        }
        schemeSpecificPart = rest;
        if (scheme == null || rest.startsWith("/")) {
            query = after(rest, "?");
            path = before(rest, "?");
            if (path.startsWith("//")) {
                String server = before(path.substring(2), "/");
                path = path.substring(2 + server.length());
                readAuthority(server);
            }
        }
    }

    public URIPatch(String scheme, String part, String fragment) throws URISyntaxException {
        this(joined(
                scheme,
                null,
                Escapes.encoded(part, ANYWHERE, false),
                null,
                Escapes.encoded(fragment, ANYWHERE, false)));
    }

    public URIPatch(String scheme, String authority, String path, String query, String fragment)
            throws URISyntaxException {
        this(joined(
                scheme,
                Escapes.encoded(authority, ANYWHERE, false),
                Escapes.encoded(path, IN_PATH, false),
                Escapes.encoded(query, ANYWHERE, false),
                Escapes.encoded(fragment, ANYWHERE, false)));
    }

    public URIPatch(String scheme, String user, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(
                scheme,
                host == null ? null : (user == null ? "" : user + '@') + host + (port < 0 ? "" : ":" + port),
                path,
                query,
                fragment);
    }

    @Existing
    public static native URIPatch create(String text);

    private void readAuthority(String server) {
        if (server.length() == 0) {
            return;
        }
        authority = server;
        int at = server.lastIndexOf('@');
        int colon = server.indexOf(':', Math.max(at, server.indexOf(']')));
        String digits = colon < 0 ? "" : server.substring(colon + 1);
        // Any other authority is the name of a registry, which has no parts.
        if (digits.length() < 10 && isNumber(digits)) {
            userInfo = at < 0 ? null : server.substring(0, at);
            host = server.substring(at + 1, colon < 0 ? server.length() : colon);
            port = digits.length() == 0 ? -1 : Integer.parseInt(digits);
        }
    }

    private static boolean isNumber(String digits) {
        return !new StringTokenizer(digits, "0123456789").hasMoreTokens();
    }

    private static String before(String text, String delimiters) {
        int end = 0;
        while (end < text.length() && delimiters.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(0, end);
    }

    private static String after(String text, String delimiter) {
        int index = text.indexOf(delimiter);
        return index < 0 ? null : text.substring(index + 1);
    }

    private static String joined(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ':')
                + (authority == null ? "" : "//" + authority)
                + (path == null ? "" : path)
                + (query == null ? "" : '?' + query)
                + (fragment == null ? "" : '#' + fragment);
    }

    private static String normalized(String path) {
        List<String> names = new ArrayList<>();
        boolean folder = false;
        for (StringTokenizer tokens = new StringTokenizer(path, "/"); tokens.hasMoreTokens(); ) {
            String name = tokens.nextToken();
            boolean climbs = name.equals("..")
                    && !names.isEmpty()
                    && !names.get(names.size() - 1).equals("..");
            folder = climbs || name.equals(".");
            if (climbs) {
                names.remove(names.size() - 1);
            } else if (!folder) {
                names.add(name);
            }
        }
        String start =
                path.startsWith("/") ? "/" : !names.isEmpty() && names.get(0).indexOf(':') >= 0 ? "./" : "";
        return start + StringPatch.join("/", names) + (!names.isEmpty() && (folder || path.endsWith("/")) ? "/" : "");
    }

    public URIPatch normalize() {
        return isOpaque() || normalized(path).equals(path)
                ? this
                : create(joined(scheme, authority, normalized(path), query, fragment));
    }

    public URIPatch resolve(String other) {
        return resolve(create(other));
    }

    public URIPatch resolve(URIPatch other) {
        if (isOpaque() || other.isAbsolute()) {
            return other;
        }
        if (other.text.startsWith("#")) {
            return create(before(text, "#") + other.text);
        }
        boolean rooted = other.authority != null || other.path.startsWith("/");
        String folder = authority != null && path.length() == 0 ? "/" : path.substring(0, path.lastIndexOf('/') + 1);
        return create(joined(
                scheme,
                other.authority != null ? other.authority : authority,
                rooted ? other.path : normalized(folder + other.path),
                other.query,
                other.fragment));
    }

    public URIPatch relativize(URIPatch other) {
        if (isOpaque() || other.isOpaque() || !origin().equals(other.origin())) {
            return other;
        }
        String own = normalized(path);
        String full = normalized(other.path);
        String folder = own.equals(full) || own.endsWith("/") ? own : own + '/';
        return full.startsWith(folder)
                ? create(joined(null, null, full.substring(folder.length()), other.query, other.fragment))
                : other;
    }

    /** The scheme and the authority, in one case where case does not count. */
    private String origin() {
        String server = host == null ? authority : userInfo + '@' + host.toLowerCase() + ':' + port;
        return joined(scheme == null ? null : scheme.toLowerCase(), server, null, null, null);
    }

    private String identity() {
        return origin() + joined(null, null, isOpaque() ? schemeSpecificPart : path, query, fragment);
    }

    public boolean isAbsolute() {
        return scheme != null;
    }

    public boolean isOpaque() {
        return path == null;
    }

    public String getRawSchemeSpecificPart() {
        return schemeSpecificPart;
    }

    public String getSchemeSpecificPart() {
        return Escapes.decoded(schemeSpecificPart);
    }

    public String getRawAuthority() {
        return authority;
    }

    public String getAuthority() {
        return Escapes.decoded(authority);
    }

    public String getRawUserInfo() {
        return userInfo;
    }

    public String getUserInfo() {
        return Escapes.decoded(userInfo);
    }

    public String getRawPath() {
        return path;
    }

    public String getPath() {
        return Escapes.decoded(path);
    }

    public String getRawQuery() {
        return query;
    }

    public String getQuery() {
        return Escapes.decoded(query);
    }

    public String getRawFragment() {
        return fragment;
    }

    public String getFragment() {
        return Escapes.decoded(fragment);
    }

    public String toASCIIString() {
        return Escapes.encoded(text, ANYWHERE + '#', true);
    }

    @Override
    public String toString() {
        return text;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URIPatch && ((URIPatch) other).identity().equals(identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }
}
