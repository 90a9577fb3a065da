package sun.nio.fs;

import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;

/** The providers of file systems. Only a program that asks {@code FileSystems} for one gets the JDK's for zip files. */
public final class InstalledProviders {
    private static List<FileSystemProvider> programs;
    private static FileSystemProvider zip;

    private InstalledProviders() {}

    public static synchronized List<FileSystemProvider> withZip() {
        if (zip == null) {
            zip = (FileSystemProvider) Vm.make("jdk.nio.zipfs.ZipFileSystemProvider");
        }
        return soFar();
    }

    public static synchronized List<FileSystemProvider> soFar() {
        if (programs == null) {
            List<FileSystemProvider> found = new ArrayList<>();
            for (FileSystemProvider provider :
                    ServiceLoader.load(FileSystemProvider.class, ClassLoader.getSystemClassLoader())) {
                found.add(provider);
            }
            programs = found;
        }
        List<FileSystemProvider> all = new ArrayList<>();
        all.add(DefaultFileSystemProvider.theFileSystem().provider());
        if (zip != null) {
            all.add(zip);
        }
        all.addAll(programs);
        return Collections.unmodifiableList(all);
    }
}
