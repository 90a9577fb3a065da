package sun.nio.fs;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.LinkOption;
import java.nio.file.NotLinkException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

final class UnixFileSystemProvider extends AbstractFileSystemProvider {
    private final UnixFileSystem fileSystem;

    UnixFileSystemProvider(UnixFileSystem fileSystem) {
        this.fileSystem = fileSystem;
    }

    private static UnixPath own(Path path) {
        return UnixPath.toUnixPath(path);
    }

    static byte[] nameOf(Path path) {
        return own(path).getByteArrayForSysCalls();
    }

    @Override
    public String getScheme() {
        return "file";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
        getFileSystem(uri);
        throw new FileSystemAlreadyExistsException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        if (!"file".equalsIgnoreCase(uri.getScheme())) {
            throw new IllegalArgumentException("URI does not match this provider");
        }
        if (!"/".equals(uri.getPath())) {
            throw new IllegalArgumentException("Path component should be '/'");
        }
        if (uri.getRawAuthority() != null || uri.getRawQuery() != null || uri.getRawFragment() != null) {
            throw new IllegalArgumentException("URI has more than a path");
        }
        return fileSystem;
    }

    @Override
    public Path getPath(URI uri) {
        return UnixUriUtils.fromUri(fileSystem, uri);
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return Opening.open(own(path), options, PathAttributes.permissionsAmong(attributes, FileCalls.NEW_FILE));
    }

    @Override
    public AsynchronousFileChannel newAsynchronousFileChannel(
            Path path, Set<? extends OpenOption> options, ExecutorService executor, FileAttribute<?>... attributes) {
        throw Vm.unsupported("AsynchronousFileChannel");
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        return new FolderStream(own(folder), Objects.requireNonNull(filter));
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        int result =
                FileCalls.makeFolder(nameOf(folder), PathAttributes.permissionsAmong(attributes, FileCalls.NEW_FOLDER));
        // Apple's systems say this of the root.
        PathFailures.checked(result == Failures.IS_A_FOLDER ? Failures.EXISTS : result, own(folder));
    }

    @Override
    public void createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        if (attributes.length > 0) {
            throw new UnsupportedOperationException(
                    "Initial file attributes not supported when creating symbolic link");
        }
        PathFailures.checked(FileCalls.link(nameOf(link), own(target).asByteArray(), true), own(link));
    }

    @Override
    public void createLink(Path link, Path existing) throws IOException {
        PathFailures.checked(FileCalls.link(nameOf(link), nameOf(existing), false), own(link), own(existing));
    }

    @Override
    public Path readSymbolicLink(Path link) throws IOException {
        byte[] target = new byte[FileCalls.LONGEST_PATH];
        int length = FileCalls.readLink(nameOf(link), target);
        if (length == Failures.INVALID) {
            throw new NotLinkException(link.toString());
        }
        return new UnixPath(fileSystem, Arrays.copyOf(target, PathFailures.checked(length, own(link))));
    }

    @Override
    boolean implDelete(Path path, boolean mustExist) throws IOException {
        int result = FileCalls.remove(nameOf(path));
        if (result == Failures.NO_ENTRY && !mustExist) {
            return false;
        }
        if (Failures.isNotEmpty(result)) {
            throw new DirectoryNotEmptyException(path.toString());
        }
        return PathFailures.checked(result, own(path)) == 0;
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        new Copying(own(source), own(target), false, options).copy();
    }

    @Override
    public void move(Path source, Path target, CopyOption... options) throws IOException {
        new Copying(own(source), own(target), true, options).move();
    }

    @Override
    public boolean isSameFile(Path path, Path other) throws IOException {
        return own(path).equals(Objects.requireNonNull(other))
                || other instanceof UnixPath second
                        && PathAttributes.of(own(path), true)
                                .status
                                .isSameFileAs(PathAttributes.of(second, true).status);
    }

    @Override
    public boolean isHidden(Path path) {
        UnixPath name = own(path).getFileName();
        return name != null && name.toString().startsWith(".");
    }

    @Override
    public FileStore getFileStore(Path path) throws IOException {
        return new Volume(own(path));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        int wanted = 0;
        for (AccessMode mode : modes) {
            wanted |= FileCalls.MAY_READ >> mode.ordinal();
        }
        PathFailures.checked(FileCalls.access(nameOf(path), wanted), own(path));
    }

    /** Spares an exception for each file that is absent. JDK 17 asks this one, and later ones the next. */
    public boolean exists(Path path) {
        return FileCalls.access(nameOf(path), 0) == 0;
    }

    public boolean exists(Path path, LinkOption... options) {
        return new FileStatus(nameOf(path), Util.followLinks(options)).exists();
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        if (Objects.requireNonNull(type) != BasicFileAttributes.class && type != PosixFileAttributes.class) {
            throw new UnsupportedOperationException();
        }
        return type.cast(PathAttributes.of(own(path), Util.followLinks(options)));
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        String name = Objects.requireNonNull(type) == BasicFileAttributeView.class
                ? "basic"
                : type == PosixFileAttributeView.class ? "posix" : type == FileOwnerAttributeView.class ? "owner" : "";
        return type.cast(getFileAttributeView(path, name, options));
    }

    @Override
    DynamicFileAttributeView getFileAttributeView(Path path, String name, LinkOption... options) {
        PathAttributeView view = new PathAttributeView(own(path), name, Util.followLinks(options));
        return switch (name) {
            case "basic", "posix", "unix" -> view;
            case "owner" -> new FileOwnerAttributeViewImpl(view);
            default -> null;
        };
    }

    @Override
    public byte[] getSunPathForSocketFile(Path path) {
        return own(path).asByteArray();
    }
}
