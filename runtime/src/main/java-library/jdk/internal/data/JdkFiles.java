package jdk.internal.data;

import java.io.File;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Where {@code Detours} sends the JDK's readers of its data files. Each file is embedded only with its own reader. */
public final class JdkFiles {
    private static final String BASE = "embedded:jdk/java.base/";
    private static final String UNICODE = BASE + "jdk/internal/icu/impl/data/*/";
    private static final String BREAKS = BASE + "sun/text/resources/";
    private static final String THAI_BREAKS = "embedded:jdk/jdk.localedata/sun/text/resources/ext/";

    private JdkFiles() {}

    public static InputStream characterNames(Class<?> reader, String name) {
        return Embedded.open(BASE + "java/lang/uniName.dat");
    }

    public static InputStream domainNameRules(Class<?> reader, String name) {
        return Embedded.open(BASE + "sun/net/idn/uidna.spp");
    }

    public static InputStream hijrahMonths(Class<?> reader, String name) {
        return Embedded.open(BASE + "java/time/chrono/hijrah-config-Hijrah-umalqura_islamic-umalqura.properties");
    }

    public static InputStream currencies(Class<?> reader, String name) {
        return Embedded.open(BASE + "java/util/currency.data");
    }

    public static InputStream shiftJis0213(Class<?> reader, String name) {
        return Embedded.open("embedded:jdk/jdk.charsets/sun/nio/cs/ext/sjis0213.dat");
    }

    public static ByteBuffer normalization(String path) {
        return ByteBuffer.wrap(Embedded.read(path.endsWith("nfc.nrm") ? UNICODE + "nfc.nrm" : UNICODE + "nfkc.nrm", 0));
    }

    public static ByteBuffer characterProperties(String path) {
        return ByteBuffer.wrap(Embedded.read(UNICODE + "uprops.icu", 0));
    }

    public static ByteBuffer directions(String path) {
        return ByteBuffer.wrap(Embedded.read(UNICODE + "ubidi.icu", 0));
    }

    public static Module noModule(Class<?> reader) {
        return null;
    }

    public static InputStream breakRules(Module none, String path) {
        String[] files = {
            BREAKS + "CharacterBreakIteratorData",
            BREAKS + "WordBreakIteratorData",
            BREAKS + "LineBreakIteratorData",
            BREAKS + "SentenceBreakIteratorData",
            THAI_BREAKS + "WordBreakIteratorData_th",
            THAI_BREAKS + "LineBreakIteratorData_th",
            THAI_BREAKS + "thai_dict"
        };
        for (String file : files) {
            if (file.endsWith(path)) {
                return Embedded.open(file);
            }
        }
        return null;
    }

    /** There is no JDK's folder in which a user could have left a file. */
    public static boolean isInJavaHome(File file) {
        return false;
    }
}
