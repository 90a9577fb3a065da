package app;

import static java.nio.file.LinkOption.*;
import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.stream.Stream;

class Paths extends Checks {
    static void run(Path folder) throws Exception {
        Path file = folder.resolve("caf\u00e9 #1.txt");
        Path sub = folder.resolve("sub");
        Path absent = folder.resolve("absent");
        show("text", () -> all(Path.of("a//b/", "", "../c").normalize(), file.relativize(sub), Path.of("").toAbsolutePath().equals(new File("").getAbsoluteFile().toPath()), file.hashCode() == file.toFile().toPath().hashCode()));
        show("with a NUL", () -> Path.of("a\0b"));
        show("write", () -> all(Files.writeString(file, "one\ntwo\n"), Files.write(file, List.of("three"), APPEND), Files.readString(file), Files.readAllLines(file), Files.size(file)));
        show("uri", () -> all(file.toUri(), folder.toUri(), Path.of("/").toUri(), Path.of(file.toUri()).equals(file), Path.of(URI.create("file:///a%20b"))));
        try (Stream<String> lines = Files.lines(file)) {
            show("lines", () -> lines.toList());
        }
        show("folders", () -> all(Files.createDirectories(sub.resolve("a/b")), Files.createDirectories(sub), Files.isDirectory(sub), Files.isRegularFile(sub), Files.exists(absent), Files.notExists(absent)));
        failures(folder, file, sub, absent);
        links(folder, file, sub);
        attributes(file);
        copies(folder, file, sub);
        listing(folder, sub);
        show("store", () -> all(Files.getFileStore(file).getTotalSpace() == folder.toFile().getTotalSpace(), Files.getFileStore(file).equals(Files.getFileStore(sub)), Files.getFileStore(file).isReadOnly()));
        Path temporary = Files.createTempFile(Files.createTempDirectory(folder, "d"), "f", null);
        show("temporary", () -> all(permissions(temporary), permissions(temporary.getParent())));
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    static void failures(Path folder, Path file, Path sub, Path absent) {
        for (Path path : List.of(file, sub, absent.resolve("x"), file.resolve("x"))) {
            show("read", () -> Files.readAllBytes(path).length);
            show("create", () -> Files.createFile(path));
            show("make folder", () -> Files.createDirectory(path));
            show("list", () -> Files.newDirectoryStream(path).iterator().next());
            show("read link", () -> Files.readSymbolicLink(path));
            show("access", () -> all(Files.isReadable(path), Files.isWritable(path), Files.isExecutable(path), Files.isHidden(path)));
        }
        show("delete", () -> all(Files.deleteIfExists(absent), Files.deleteIfExists(sub)));
        attempt("delete", () -> Files.delete(absent));
        attempt("options", () -> Files.newByteChannel(file, READ, APPEND));
        attempt("options", () -> Files.newByteChannel(file, APPEND, TRUNCATE_EXISTING));
        attempt("options", () -> Files.newByteChannel(absent, READ, CREATE));
        attempt("options", () -> Files.newByteChannel(absent, WRITE, CREATE, DELETE_ON_CLOSE).close());
        show("deleted on close", () -> Files.exists(absent));
        show("size 0, but not empty", () -> Files.readString(Path.of("/proc/self/stat")).isEmpty());
    }

    static void links(Path folder, Path file, Path sub) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("sub/a"));
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        Path hard = Files.createLink(folder.resolve(".hard"), file);
        show("link", () -> all(Files.readSymbolicLink(link), Files.isSymbolicLink(link), Files.isDirectory(link), Files.isDirectory(link, NOFOLLOW_LINKS), link.resolve("..").toRealPath(), link.resolve("./b/../..").toRealPath(NOFOLLOW_LINKS), link.resolve("x/../y").toFile().getCanonicalPath()));
        show("loop", () -> all(Files.exists(loop), Files.exists(loop, NOFOLLOW_LINKS), Files.notExists(loop)));
        show("loop", () -> Files.size(loop));
        show("loop", () -> Files.newInputStream(link, NOFOLLOW_LINKS));
        show("hard", () -> all(Files.isSameFile(hard, file), Files.isSameFile(hard, sub), Files.getAttribute(file, "unix:nlink"), Files.isHidden(hard)));
        show("hard", () -> Files.createLink(hard, file));
    }

    static void attributes(Path file) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr---w-"));
        Files.getFileAttributeView(file, BasicFileAttributeView.class).setTimes(FileTime.fromMillis(1_000_000_000_123L), FileTime.fromMillis(5000), null);
        Files.setAttribute(file, "lastAccessTime", FileTime.fromMillis(7001));
        PosixFileAttributes all = Files.readAttributes(file, PosixFileAttributes.class);
        show("attributes", () -> all(permissions(file), all.lastModifiedTime(), all.lastAccessTime(), all.isOther(), all.owner(), all.group(), all.fileKey().equals(Files.getAttribute(file, "fileKey")), Files.readAttributes(Path.of("/dev/null"), BasicFileAttributes.class).isOther()));
        for (String view : List.of("basic", "posix", "unix", "owner", "nothing")) {
            show(view, () -> new TreeSet<>(Files.readAttributes(file, view + ":*").keySet()));
        }
        show("some", () -> new TreeMap<>(Files.readAttributes(Files.setAttribute(file, "unix:mode", 0640), "unix:mode,size,uid")));
        show("unknown", () -> Files.getAttribute(file, "mode"));
        show("unknown", () -> Files.setAttribute(file, "posix:size", 1L));
        UserPrincipalLookupService accounts = file.getFileSystem().getUserPrincipalLookupService();
        show("owner", () -> all(accounts.lookupPrincipalByName(all.owner().getName()).equals(Files.getOwner(Files.setOwner(file, all.owner()))), accounts.lookupPrincipalByGroupName(all.group().getName()).equals(all.group())));
        show("owner", () -> accounts.lookupPrincipalByName("nobody at all"));
        show("created with", () -> permissions(Files.createFile(file.resolveSibling("private"), PosixFilePermissions.asFileAttribute(Set.of(PosixFilePermission.OWNER_READ)))));
    }

    static void copies(Path folder, Path file, Path sub) throws IOException {
        Path copy = folder.resolve("copy");
        show("copy", () -> all(Files.mismatch(Files.copy(file, copy, COPY_ATTRIBUTES), file), Files.getLastModifiedTime(copy), permissions(copy)));
        show("copy", () -> Files.copy(file, copy));
        show("copy", () -> Files.copy(file, sub, REPLACE_EXISTING));
        show("copy", () -> Files.copy(folder.resolve("absent"), copy, REPLACE_EXISTING));
        show("copy", () -> all(Files.copy(file, folder.resolve(".hard")), Files.size(file), Files.isDirectory(Files.copy(sub, copy, REPLACE_EXISTING))));
        show("copy", () -> Files.readSymbolicLink(Files.copy(folder.resolve("link"), copy, REPLACE_EXISTING, NOFOLLOW_LINKS)));
        show("copy", () -> all(Files.copy(new ByteArrayInputStream(new byte[300_000]), copy, REPLACE_EXISTING), Files.copy(copy, OutputStream.nullOutputStream())));
        show("move", () -> Files.move(copy, file));
        show("move", () -> Files.move(copy, sub, ATOMIC_MOVE));
        show("move", () -> all(Files.size(Files.move(copy, folder.resolve("private"), REPLACE_EXISTING)), Files.exists(copy)));
        // Another file system, where the machine has one there.
        Path away = Files.createTempDirectory(Path.of("/dev/shm"), "files");
        show("move away", () -> all(Files.size(Files.move(folder.resolve("private"), away.resolve("file"))), Files.exists(folder.resolve("private"))));
        show("move back", () -> Files.size(Files.move(away.resolve("file"), copy)));
        Files.delete(away);
    }

    static void listing(Path folder, Path sub) throws IOException {
        // A name that is not UTF-8 must survive being listed.
        Files.createFile(Path.of(URI.create(sub.toUri() + "latin%E9")));
        TreeSet<Path> found = new TreeSet<>();
        DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "{c,l}*[!p]");
        entries.forEach(found::add);
        show("glob", () -> found);
        show("again", entries::iterator);
        entries.close();
        try (Stream<Path> all = Files.walk(sub)) {
            show("walk", () -> all.sorted().map(Path::toUri).toList());
        }
    }
}
