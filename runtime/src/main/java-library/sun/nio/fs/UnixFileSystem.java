package sun.nio.fs;

import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.internal.util.StaticProperty;

/** The members that are not public are those that the JDK's {@code UnixPath} uses. */
final class UnixFileSystem extends FileSystem {
    private final UnixFileSystemProvider provider = new UnixFileSystemProvider(this);
    private final UnixPath root = new UnixPath(this, new byte[] {'/'});

    byte[] defaultDirectory() {
        return StaticProperty.userDir().getBytes();
    }

    boolean needToResolveAgainstDefaultDirectory() {
        return false;
    }

    UnixPath rootDirectory() {
        return root;
    }

    String normalizeNativePath(String path) {
        return path;
    }

    String normalizeJavaPath(String path) {
        return path;
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of(root);
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        throw Vm.unsupported("the list of file stores");
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic", "owner", "posix", "unix");
    }

    @Override
    public Path getPath(String first, String... more) {
        String path = Objects.requireNonNull(first);
        for (String name : more) {
            path = name.isEmpty() ? path : path.isEmpty() ? name : path + "/" + name;
        }
        return new UnixPath(this, path);
    }

    @Override
    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        int colon = syntaxAndPattern.indexOf(':');
        if (colon <= 0) {
            throw new IllegalArgumentException();
        }
        String syntax = syntaxAndPattern.substring(0, colon);
        String text = syntaxAndPattern.substring(colon + 1);
        boolean isGlob = syntax.equalsIgnoreCase("glob");
        if (!isGlob && !syntax.equalsIgnoreCase("regex")) {
            throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
        }
        Pattern pattern = Pattern.compile(isGlob ? Globs.toUnixRegexPattern(text) : text);
        return path -> pattern.matcher(path.toString()).matches();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        return new Owner.Lookup();
    }

    @Override
    public WatchService newWatchService() {
        throw Vm.unsupported("WatchService");
    }
}
