package dev.winnow.cull.output;

import dev.winnow.cull.InputException;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.work.Parallel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;

/**
 * Writes a set of files to a folder, in place of those that an earlier run wrote there. A hidden ledger in the folder
 * lists winnow's files; no other is ever deleted or overwritten. Nothing in the folder changes until all new files are
 * on the disk, and runs into one folder take turns.
 */
public final class OutputFolder {
    private static final String LEDGER = EntryNames.OWN_PREFIX + "files";

    /** The one character that no name can hold. */
    private static final String LEDGER_SEPARATOR = "\0";

    private final Path folder;
    private final Path target;
    private final Path draft;
    private final Set<String> ownFiles;
    private final Set<String> wanted = new TreeSet<>();

    private OutputFolder(Path folder, Path target, Path draft, List<OutputEntry> entries) throws IOException {
        this.folder = folder;
        this.target = target;
        this.draft = draft;
        this.ownFiles = readLedger(target);
        for (OutputEntry entry : entries) {
            if (!EntryNames.staysInside(entry.name())) {
                throw new InputException(entry.name() + " would escape the output folder " + folder);
            }
            wanted.add(entry.name());
        }
    }

    /** Leaves the files that have not changed untouched, so that build tools do not compile them again. */
    public static void update(Path folder, Map<String, byte[]> files) {
        update(folder, files, Map.of());
    }

    /** The same, with copies of other files under further names. */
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

    /** Swaps the whole folder at once, unless it holds others' files too: then each file is renamed into it. */
    static void replace(Path folder, List<OutputEntry> entries) {
        write(folder, entries, true);
    }

    private static void write(Path folder, List<OutputEntry> entries, boolean preferSwap) {
        try {
            Path target = Destination.realPath(folder);
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(target)) {
                throw new InputException("cannot write " + folder + ": it is a file, not a folder");
            }
            // File locks belong to the whole process, so its threads take turns on the one string of that spelling.
            synchronized (("winnow writes " + target).intern()) {
                try (Workspace workspace = Workspace.claim(target)) {
                    OutputFolder output = new OutputFolder(folder, target, workspace.newDraft(), entries);
                    boolean swap =
                            !Files.exists(target) || (preferSwap && workspace.canSwap() && output.holdsOnlyOwnFiles());
                    List<String> drafted = output.writeDraft(entries, !swap);
                    if (swap) {
                        workspace.swap();
                    } else {
                        output.merge(drafted);
                    }
                }
            }
        } catch (IOException e) {
            throw FileFailures.cannotWrite(folder, e);
        }
    }

    private boolean holdsOnlyOwnFiles() throws IOException {
        ArrayDeque<String> unlisted = new ArrayDeque<>(List.of(""));
        while (!unlisted.isEmpty()) {
            String prefix = unlisted.removeLast();
            boolean empty = true;
            try (DirectoryStream<Path> children = Files.newDirectoryStream(EntryNames.resolve(target, prefix))) {
                for (Path child : children) {
                    String name = prefix + EntryNames.fileName(child);
                    empty = false;
                    if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                        unlisted.add(name + "/");
                    } else if (!ownFiles.contains(name) && !name.equals(LEDGER)) {
                        return false;
                    }
                }
            }
            if (empty && !prefix.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the names that it wrote. */
    private List<String> writeDraft(List<OutputEntry> entries, boolean changedOnly) throws IOException {
        boolean[] written = new boolean[entries.size()];
        Parallel.forEach(written.length, i -> written[i] = writeDraft(entries.get(i), changedOnly));
        Files.write(draft.resolve(LEDGER), ledgerOf(wanted));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < written.length; i++) {
            if (written[i]) {
                names.add(entries.get(i).name());
            }
        }
        return names;
    }

    private boolean writeDraft(OutputEntry entry, boolean changedOnly) {
        String name = entry.name();
        try {
            if (changedOnly && ownFiles.contains(name) && entry.isHeldBy(EntryNames.resolve(target, name))) {
                return false;
            }
            Path file = EntryNames.resolve(draft, name);
            Destination.createParent(file);
            entry.writeTo(file);
            return true;
        } catch (FileAlreadyExistsException e) {
            throw new InputException(
                    "cannot write " + folder + "/" + name + ": on this file system another file of the output has that"
                            + " name, perhaps in other letter case; a jar can hold both",
                    e);
        } catch (IOException e) {
            throw FileFailures.cannotWrite(folder + "/" + name, e);
        } catch (InvalidPathException e) {
            throw new InputException("cannot write " + folder + "/" + name + ": " + e.getReason(), e);
        }
    }

    /** The ledger lists old and new files while they change, so the run after a kill knows them all. */
    private void merge(List<String> drafted) throws IOException {
        Set<String> stale = new TreeSet<>(ownFiles);
        stale.removeAll(wanted);
        for (String name : drafted) {
            if (!ownFiles.contains(name)) {
                checkNotForeign(name, stale);
            }
        }
        Set<String> oldAndNew = new TreeSet<>(ownFiles);
        oldAndNew.addAll(wanted);
        OutputFile.writeIfChanged(target.resolve(LEDGER), ledgerOf(oldAndNew));
        for (String name : stale) {
            deleteWithEmptyParents(EntryNames.resolve(target, name));
        }
        for (String name : drafted) {
            Path file = EntryNames.resolve(target, name);
            Destination.createParent(file);
            Files.move(EntryNames.resolve(draft, name), file, StandardCopyOption.ATOMIC_MOVE);
        }
        if (!stale.isEmpty()) {
            Files.move(draft.resolve(LEDGER), target.resolve(LEDGER), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void checkNotForeign(String name, Set<String> stale) {
        if (!Files.exists(EntryNames.resolve(target, name), LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        for (String old : stale) {
            // On a Mac, a class that was renamed to other letter case finds its own old file.
            if (old.equalsIgnoreCase(name)) {
                return;
            }
        }
        throw new InputException(
                folder + "/" + name + " is in the way, and winnow did not write it; move it or choose another folder");
    }

    private void deleteWithEmptyParents(Path file) throws IOException {
        try {
            Files.deleteIfExists(file);
            Path parent = file.getParent();
            while (parent != null && !parent.equals(target) && Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(parent);
                parent = parent.getParent();
            }
        } catch (DirectoryNotEmptyException e) {
            // From here up, the folders are in use.
        }
    }

    private static Set<String> readLedger(Path target) throws IOException {
        Set<String> names = new TreeSet<>();
        Path ledger = target.resolve(LEDGER);
        if (Files.isRegularFile(ledger)) {
            String text = new String(Files.readAllBytes(ledger), StandardCharsets.UTF_8);
            for (StringTokenizer entries = new StringTokenizer(text, LEDGER_SEPARATOR); entries.hasMoreTokens(); ) {
                String name = entries.nextToken();
                if (EntryNames.staysInside(name)) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    private static byte[] ledgerOf(Set<String> names) {
        return String.join(LEDGER_SEPARATOR, names).getBytes(StandardCharsets.UTF_8);
    }
}
