package java.security;

import java.util.Objects;
import sun.security.jca.ProviderListPatch;
import sun.security.provider.Digests;

abstract class MessageDigestPatch {
    @Existing
    private String algorithm;

    @Existing
    private Provider provider;

    @Existing
    private int state;

    /** A program that has never touched the providers has added none. */
    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        Provider.Service service = ProviderListPatch.serviceIfLoaded(
                "MessageDigest", Objects.requireNonNull(algorithm, "null algorithm name"));
        if (service != null) {
            return MessageDigest.getInstance(algorithm, service.getProvider());
        }
        MessageDigestSpi standard = Digests.named(algorithm);
        if (standard == null) {
            throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
        return new StandardDigest(algorithm, standard);
    }

    public final Provider getProvider() {
        return (Object) this instanceof StandardDigest ? Security.getProvider("SUN") : provider;
    }

    /** The JDK's prints into a stream, which brings charsets along. */
    @Override
    public String toString() {
        String maker = (Object) this instanceof StandardDigest
                ? "SUN"
                : provider == null ? "(no provider)" : provider.getName();
        return algorithm + " Message Digest from " + maker + (state == 0 ? ", <initialized>\n" : ", <in progress>\n");
    }
}
