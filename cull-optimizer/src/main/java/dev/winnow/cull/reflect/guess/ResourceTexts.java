package dev.winnow.cull.reflect.guess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Resource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads resources for the names in them, each as its format has it. A large one comes in pieces that overlap, so no name is only seen cut. */
public final class ResourceTexts {
    public static final int PIECE = 1 << 20;
    public static final String SERVICES = "META-INF/services";
    private static final int OVERLAP = 1 << 13;

    /** Media, archives, the weights of models, and files that describe the code rather than configure it. */
    private static final Set<String> SKIPPED_ENDINGS =
            Set.of(("png jpg jpeg gif ico webp bmp tif tiff ttf ttc otf woff woff2 mp3 mp4 m4a mov webm flac ogg wav"
                            + " zip jar gz bz2 xz zst 7z gguf onnx safetensors tflite"
                            + " class java kt kotlin_builtins kotlin_module kotlin_metadata pro sf mf list so dll dylib jnilib")
                    .split(" "));

    private ResourceTexts() {}

    /** Does nothing for a resource that configures nothing. */
    static void readIfConfiguring(Resource resource, Consumer<String> reader) {
        String name = resource.name();
        String ending = endingOf(resource);
        if (SKIPPED_ENDINGS.contains(ending) || name.startsWith("META-INF/maven/") || isServiceFile(name)) {
            return;
        } else if (resource.size() > PIECE) {
            read(resource, reader);
            return;
        }
        byte[] bytes = resource.bytes();
        String text = new String(bytes, charsetOf(bytes));
        reader.accept(ending.equals("xml") ? withoutLoggerNames(text) : text);
        if (text.startsWith("<?xml") && (text.contains("&#") || text.indexOf('\uFFFD') >= 0)) {
            readXml(bytes, reader);
        } else if (ending.equals("properties") && text.indexOf('\uFFFD') >= 0) {
            readProperties(new String(bytes, ISO_8859_1), reader);
        } else if (ending.equals("properties") && text.indexOf('\\') >= 0) {
            readProperties(text, reader);
        }
    }

    public static boolean isServiceFile(String name) {
        return name.startsWith(SERVICES) && name.lastIndexOf('/') == SERVICES.length();
    }

    /** UTF-16 shows by its byte order mark or, as in appendix F of the XML specification, by its zeros. */
    private static Charset charsetOf(byte[] bytes) {
        long start = bytes.length < Long.BYTES ? 0 : ByteBuffer.wrap(bytes).getLong();
        long odd = 0x00FF00FF00FF00FFL;
        if (start >>> 48 == 0xFEFF || start >>> 48 == 0xFFFE) {
            return UTF_16;
        }
        for (int i = 0; i < Long.BYTES && start != 0; i += 2) {
            if ((bytes[i] | bytes[i + 1]) < '\t') {
                return UTF_8;
            }
        }
        return start == 0 ? UTF_8 : (start & odd) == 0 ? UTF_16LE : (start & ~odd) == 0 ? UTF_16BE : UTF_8;
    }

    /** A logger's level is set by the name of a package or class, and nothing is loaded by it. */
    private static String withoutLoggerNames(String xml) {
        return xml.contains("ogger name=") ? xml.replaceAll("<\\w{0,9}[lL]ogger name=\"[\\w.$]*\"", "<") : xml;
    }

    private static void readProperties(String text, Consumer<String> reader) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException malformed) {
            // The program cannot read past the fault either, and the entries before it count.
        }
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            reader.accept(key + "=" + properties.getProperty(key));
        }
    }

    private static void readXml(byte[] bytes, Consumer<String> reader) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        try {
            // The parser prints a fault in the encoding, so it is given characters.
            String encoding = factory.createXMLStreamReader(new StringReader(new String(bytes, ISO_8859_1)))
                    .getCharacterEncodingScheme();
            String text = new String(bytes, encoding == null ? UTF_8 : Charset.forName(encoding));
            for (XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
                    xml.hasNext();
                    xml.next()) {
                for (int i = 0; xml.isStartElement() && i < xml.getAttributeCount(); i++) {
                    reader.accept(xml.getAttributeValue(i));
                }
                if (xml.isCharacters()) {
                    reader.accept(xml.getText());
                }
            }
        } catch (XMLStreamException | IllegalArgumentException malformed) {
            // It has been read as plain text.
        }
    }

    static void read(Resource resource, Consumer<String> reader) {
        try (Pieces pieces = new Pieces(reader, (int) Math.min(PIECE, (resource.size() | 1) + 1 + OVERLAP))) {
            resource.copyTo(pieces);
        } catch (IOException e) {
            throw FileFailures.cannotRead(resource.location(), e);
        }
    }

    public static String endingOf(Resource resource) {
        return resource.name().substring(resource.name().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private static final class Pieces extends OutputStream {
        private final Consumer<String> reader;
        private final byte[] piece;
        private @Nullable Charset charset;
        private int length;

        Pieces(Consumer<String> reader, int size) {
            this.reader = reader;
            this.piece = new byte[size];
        }

        @Override
        public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            for (int from = offset, end = offset + count; from < end; ) {
                if (length == piece.length) {
                    deliver();
                    System.arraycopy(piece, length - OVERLAP, piece, 0, OVERLAP);
                    length = OVERLAP;
                }
                int taken = Math.min(end - from, piece.length - length);
                System.arraycopy(bytes, from, piece, length, taken);
                from += taken;
                length += taken;
            }
        }

        @Override
        public void close() {
            deliver();
        }

        private void deliver() {
            if (charset == null) {
                Charset found = charsetOf(piece);
                charset = !found.equals(UTF_16) ? found : piece[0] == (byte) 0xFF ? UTF_16LE : UTF_16BE;
            }
            reader.accept(new String(piece, 0, length, charset));
        }
    }
}
