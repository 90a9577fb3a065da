package sun.security.provider;

import java.security.MessageDigestSpi;
import java.util.List;
import java.util.Locale;

/** The JDK's digests by their standard names, without the provider that would make them by reflection. */
public final class Digests {
    private Digests() {}

    public static List<String> names() {
        return List.of(
                "MD2",
                "MD5",
                "SHA-1",
                "SHA-224",
                "SHA-256",
                "SHA-384",
                "SHA-512",
                "SHA-512/224",
                "SHA-512/256",
                "SHA3-224",
                "SHA3-256",
                "SHA3-384",
                "SHA3-512");
    }

    public static List<String> aliasesOf(String name) {
        return name.equals("SHA-1")
                ? List.of("SHA", "SHA1")
                : name.startsWith("SHA-") ? List.of(name.replace("-", "")) : List.of();
    }

    /** Null for any other name. */
    public static MessageDigestSpi named(String name) {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "MD2" -> new MD2();
            case "MD5" -> new MD5();
            case "SHA", "SHA1", "SHA-1" -> new SHA();
            case "SHA224", "SHA-224" -> new SHA2.SHA224();
            case "SHA256", "SHA-256" -> new SHA2.SHA256();
            case "SHA384", "SHA-384" -> new SHA5.SHA384();
            case "SHA512", "SHA-512" -> new SHA5.SHA512();
            case "SHA512/224", "SHA-512/224" -> new SHA5.SHA512_224();
            case "SHA512/256", "SHA-512/256" -> new SHA5.SHA512_256();
            case "SHA3-224" -> new SHA3.SHA224();
            case "SHA3-256" -> new SHA3.SHA256();
            case "SHA3-384" -> new SHA3.SHA384();
            case "SHA3-512" -> new SHA3.SHA512();
            default -> null;
        };
    }
}
