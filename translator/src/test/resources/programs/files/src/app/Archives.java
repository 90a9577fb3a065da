package app;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.jar.*;
import java.util.zip.*;

class Archives extends Checks {
    static void run(File folder) throws Exception {
        byte[] data = new byte[200_000];
        Random random = new Random(1);
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) ('a' + random.nextInt(1 + i % 20));
        }
        for (Checksum sum : List.of(new CRC32(), new Adler32(), new CRC32C())) {
            sum.update(0x1ff);
            sum.update(data, 5, 1000);
            sum.update(new byte[0]);
            sum.update(ByteBuffer.allocateDirect(99).put(data, 0, 99).position(4));
            System.out.println(sum.getValue());
        }
        raw(data);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(data);
        }
        show("gzip", () -> all(packed.size() < data.length, Arrays.equals(new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes(), data)));
        show("cut short", () -> new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray(), 0, 999)).readAllBytes());
        jar(new File(folder, "a.jar"), data);
    }

    static void raw(byte[] data) throws Exception {
        Deflater deflater = new Deflater(1);
        deflater.setDictionary(data, 0, 100);
        deflater.setInput(data, 0, 100_000);
        ByteBuffer packed = ByteBuffer.allocateDirect(data.length);
        deflater.deflate(packed, Deflater.SYNC_FLUSH);
        deflater.setLevel(9);
        deflater.setStrategy(Deflater.FILTERED);
        deflater.setInput(ByteBuffer.allocateDirect(100_000).put(data, 100_000, 100_000).flip());
        deflater.finish();
        for (byte[] piece = new byte[777]; !deflater.finished(); ) {
            packed.put(piece, 0, deflater.deflate(piece));
        }
        Inflater inflater = new Inflater();
        inflater.setInput(packed.flip());
        byte[] back = new byte[data.length];
        show("dictionary", () -> all(inflater.inflate(back), inflater.needsDictionary(), inflater.getAdler()));
        attempt("dictionary", () -> inflater.setDictionary(new byte[3]));
        inflater.setDictionary(ByteBuffer.wrap(data, 0, 100));
        show("inflate", () -> all(inflater.inflate(back), inflater.finished(), Arrays.equals(back, data), inflater.getAdler() == deflater.getAdler(), inflater.getBytesRead() == deflater.getBytesWritten()));
        inflater.reset();
        inflater.setInput(data);
        show("corrupt", () -> inflater.inflate(ByteBuffer.allocateDirect(10)));
        show("corrupt", inflater::getBytesRead);
        inflater.end();
        deflater.end();
        show("level", () -> new Deflater(77));
    }

    static void jar(File file, byte[] data) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "a.B");
        try (JarOutputStream out = new JarOutputStream(new FileOutputStream(file), manifest)) {
            out.putNextEntry(new JarEntry("d\u00e9/data"));
            out.write(data);
            out.putNextEntry(new JarEntry("empty/"));
        }
        try (JarFile jar = new JarFile(file, false); ZipInputStream in = new ZipInputStream(new FileInputStream(file))) {
            JarEntry entry = jar.getJarEntry("d\u00e9/data");
            show("jar", () -> all(Collections.list(jar.entries()), jar.getManifest().getMainAttributes().getValue("Main-Class"), entry.getSize(), entry.getCrc(), Arrays.equals(jar.getInputStream(entry).readAllBytes(), data)));
            show("as a stream", () -> all(in.getNextEntry(), in.getNextEntry(), in.readAllBytes().length, in.getNextEntry().isDirectory(), in.getNextEntry()));
        }
        new ZipFile(file, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE).close();
        show("deleted", () -> new ZipFile(file));
    }
}
