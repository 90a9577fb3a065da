package app;

import static java.nio.charset.StandardCharsets.*;

import java.nio.charset.Charset;
import java.util.*;
import java.util.function.*;

/** Seeded arguments, which it notes as it hands them out, and one spelling for results that both libraries share. */
final class Values {
    private static final long[] EDGES = {
        0, 1, -1, 36, 37, 127, 128, -128, -129, 255, 32767, 32768, 65535, 65536, 0x10ffff, 0x110000, 0x10400,
        Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
    };
    private static final double[] REALS = {
        0, -0.0, 0.5, -0.5, 1, -1, 2.5, -2.5, 0.49999999999999994, 1e7, 1e-3, 1e10, 1e300, 4503599627370497.0,
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE
    };
    private static final String[] WORDS = {
        "", "a", "ab", "abab", "AB", " a b ", "true", "TRUE", "0", "-0", "+7", "-", "12", "-129", "ff", "1.5", "1e3", "1f",
        "32768", "2147483647", "2147483648", "-2147483648", "9223372036854775808", "-9223372036854775808", "\u0663",
        "stra\u00dfe", "\u00c9\u00e9", "\ud801\udc00", "\ud801\udc28a", "a,b,,c", "UTF-8", "UTF-16", "ISO-8859-1"
    };
    private static final String LETTERS = "aabbAZz09 ,\t\u00e9\u00c9\u00a0\u01c5\u0663\u2003\u4e2d\ud801\udc00\uff21";

    /** Whether whole numbers may be large, which sizes and capacities must not be. */
    static boolean wide;

    /** Whether an object may be an array or any box. */
    static boolean mixed;

    static final StringBuilder noted = new StringBuilder();
    private static final List<Object> handedOut = new ArrayList<>();
    private static long state;

    static void seed(long seed) {
        state = seed * 0x9e3779b97f4a7c15L;
    }

    static int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    static void startCall() {
        noted.setLength(0);
        handedOut.clear();
    }

    /** The arrays and collections of the last call, as they are now. */
    static String changedArguments() {
        return handedOut.isEmpty() ? "" : " leaving " + show(handedOut);
    }

    private static <T> T note(T value) {
        noted.append(noted.length() == 0 ? "" : ", ").append(show(value));
        return value;
    }

    private static <T> T watch(T value) {
        handedOut.add(value);
        return note(value);
    }

    private static long whole() {
        return !wide || below(3) == 0 ? below(8) - 1 + (below(4) == 0 ? below(12) : 0)
                : below(2) == 0 ? EDGES[below(EDGES.length)] : state >> below(64);
    }

    private static double real() {
        return below(2) == 0 ? REALS[below(REALS.length)] : (below(2001) - 1000) / 8.0;
    }

    private static char letter() {
        return LETTERS.charAt(below(LETTERS.length()));
    }

    static boolean anyBoolean() { return note(below(2) == 0); }
    static byte anyByte() { return note((byte) whole()); }
    static short anyShort() { return note((short) whole()); }
    static int anyInt() { return note((int) whole()); }
    static long anyLong() { return note(whole()); }
    static float anyFloat() { return note((float) real()); }
    static double anyDouble() { return note(real()); }
    static char anyChar() { return note(letter()); }
    static Object anyObject() { return mixed ? anyArrayOrBox() : note((Object) (below(12) * 8)); }

    private static Object anyArrayOrBox() {
        return switch (below(18)) {
            case 0 -> anyBooleans();
            case 1 -> anyBytes();
            case 2 -> anyChars();
            case 3 -> anyShorts();
            case 4 -> anyInts();
            case 5 -> anyLongs();
            case 6 -> anyFloats();
            case 7 -> anyDoubles();
            case 8 -> anyObjects();
            case 9 -> watch(new String[3]);
            case 10 -> (Object) anyBoolean();
            case 11 -> (Object) anyByte();
            case 12 -> (Object) anyChar();
            case 13 -> (Object) anyInt();
            case 14 -> (Object) anyLong();
            case 15 -> (Object) anyFloat();
            case 16 -> anyString();
            default -> null;
        };
    }

