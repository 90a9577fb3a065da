package java.security;

import java.util.List;
import sun.security.provider.Digests;

/**
 * Stands for the JDK's providers, with their digests and random numbers. For any other algorithm a program adds a provider
 * of its own, or gets a {@link NoSuchAlgorithmException}.
 */
public final class StandardProvider extends Provider {
    public StandardProvider() {
        super(
                "SUN",
                "1",
                Vm.unsupported("cryptography beyond digests and random numbers").getMessage());
        for (String digest : Digests.names()) {
            putService(new Algorithm(this, "MessageDigest", digest));
        }
        for (String generator : List.of(SystemRandom.NAME, "NativePRNGBlocking", "NativePRNGNonBlocking", "SHA1PRNG")) {
            putService(new Algorithm(this, "SecureRandom", generator));
        }
    }

    private static final class Algorithm extends Service {
        Algorithm(Provider provider, String type, String name) {
            super(provider, type, name, "", type.equals("MessageDigest") ? Digests.aliasesOf(name) : null, null);
        }

        @Override
        public Object newInstance(Object parameter) {
            if (getType().equals("MessageDigest")) {
                return Digests.named(getAlgorithm());
            }
            return getAlgorithm().equals("SHA1PRNG") ? new sun.security.provider.SecureRandom() : new SystemRandom();
        }
    }
}
