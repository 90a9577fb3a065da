package sun.nio.fs;

import java.io.IOException;
import java.net.URI;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Arrays;
import java.util.Objects;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/** The three methods of a path that go beyond its text. */
class UnixPathPatch {
    private UnixPath self() {
        return (UnixPath) (Object) this;
    }

    public Path toRealPath(LinkOption... options) throws IOException {
        UnixPath absolute = self().toAbsolutePath();
        if (Util.followLinks(options)) {
            byte[] real = new byte[FileCalls.LONGEST_PATH];
            int length = PathFailures.checked(FileCalls.realPath(absolute.asByteArray(), real), self());
            return new UnixPath(absolute.getFileSystem(), Arrays.copyOf(real, length));
        }
        UnixPath real = absolute.getRoot();
        for (Path name : absolute) {
            if (name.toString().equals("..")
                    && !real.endsWith(name)
                    && !PathAttributes.of(real, false).isSymbolicLink()) {
                real = real.getNameCount() == 0 ? real : real.getParent();
            } else if (!name.toString().equals(".")) {
                real = real.resolve(name);
            }
        }
        PathAttributes.of(real, false);
        return real;
    }

    public URI toUri() {
        byte[] path = self().toAbsolutePath().asByteArray();
        StringBuilder text = new StringBuilder("file://");
        for (byte unit : path) {
            if (unit > ' ' && unit < 0x7f && "\"#%<>?[\\]^`{|}".indexOf(unit) < 0) {
                text.append((char) unit);
            } else {
                text.append('%')
                        .append("0123456789ABCDEF".charAt(unit >> 4 & 15))
                        .append("0123456789ABCDEF".charAt(unit & 15));
            }
        }
        return URI.create(text + (path.length > 1 && new FileStatus(path, true).isFolder() ? "/" : ""));
    }

    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        Objects.requireNonNull(watcher);
        throw new ProviderMismatchException();
    }
}
