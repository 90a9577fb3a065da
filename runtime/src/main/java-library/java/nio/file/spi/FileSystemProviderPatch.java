package java.nio.file.spi;

import java.util.List;
import sun.nio.fs.InstalledProviders;

abstract class FileSystemProviderPatch {
    public static List<FileSystemProvider> installedProviders() {
        return InstalledProviders.soFar();
    }
}
