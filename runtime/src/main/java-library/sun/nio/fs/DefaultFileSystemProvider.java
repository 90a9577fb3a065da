package sun.nio.fs;

import java.nio.file.FileSystem;

/**
 * The default file system is winnow's, under the JDK's paths. The JDK's has the numbers of one system's flags and errors
 * compiled in, and a program may be translated for another.
 */
public final class DefaultFileSystemProvider {
    private static final UnixFileSystem FILE_SYSTEM = new UnixFileSystem();

    private DefaultFileSystemProvider() {}

    public static FileSystem theFileSystem() {
        return FILE_SYSTEM;
    }
}
