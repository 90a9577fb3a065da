package dev.winnow.cull.output;

import dev.winnow.cull.input.EntryNames;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;

/**
 * A hidden folder in which one process at a time prepares an output. Its name is fixed, so the next run clears
 * away whatever a killed one left, and puts the previous output back if the kill came in the middle of a swap.
 */
final class Workspace implements Closeable {
    private static final int MAX_ATTEMPTS = 100;

    /** With the prefix, and three bytes to a character, this still fits in a file name. */
    private static final int MAX_QUOTED_NAME = 80;

    private final Path target;
    private final Path root;
    private final FileChannel lock;

    private Workspace(Path target, Path root, FileChannel lock) {
        this.target = target;
        this.root = root;
        this.lock = lock;
    }

    @FunctionalInterface
    interface Task {
        void run(Workspace workspace) throws IOException;
    }

    /** Waits for other threads and processes that write to the target, which is a real path. */
    static void use(Path target, Task task) throws IOException {
        // File locks belong to the whole process, so its threads take turns on the one string of that spelling.
        synchronized (("winnow writes " + target).intern()) {
            Path root = rootFor(target);
            try (Workspace workspace = new Workspace(target, root, lock(root))) {
                workspace.tidy();
                task.run(workspace);
            }
        }
    }

    private static Path rootFor(Path target) throws IOException {
        Path parent = target.getParent();
        if (parent == null || Files.isDirectory(target) && !canMove(target, parent)) {
            return target.resolve(EntryNames.OWN_PREFIX + "workspace");
        }
        String name = EntryNames.fileName(target);
        String shortName = name.length() <= MAX_QUOTED_NAME ? name : Integer.toHexString(name.hashCode());
        return EntryNames.resolve(parent, EntryNames.OWN_PREFIX + "for-" + shortName);
    }

    /** A mount point cannot be renamed, and no file can be renamed into one from outside. */
    private static boolean canMove(Path folder, Path parent) throws IOException {
        return Files.isWritable(parent) && Files.getFileStore(folder).equals(Files.getFileStore(parent));
    }

    /** An owner deletes the lock file and then writes to it, which tells those who waited for it to start again. */
    private static FileChannel lock(Path root) throws IOException {
        for (int attempt = 1; ; attempt++) {
            FileChannel channel;
            try {
                Files.createDirectories(root);
                channel = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            } catch (NoSuchFileException | FileAlreadyExistsException e) {
                // The last owner may have removed the folder at this very moment.
                if (attempt < MAX_ATTEMPTS) {
                    continue;
                }
                throw e;
            }
            boolean owned = false;
            try {
                owned = channel.lock().isValid() && channel.size() == 0;
            } finally {
                if (!owned) {
                    channel.close();
                }
            }
            if (owned) {
                return channel;
            }
        }
    }

    /** An empty folder with the target's permissions, from which files can be renamed into the target. */
    Path newDraftFolder() throws IOException {
        return Files.isDirectory(target)
                ? Files.copy(target, draft(), StandardCopyOption.COPY_ATTRIBUTES)
                : Files.createDirectory(draft());
    }

    /** A swap would leave a shell that stands in the target, and so this process, in a deleted folder. */
    boolean canSwap() throws IOException {
        return !root.startsWith(target) && !Path.of("").toRealPath().startsWith(target);
    }

    /** An empty folder to which files can be renamed from the target. It goes with the workspace. */
    Path newBin() throws IOException {
        return Files.createDirectory(bin());
    }

    /** Puts the draft in the place of the target and its own files. At no moment does the target hold a part of either. */
    void swap(Set<String> ownFiles) throws IOException {
        boolean replaces = Files.exists(target);
        if (replaces) {
            Files.move(target, previous(), StandardCopyOption.ATOMIC_MOVE);
        }
        Files.move(draft(), target, StandardCopyOption.ATOMIC_MOVE);
        if (replaces) {
            PreviousFolder.discard(previous(), target, ownFiles);
        }
    }

    @Override
    public void close() throws IOException {
        try (FileChannel channel = lock) {
            tidy();
            Files.delete(root.resolve("lock"));
            try {
                Files.deleteIfExists(root);
            } catch (DirectoryNotEmptyException e) {
                // The next owner has moved in.
            }
            channel.write(ByteBuffer.allocate(1));
        }
    }

    private void tidy() throws IOException {
        // The draft is still there only if the swap did not finish, and then no part of the previous output is gone.
        if (Files.exists(previous()) && Files.exists(draft())) {
            PreviousFolder.putBack(previous(), target);
        } else if (Files.exists(previous())) {
            PreviousFolder.discard(previous(), target, Ledger.read(previous()));
        }
        for (Path leftover : List.of(draft(), bin())) {
            if (Files.exists(leftover, LinkOption.NOFOLLOW_LINKS)) {
                // It follows no link and, unlike FileUtils, changes no permission: the draft has links to others'
                // files.
                PathUtils.delete(leftover);
            }
        }
    }

    Path draft() {
        return root.resolve("draft");
    }

    private Path bin() {
        return root.resolve("bin");
    }

    private Path previous() {
        return root.resolve("previous");
    }
}
