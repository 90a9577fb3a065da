package sun.nio.fs;

import java.nio.file.Path;
import java.nio.file.spi.FileTypeDetector;

/** Leaves a file's type to the JDK's table of name endings. */
public final class DefaultFileTypeDetector extends AbstractFileTypeDetector {
    private DefaultFileTypeDetector() {}

    public static FileTypeDetector create() {
        return new DefaultFileTypeDetector();
    }

    @Override
    protected String implProbeContentType(Path file) {
        return null;
    }
}
