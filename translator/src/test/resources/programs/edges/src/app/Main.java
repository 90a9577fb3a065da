// Inputs at the edges of the class library's patches.
package app;

import java.io.File;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.security.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;

public class Main {
    interface Base { Object get(); }

    public interface Narrow extends Base { String get(); }

    static class $Dollar$Name { static class Inner {} }

    static class Abc implements CharSequence {
        public int length() { return 3; }
        public char charAt(int index) { return (char) ('a' + index); }
        public CharSequence subSequence(int begin, int end) { return this; }
    }

    public static class Counting extends SecureRandomSpi {
        byte next;
        protected void engineSetSeed(byte[] seed) { next = seed[0]; }
        protected void engineNextBytes(byte[] bytes) { Arrays.fill(bytes, next++); }
        protected byte[] engineGenerateSeed(int length) { return new byte[length]; }
    }

    public static class Constant extends MessageDigestSpi {
        protected void engineUpdate(byte input) {}
        protected void engineUpdate(byte[] input, int offset, int length) {}
        protected byte[] engineDigest() { return new byte[] {42}; }
        protected void engineReset() {}
    }

    static class Own extends Provider {
        Own() {
            super("Own", "1", "");
            put("SecureRandom.COUNTING", Counting.class.getName());
            put("MessageDigest.MD5", Constant.class.getName());
        }
    }

    public static void main(String[] arguments) throws Exception {
        show(() -> List.of(" ".trim() == "", ",a".split(",")[0] == "", new StringBuilder().toString() == ""));
        show(() -> "abc".contentEquals(new Abc()) + " " + "abd".contentEquals(new Abc()));
        show(() -> "\u039f\u03a3-\u0391 \u039f\u03a3 \u00df\u03a3".toLowerCase(Locale.ROOT).chars().boxed().toList());
        show(() -> Math.cbrt(27) + " " + Math.cbrt(3375) + " " + Double.doubleToRawLongBits(Double.parseDouble("-NaN")));
        show(() -> $Dollar$Name.class.getCanonicalName() + " " + $Dollar$Name.Inner.class.getCanonicalName());
        show(() -> ((Runnable) () -> {}).getClass().isLocalClass());
        show(() -> Field.class.getDeclaredField("modifiers"));
        Base proxy = (Base) Proxy.newProxyInstance(
                Main.class.getClassLoader(), new Class<?>[] {Narrow.class}, (self, method, given) -> method.toString());
        show(() -> proxy.get() + " " + proxy.getClass().getSimpleName().startsWith("$Proxy"));
        show(Main::spread);
        show(() -> {
            LogManager.getLogManager().updateConfiguration(null);
            return LogManager.getLogManager().getProperty(".level");
        });
        for (String id : List.of("WET", "EET")) {
            Instant then = Instant.parse("1994-01-15T00:00:00Z");
            show(() -> ZoneId.of(id).getRules().getOffset(then).getTotalSeconds() * 1000
                    == TimeZone.getTimeZone(id).getOffset(then.toEpochMilli()));
        }
        providers();
        files();
    }

    static int count(String first, Object... rest) { return rest.length; }

    static Object spread() throws Exception {
        MethodType type = MethodType.methodType(int.class, String.class, Object[].class);
        MethodHandle spreader = MethodHandles.lookup().findStatic(Main.class, "count", type).asSpreader(Object[].class, 2);
        try {
            return spreader.invoke(new Object[] {"a", new Object[3]});
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    static void providers() {
        for (int i = 0; i < 2; i++) {
            for (int last = 1; last <= 10; last++) {
                String oid = "2.16.840.1.101.3.4.2." + last;
                show(() -> HexFormat.of().formatHex(MessageDigest.getInstance(oid).digest()));
            }
            show(() -> MessageDigest.getInstance("OID.1.3.14.3.2.26").getDigestLength());
            show(() -> Arrays.toString(MessageDigest.getInstance("MD5").digest()));
            Security.insertProviderAt(new Own(), 1);
        }
        show(() -> new SecureRandom(new byte[] {7}).nextInt() + " " + new SecureRandom().getAlgorithm());
    }

    static void files() throws Exception {
        Path file = Files.createTempFile("edges", "");
        show(() -> new File("a".repeat(300)).getCanonicalFile().getName().length());
        ByteBuffer[] buffers = {ByteBuffer.allocate(2), ByteBuffer.allocate(5)};
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            show(() -> channel.write(buffers) + " " + buffers[1].remaining());
            Thread.currentThread().interrupt();
            show(() -> channel.tryLock().isValid());
            buffers[1].clear();
            show(() -> channel.write(buffers));
            show(() -> Thread.interrupted() + " " + buffers[1].remaining());
        }
        Files.delete(file);
    }

    static void show(Callable<Object> probe) {
        try {
            System.out.println(probe.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
