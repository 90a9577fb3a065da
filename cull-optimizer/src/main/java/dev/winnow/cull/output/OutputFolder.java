package dev.winnow.cull.output;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.work.Parallel;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes a set of files to a folder, in place of those that an earlier run wrote there. A hidden ledger in the folder
 * lists winnow's files; no other is ever deleted or overwritten. Nothing in the folder changes until all new files are
 * on the disk, and runs into one folder take turns.
 *
 * <p>There are two ways from the draft into the folder, and neither can do the other's job. Only a swap of the whole
 * folder leaves it whole after {@code kill -9}, since no system call replaces several files at once. But a mount point
 * cannot be renamed, and a shell, compiler or Xcode that has the folder open would be left in the old one. There the
 * files go in by {@link Renames}.
 */
public final class OutputFolder {
    private final Path folder;
    private final Path target;
    private final Workspace workspace;
    private final Path draft;
    private final Set<String> ownFiles;
    private final Set<String> wanted = new TreeSet<>();

    private OutputFolder(Path folder, Path target, Workspace workspace, List<OutputEntry> entries) throws IOException {
        this.folder = folder;
        this.target = target;
        this.workspace = workspace;
        this.draft = workspace.newDraftFolder();
        this.ownFiles = Ledger.read(target);
        for (OutputEntry entry : entries) {
            if (!EntryNames.staysInside(entry.name())) {
                throw new BadInputException(entry.name() + " would escape the output folder " + folder);
            }
            wanted.add(nameOnDisk(entry));
        }
    }

    /** Leaves the files that have not changed untouched, so that build tools do not compile them again. */
    public static void update(Path folder, Map<String, byte[]> files) {
        update(folder, files, Map.of());
    }

    /** The same, with copies of other files under further names. The copies go in first, and then the files in order. */
    public static void update(Path folder, Map<String, byte[]> files, Map<String, Path> copies) {
        List<OutputEntry> entries = new ArrayList<>();
        for (Map.Entry<String, Path> copy : copies.entrySet()) {
            entries.add(new OutputEntry.Copied(copy.getKey(), copy.getValue()));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            entries.add(new OutputEntry.Ready(file.getKey(), file.getValue()));
        }
        write(folder, entries, false);
    }

    /** Swaps the whole folder at once where that is possible, and else renames each file into it. Returns their size. */
    static long replace(Path folder, List<OutputEntry> entries) {
        write(folder, entries, true);
        long bytes = 0;
        for (OutputEntry entry : entries) {
            bytes += EntryNames.resolve(folder, nameOnDisk(entry)).toFile().length();
        }
        return bytes;
    }

    private static void write(Path folder, List<OutputEntry> entries, boolean preferSwap) {
        try {
            Path target = Destination.realPath(folder);
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(target)) {
                throw new BadInputException("cannot write " + folder + ": it is a file, not a folder");
            }
            Workspace.use(target, workspace -> new OutputFolder(folder, target, workspace, entries)
                    .commit(entries, preferSwap));
        } catch (IOException e) {
            throw FileFailures.cannotWrite(folder, e);
        }
    }

    private void commit(List<OutputEntry> entries, boolean preferSwap) throws IOException {
        boolean isNew = !Files.exists(target);
        boolean maySwap = isNew || preferSwap && workspace.canSwap();
        List<String> drafted = writeDraft(entries, !maySwap);
        boolean swaps = isNew || maySwap && ForeignFiles.linkInto(draft, target, ownFiles);
        ShutdownDelay delay = new ShutdownDelay();
        try {
            if (swaps) {
                workspace.swap(ownFiles);
            } else {
                merge(drafted);
            }
        } finally {
            delay.close();
        }
    }

    /** A jar may spell a name as {@code ./a} or {@code a//b}. The ledger must have it as the folder will list it. */
    private static String nameOnDisk(OutputEntry entry) {
        String name = entry.name();
        if (!name.contains("./") && !name.contains("//")) {
            return name;
        }
        List<String> parts = new ArrayList<>(List.of(name.split("/")));
        parts.removeAll(List.of("", "."));
        return String.join("/", parts);
    }

    /** Returns the names that it wrote. */
    private List<String> writeDraft(List<OutputEntry> entries, boolean changedOnly) throws IOException {
        boolean[] written = new boolean[entries.size()];
        Parallel.forEach(written.length, i -> written[i] = writeDraft(entries.get(i), changedOnly));
        Files.write(draft.resolve(Ledger.NAME), Ledger.of(wanted));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < written.length; i++) {
            if (written[i]) {
                names.add(nameOnDisk(entries.get(i)));
            }
        }
        return names;
    }

    private boolean writeDraft(OutputEntry entry, boolean changedOnly) {
        String name = nameOnDisk(entry);
        try {
            if (changedOnly && ownFiles.contains(name) && entry.isHeldBy(EntryNames.resolve(target, name))) {
                return false;
            }
            Path file = EntryNames.resolve(draft, name);
            Destination.createParent(file);
            entry.writeTo(file);
            return true;
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException(
                    "cannot write " + folder + "/" + name + ": on this file system another file of the output has that"
                            + " name, perhaps in other letter case; a jar can hold both",
                    e);
        } catch (IOException e) {
            throw FileFailures.cannotWrite(folder + "/" + name, e);
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot write " + folder + "/" + name + ": " + e.getReason(), e);
        }
    }

    /** The ledger lists old and new files while they change, so the run after a kill knows them all. */
    private void merge(List<String> drafted) throws IOException {
        Set<String> stale = new TreeSet<>(ownFiles);
        stale.removeAll(wanted);
        Set<String> staleFolders = EntryNames.foldersOf(stale);
        for (String name : drafted) {
            // A folder goes with its stale files. If it holds others, the rename fails and is taken back.
            if (!ownFiles.contains(name) && !staleFolders.contains(name + "/")) {
                checkNotForeign(name, stale);
            }
        }
        Set<String> oldAndNew = new TreeSet<>(ownFiles);
        oldAndNew.addAll(wanted);
        Path bin = workspace.newBin();
        if (!oldAndNew.equals(ownFiles)) {
            Path ledger = Files.write(bin.resolve(Ledger.NAME), Ledger.of(oldAndNew));
            Files.move(ledger, target.resolve(Ledger.NAME), StandardCopyOption.ATOMIC_MOVE);
        }
        new Renames(target, draft, bin).apply(stale, drafted);
        if (!stale.isEmpty()) {
            Files.move(draft.resolve(Ledger.NAME), target.resolve(Ledger.NAME), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void checkNotForeign(String name, Set<String> stale) throws IOException {
        Path file = EntryNames.resolve(target, name);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        for (String old : stale) {
            // On a Mac, a class that was renamed to other letter case finds its own old file.
            Path oldFile = old.equalsIgnoreCase(name) ? EntryNames.resolve(target, old) : null;
            if (oldFile != null && Files.exists(oldFile) && Files.isSameFile(oldFile, file)) {
                return;
            }
        }
        throw new BadInputException(
                folder + "/" + name + " is in the way, and winnow did not write it; move it or choose another folder");
    }
}
