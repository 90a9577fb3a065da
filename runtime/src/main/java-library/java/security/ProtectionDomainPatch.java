package java.security;

/** There is no policy to add to a domain's own permissions. */
class ProtectionDomainPatch {
    @OnJdk(to = 23)
    @Replaces
    private static boolean seeAllp() {
        return false;
    }
}
