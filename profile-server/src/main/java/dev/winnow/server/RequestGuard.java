package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Base64;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Keeps out those who lack the token, and pages of other sites, whose requests a user's browser sends as the user's. */
record RequestGuard(@Nullable String token) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|\\[[0:]+1\\])(:\\d+)?");

    void check(Request request) {
        HttpFields headers = request.getHeaders();
        String host = String.valueOf(headers.get(HttpHeader.HOST));
        // Another site can point its own name at loopback, and is then the same origin as far as the browser knows.
        if (token == null && !LOOPBACK.matcher(host).matches()) {
            throw new HttpRefusal(HttpStatus.FORBIDDEN_403, "without a token, the server answers only to localhost");
        }
        if (isFromAnotherSite(headers, host) && !followsLink(request)) {
            throw new HttpRefusal(HttpStatus.FORBIDDEN_403, "pages of other sites may not use this server");
        }
        if (token != null && !MessageDigest.isEqual(givenToken(headers).getBytes(UTF_8), token.getBytes(UTF_8))) {
            throw new HttpRefusal(
                    HttpStatus.UNAUTHORIZED_401, "give the server's token, as the password or as a bearer token");
        }
    }

    /** Browsers say where a request comes from only to HTTPS and loopback. Elsewhere the origin tells. */
    private static boolean isFromAnotherSite(HttpFields headers, String host) {
        String site = headers.get("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = headers.get(HttpHeader.ORIGIN);
        return origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host);
    }

    /** The page that has the link cannot read the one that it opens. */
    private static boolean followsLink(Request request) {
        return request.getMethod().equals("GET")
                && "document".equals(request.getHeaders().get("Sec-Fetch-Dest"));
    }

    private static String givenToken(HttpFields headers) {
        String[] words = String.valueOf(headers.get(HttpHeader.AUTHORIZATION)).split(" +", 2);
        if (words.length == 2 && words[0].equalsIgnoreCase("Basic")) {
            try {
                String login = new String(Base64.getDecoder().decode(words[1]), UTF_8);
                return login.substring(login.indexOf(':') + 1);
            } catch (IllegalArgumentException e) {
                return "";
            }
        }
        return words.length == 2 && words[0].equalsIgnoreCase("Bearer") ? words[1] : "";
    }
}
