package java.io;

/** Reads a file, unbuffered. */
public class FileInputStream extends DescriptorInput {
    public FileInputStream(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        super(Descriptor.openFile(file, Descriptor.READ));
    }
}
