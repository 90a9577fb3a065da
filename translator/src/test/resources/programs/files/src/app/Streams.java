package app;

import java.io.*;
import java.util.*;

class Streams extends Checks {
    static void run(File folder) throws Exception {
        File file = new File(folder, "caf\u00e9 1.txt");
        show("absent", () -> new FileInputStream(file));
        show("folder to read", () -> new FileInputStream(folder));
        show("folder to write", () -> new FileOutputStream(folder));
        show("with a NUL", () -> new FileOutputStream(file + "\0x"));
        show("too long", () -> new FileOutputStream(new File(folder, "x".repeat(5000))).toString().length());
        try (FileOutputStream out = new FileOutputStream(file)) {
            out.write("0123456789".getBytes());
            out.write(0x141);
            out.getFD().sync();
            attempt("beyond the array", () -> out.write(new byte[2], 1, 2));
        }
        try (Writer out = new FileWriter(file, true)) {
            out.write("\u20ac\nlast");
        }
        FileInputStream in = new FileInputStream(file);
        show("read", () -> all(in.available(), in.read(), in.skip(3), in.readNBytes(2), in.skip(-1), in.read(new byte[0]), in.readAllBytes(), in.read(), in.available(), in.getFD().valid()));
        in.close();
        in.close();
        show("closed", () -> all(in.getFD().valid(), in.read(new byte[0])));
        show("closed", in::read);
        show("closed", in::available);
        attempt("closed", () -> in.getFD().sync());
        try (BufferedReader lines = new BufferedReader(new FileReader(file))) {
            show("lines", () -> all(lines.readLine(), lines.readLine(), lines.readLine()));
        }
        Properties settings = new Properties();
        try (InputStream latin = new FileInputStream(file)) {
            settings.load(latin);
        }
        show("properties are Latin-1", () -> new TreeMap<>(settings));
        attempt("full", () -> new FileOutputStream("/dev/full").write(1));
        randomAccess(file);
        properties(folder, file);
        System.out.flush();
        new FileOutputStream(FileDescriptor.out).write("through the descriptor\n".getBytes());
        show("no input", () -> all(System.in.available(), System.in.read(), System.console()));
    }

    static void randomAccess(File file) throws IOException {
        for (String mode : List.of("rw", "rws", "rwd")) {
            try (RandomAccessFile data = new RandomAccessFile(file, mode)) {
                data.seek(5_000_000_000L);
                data.writeLong(-2);
                data.writeUTF(mode);
                show(mode, () -> all(data.length(), data.getFilePointer(), data.read(), file.length()));
                data.seek(5_000_000_000L);
                show(mode, () -> all(data.readLong(), data.readUTF()));
                data.setLength(4);
                show(mode, () -> all(data.length(), data.getFilePointer()));
                show(mode, data::readInt);
                attempt(mode, () -> data.seek(-1));
            }
        }
        try (RandomAccessFile data = new RandomAccessFile(file, "r")) {
            attempt("read only", () -> data.write(1));
            show("shared descriptor", () -> all(new FileInputStream(data.getFD()).read(), data.getFilePointer(), data.readLine()));
        }
    }

    static void properties(File folder, File file) throws IOException {
        show("time", () -> all(file.setLastModified(1_234_567_890_123L), file.lastModified(), new File(folder, "no").setLastModified(1)));
        show("canonical", () -> all(new File(folder, "a/../b/./c/..").getCanonicalPath(), new File("/..").getCanonicalPath(), new File(file, "x/y").getCanonicalPath()));
        show("empty name", () -> all(new File("").exists(), new File("").getAbsolutePath().equals(System.getProperty("user.dir"))));
        show("root", () -> all(new File("/").createNewFile(), File.listRoots(), folder.createNewFile()));
        show("list", () -> all(folder.list(), file.list(), folder.delete()));
        File temporary = File.createTempFile("pre", ".tmp", folder);
        show("temporary", () -> all(temporary.getName().startsWith("pre"), temporary.length(), temporary.renameTo(file), temporary.exists(), file.length()));
        show("uri", () -> all(file.toURI(), new File(file.toURI()).equals(file)));
        file.deleteOnExit();
    }
}
