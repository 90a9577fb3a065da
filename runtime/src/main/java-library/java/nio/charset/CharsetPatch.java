package java.nio.charset;

import java.nio.charset.spi.CharsetProvider;
import java.util.Collections;
import java.util.Iterator;
import java.util.SortedMap;
import java.util.TreeMap;
import sun.nio.cs.KeptCharsets;
import sun.nio.cs.UTF_8;

abstract class CharsetPatch {
    @Existing
    private static native void checkName(String name);

    @Existing
    private static native void cache(String name, Charset charset);

    @Existing
    private static native Charset lookup(String name);

    @Existing
    private static native Charset lookupViaProviders(String name);

    @Existing
    private static native Iterator<CharsetProvider> providers();

    /** The cull makes it false unless the inputs have the service file. */
    private static boolean mayHaveProviders() {
        return true;
    }

    public static Charset defaultCharset() {
        return UTF_8.INSTANCE;
    }

    @Replaces
    private static Charset lookup2(String name) {
        Charset charset = KeptCharsets.find(name);
        if (charset == null && mayHaveProviders()) {
            charset = lookupViaProviders(name);
        }
        if (charset == null) {
            checkName(name);
        } else {
            cache(name, charset);
        }
        return charset;
    }

    /** True of one that was left out too: its use then throws, where false would have callers fall back in silence. */
    public static boolean isSupported(String name) {
        try {
            return lookup(name) != null;
        } catch (UnsupportedCharsetException leftOut) {
            return true;
        }
    }

    public static SortedMap<String, Charset> availableCharsets() {
        SortedMap<String, Charset> charsets = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        KeptCharsets.addAll(charsets);
        if (mayHaveProviders()) {
            for (Iterator<CharsetProvider> all = providers(); all.hasNext(); ) {
                all.next().charsets().forEachRemaining(charset -> charsets.putIfAbsent(charset.name(), charset));
            }
        }
        return Collections.unmodifiableSortedMap(charsets);
    }
}
