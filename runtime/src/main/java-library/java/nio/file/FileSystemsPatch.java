package java.nio.file;

import sun.nio.fs.DefaultFileSystemProvider;

final class FileSystemsPatch {
    /** The JDK's would load another provider if a property named one. */
    public static FileSystem getDefault() {
        return DefaultFileSystemProvider.theFileSystem();
    }
}
