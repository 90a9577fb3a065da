// The JDK's services that find their parts by name: URLs, digests, random numbers, logging, XML and zip file systems.
package app;

import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.security.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.logging.*;
import javax.xml.parsers.*;
import javax.xml.stream.*;
import org.xml.sax.InputSource;

public class Main {
    static void show(String what, Callable<Object> step) {
        try {
            System.out.println(what + ": " + Arrays.deepToString(new Object[] {step.call()}));
        } catch (Exception e) {
            System.out.println(what + ": " + e);
        }
    }

    static Object[] all(Object... values) {
        return values;
    }

    public static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of(args[0], "a b.xml"), "<a x='1'><b>t&amp;</b></a>");
        addresses(file);
        security();
        logging();
        xml(file);
        Path zip = file.resolveSibling("a.zip");
        try (java.nio.file.FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            Files.copy(file, inside.getPath("copy"));
        }
        try (java.nio.file.FileSystem inside = FileSystems.newFileSystem(URI.create("jar:" + zip.toUri()), Map.of())) {
            show("zip", () -> Files.readString(Path.of(inside.getPath("copy").toUri())));
        }
        Files.delete(zip);
        Files.delete(file);
    }

    static void addresses(Path file) throws Exception {
        URL url = file.toUri().toURL();
        show("file", () -> all(new String(url.openStream().readAllBytes()), new String(new URL(url, ".").openStream().readAllBytes()), url.openConnection().getContentLengthLong(), url.equals(new URL(url.toString())), Files.probeContentType(Path.of("a.html"))));
        for (String text : List.of("https://u@example.invalid/a/b?q#r", "jar:file:/a.jar!/b/c", "mailto:a@example.invalid", "odd:x", "http://a b/")) {
            show(text, () -> all(new URL(text).getDefaultPort(), new URL(text).getPath(), new URL(text).toURI()));
        }
        show("digits", () -> all(InetAddress.getByName("10.0.0.1").isSiteLocalAddress(), InetAddress.getByName("::1"), InetAddress.getLoopbackAddress()));
    }

    static void security() {
        for (String name : List.of("md5", "SHA", "SHA-256", "SHA-384", "SHA-512/256", "SHA3-256", "NONE")) {
            show(name, () -> {
                MessageDigest digest = MessageDigest.getInstance(name);
                digest.update(new byte[1000], 3, 777);
                return all(HexFormat.of().formatHex(((MessageDigest) digest.clone()).digest()), digest.getDigestLength(), digest, digest.getProvider().getName(), MessageDigest.getInstance(name, "SUN").digest()[0]);
            });
        }
        show("random", () -> all(UUID.randomUUID().version(), UUID.randomUUID().equals(UUID.randomUUID()), UUID.nameUUIDFromBytes(new byte[1]), new SecureRandom().getAlgorithm(), SecureRandom.getInstanceStrong().generateSeed(3).length));
        Security.addProvider(new Own());
        show("own provider", () -> {
            javax.crypto.Mac sum = javax.crypto.Mac.getInstance("Sum");
            sum.init(new javax.crypto.spec.SecretKeySpec(new byte[] {5}, "Sum"));
            return all(sum.doFinal(new byte[] {1, 2}), sum.getProvider().getName());
        });
        show("seeded", () -> {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(7);
            return all(random.nextLong(), SecureRandom.getInstance("SHA1PRNG").nextLong() == SecureRandom.getInstance("SHA1PRNG").nextLong());
        });
    }

    static class Own extends Provider {
        Own() {
            super("Own", "1", "");
            putService(new Service(this, "Mac", "Sum", "", null, null) {
                public Object newInstance(Object parameter) {
                    return new Sum();
                }
            });
        }
    }

    static class Sum extends javax.crypto.MacSpi {
        byte sum;

        protected int engineGetMacLength() { return 1; }
        protected void engineInit(Key key, java.security.spec.AlgorithmParameterSpec parameters) { sum = key.getEncoded()[0]; }
        protected void engineUpdate(byte input) { sum += input; }
        protected void engineUpdate(byte[] input, int offset, int length) { for (int i = 0; i < length; i++) sum += input[offset + i]; }
        protected byte[] engineDoFinal() { return new byte[] {sum}; }
        protected void engineReset() {}
    }

    static void logging() {
        System.setProperty("java.util.logging.SimpleFormatter.format", "%3$s %4$s %5$s%n");
        PrintStream errors = System.err;
        System.setErr(System.out);
        Logger logger = Logger.getLogger("app.part");
        logger.fine("hidden");
        logger.log(Level.WARNING, "{0} of {1}", all(1, "two"));
        System.getLogger("app.other").log(System.Logger.Level.INFO, "through {0}", "System");
        System.getLogger("app.other").log(System.Logger.Level.DEBUG, "hidden");
        show("handlers", () -> Logger.getLogger("").getHandlers()[0].getClass());
        System.setErr(errors);
    }

    static void xml(Path file) {
        show("DOM", () -> DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile()).getDocumentElement().getTextContent());
        show("SAX", () -> {
            SAXParserFactory.newNSInstance().newSAXParser().parse(new InputSource(new StringReader("<a><b></a>")), new org.xml.sax.helpers.DefaultHandler());
            return "accepted";
        });
        show("StAX", () -> {
            XMLStreamReader reader = XMLInputFactory.newFactory().createXMLStreamReader(Files.newInputStream(file));
            return all(reader.nextTag(), reader.getAttributeValue(0));
        });
    }
}
