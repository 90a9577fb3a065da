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

    /** Other names are known only to providers, and a program that has never touched those has added none. */
    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        MessageDigestSpi standard = Digests.named(Objects.requireNonNull(algorithm, "null algorithm name"));
        if (standard != null) {
            return new StandardDigest(algorithm, standard);
        }
        Provider.Service service = ProviderListPatch.serviceIfLoaded("MessageDigest", algorithm);
        if (service == null) {
            throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
        return MessageDigest.getInstance(algorithm, service.getProvider());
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
