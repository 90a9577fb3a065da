package sun.security.provider;

import java.security.MessageDigestSpi;
import java.util.List;
import java.util.Locale;

/** The JDK's digests by their standard names, without the provider that would make them by reflection. */
public final class Digests {
    private static final String NIST = "2.16.840.1.101.3.4.2.";

    /** In the order of {@link #names}. */
    private static final List<String> OIDS = List.of(
            "1.2.840.113549.2.2",
            "1.2.840.113549.2.5",
            "1.3.14.3.2.26",
            NIST + 4,
            NIST + 1,
            NIST + 2,
            NIST + 3,
            NIST + 5,
            NIST + 6,
            NIST + 7,
            NIST + 8,
            NIST + 9,
            NIST + 10);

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
        String oid = OIDS.get(names().indexOf(name));
        return name.equals("SHA-1")
                ? List.of(oid, "OID." + oid, "SHA", "SHA1")
                : List.of(oid, "OID." + oid, name.replace("SHA-", "SHA"));
    }

    /** Null for any other name. */
    public static MessageDigestSpi named(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        int byOid = OIDS.indexOf(upper.startsWith("OID.") ? upper.substring("OID.".length()) : upper);
        return switch (byOid < 0 ? upper : names().get(byOid)) {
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
