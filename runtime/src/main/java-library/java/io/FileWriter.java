package java.io;

/** Writes a file in UTF-8. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String name) throws IOException {
        this(name, false);
    }

    public FileWriter(String name, boolean append) throws IOException {
        this(new File(name), append);
    }

    public FileWriter(File file) throws IOException {
        this(file, false);
    }

    public FileWriter(File file, boolean append) throws IOException {
        super(new FileOutputStream(file, append));
    }
}