    static String anyString() { return note(("<" + WORDS[below(WORDS.length)]).substring(1)); }
    static CharSequence anyCharSequence() { return below(2) == 0 ? anyString() : anyStringBuilder(); }
    static StringBuilder anyStringBuilder() { return new StringBuilder(anyString()); }
    static StringBuffer anyStringBuffer() { return new StringBuffer(anyString()); }
    static Boolean anyBoxedBoolean() { return anyBoolean(); }
    static Byte anyBoxedByte() { return anyByte(); }
    static Short anyBoxedShort() { return anyShort(); }
    static Character anyBoxedCharacter() { return anyChar(); }
    static Integer anyBoxedInteger() { return anyInt(); }
    static Long anyBoxedLong() { return anyLong(); }
    static Float anyBoxedFloat() { return anyFloat(); }
    static Double anyBoxedDouble() { return anyDouble(); }
    static Throwable anyThrowable() { return note(new Error(anyString())); }
    static StackTraceElement[] anyStackTraceElements() { return new StackTraceElement[] {new StackTraceElement("a", "b", "c", anyInt())}; }
    static CharSequence[] anyCharSequences() { return new CharSequence[] {anyCharSequence(), anyCharSequence()}; }
    static Iterable anyIterable() { return Arrays.asList(anyCharSequences()); }
    static Locale anyLocale() { return note(new Locale[] {Locale.ROOT, Locale.US, Locale.forLanguageTag("tr")}[below(3)]); }
    static Charset anyCharset() { return note(new Charset[] {UTF_8, ISO_8859_1, US_ASCII, UTF_16, UTF_16LE}[below(5)]); }
    static Class anyClass() { return note(new Class[] {int.class, String.class, long[].class, void.class}[below(4)]); }
    static java.lang.invoke.MethodHandles.Lookup anyLookup() { return null; }
    static Random anyRandom() { return new Random(anyLong()); }
    static Comparator anyComparator() { return (a, b) -> Objects.hashCode(b) % 5 - Objects.hashCode(a) % 5; }
    static Predicate anyPredicate() { int rest = below(3); return x -> Objects.hashCode(x) % 3 == rest; }
    static Function anyFunction() { int rest = below(3); return x -> Objects.hashCode(x) % 3 == rest ? null : Objects.hashCode(x) + 8; }
    static UnaryOperator anyUnaryOperator() { return x -> Objects.hashCode(x) + 8; }
    static BiFunction anyBiFunction() { int rest = below(3); return (a, b) -> Objects.hashCode(a) % 3 == rest ? null : Objects.hash(a, b) % 12 * 8; }
    static Consumer anyConsumer() { return Values::note; }
    static BiConsumer anyBiConsumer() { return (a, b) -> note(a + ":" + b); }
    static Collection anyCollection() { return anyList(); }
    static List anyList() { return watch(new ArrayList(Arrays.asList(objects()))); }
    static Set anySet() { return watch(new LinkedHashSet(Arrays.asList(objects()))); }
    static Object[] anyObjects() { return watch(objects()); }

    static Map anyMap() {
        Map map = new LinkedHashMap();
        for (Object key : objects()) map.put(key, below(3) * 8);
        return watch(map);
    }

    static BitSet anyBitSet() {
        BitSet bits = new BitSet();
        for (Object index : objects()) bits.set((Integer) index);
        return watch(bits);
    }

    private static int length() {
        return below(10) == 0 ? below(40) : below(8);
    }

    private static Object[] objects() {
        Object[] a = new Object[length()];
        for (int i = 0; i < a.length; i++) a[i] = below(12) * 8;
        return a;
    }

    static boolean[] anyBooleans() { boolean[] a = new boolean[length()]; for (int i = 0; i < a.length; i++) a[i] = below(2) == 0; return watch(a); }
    static byte[] anyBytes() { byte[] a = new byte[length()]; for (int i = 0; i < a.length; i++) a[i] = (byte) (below(2) == 0 ? whole() : state >> 40); return watch(a); }
    static short[] anyShorts() { short[] a = new short[length()]; for (int i = 0; i < a.length; i++) a[i] = (short) whole(); return watch(a); }
    static char[] anyChars() { char[] a = new char[length()]; for (int i = 0; i < a.length; i++) a[i] = letter(); return watch(a); }
    static int[] anyInts() { int[] a = new int[length()]; for (int i = 0; i < a.length; i++) a[i] = (int) whole(); return watch(a); }
    static long[] anyLongs() { long[] a = new long[length()]; for (int i = 0; i < a.length; i++) a[i] = whole() << below(40); return watch(a); }
    static float[] anyFloats() { float[] a = new float[length()]; for (int i = 0; i < a.length; i++) a[i] = (float) real(); return watch(a); }
    static double[] anyDoubles() { double[] a = new double[length()]; for (int i = 0; i < a.length; i++) a[i] = real(); return watch(a); }

    static String show(Object value) {
        if (value instanceof Double d) return "D" + Long.toString(Double.doubleToLongBits(d), 16);
        if (value instanceof Float f) return "F" + Integer.toHexString(Float.floatToIntBits(f));
        if (value instanceof Throwable thrown) return escaped(thrown + " caused by " + thrown.getCause());
        if (value instanceof Map.Entry entry) return show(entry.getKey()) + "=" + show(entry.getValue());
        if (value instanceof Map map) return show(map.entrySet());
        if (value instanceof Iterable iterable) return show(iterable.iterator());
        if (value instanceof Enumeration enumeration) return show(Collections.list(enumeration));
        if (value instanceof Iterator iterator) {
            StringBuilder text = new StringBuilder("[");
            while (iterator.hasNext()) text.append(show(iterator.next())).append(' ');
            return text.append(']').toString();
        }
        if (value instanceof java.util.stream.BaseStream stream) return show(stream.iterator());
        List<Object> elements = new ArrayList<>();
        if (value instanceof Object[] a) for (Object e : a) elements.add(e);
        else if (value instanceof boolean[] a) for (boolean e : a) elements.add(e);
        else if (value instanceof byte[] a) for (byte e : a) elements.add(e);
        else if (value instanceof short[] a) for (short e : a) elements.add(e);
        else if (value instanceof char[] a) for (char e : a) elements.add(e);
        else if (value instanceof int[] a) for (int e : a) elements.add(e);
        else if (value instanceof long[] a) for (long e : a) elements.add(e);
        else if (value instanceof float[] a) for (float e : a) elements.add(e);
        else if (value instanceof double[] a) for (double e : a) elements.add(e);
        else return escaped(String.valueOf(value));
        return show(elements);
    }

    private static String escaped(String text) {
        if (text.indexOf('@') > 0 && text.startsWith("java.") || text.startsWith("app.")) return "an object";
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c >= ' ' && c <= '~') out.append(c);
            else out.append('{').append(Integer.toHexString(c)).append('}');
        }
        return out.toString();
    }
}
