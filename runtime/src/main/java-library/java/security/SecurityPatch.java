package java.security;

import java.util.Properties;

/** The security properties start empty. */
final class SecurityPatch {
    @OnJdk(to = 23)
    @Existing
    private static Properties props;

    @OnJdk(to = 23)
    @Replaces
    private static void initialize() {
        props = new Properties();
    }
}
