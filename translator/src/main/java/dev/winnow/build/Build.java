package dev.winnow.build;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.OutputFolder;
import dev.winnow.cull.work.Parallel;
import dev.winnow.runtime.RuntimeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.file.PathUtils;

/**
 * Compiles a translation and the native code into an executable. The C files and the objects stay in a hidden folder
 * beside it for the next build. Native code is compiled where it lies, so that messages name the user's own files.
 */
public final class Build {
    /**
     * @param sources how many source files the executable has
     * @param compiled how many of them had to be compiled
     * @param warnings what the compiler and the linker printed
     */
    public record Result(int sources, int compiled, String warnings) {}

    private final CCompiler compiler;
    private final Path sourceFolder;
    private final Path objectFolder;

    /** Where the compiler writes. Each run has its own, since a compiler outlives a run that is killed. */
    private final Path drafts;

    private final List<ObjectFile> objects = new ArrayList<>();
    private final List<String> libraries = new ArrayList<>();
    private boolean hasCpp;

    private Build(CCompiler compiler, Path workFolder) {
        this.compiler = compiler;
        this.sourceFolder = workFolder.resolve("c");
        this.objectFolder = workFolder.resolve("objects");
        this.drafts = objectFolder.resolve(
                "run-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** A failure is an {@link BadInputException} with the compiler's message, and leaves the previous executable whole. */
    public static Result run(
            CCompiler compiler, Map<String, byte[]> translation, NativeCode nativeCode, Path executable) {
        try {
            if (Files.exists(executable) && !Files.isRegularFile(executable)) {
                throw new BadInputException("cannot write " + executable + ": it is a folder or a device; name a file");
            }
            Path target = realPath(executable);
            Path workFolder = target.resolveSibling(EntryNames.OWN_PREFIX + "build-" + target.getFileName());
            Build build = new Build(compiler, workFolder);
            Files.createDirectories(build.objectFolder);
            try (FileChannel lock =
                    FileChannel.open(workFolder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                build.addSources(translation, nativeCode);
                return build.make(target);
            }
        } catch (IOException e) {
            throw FileFailures.cannotWrite(executable, e);
        }
    }

    /** The same before and after the file exists, since objects are known by their sources' paths. */
    private static Path realPath(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.toRealPath().resolve(Objects.requireNonNull(file.getFileName()));
    }

    private void addSources(Map<String, byte[]> translation, NativeCode nativeCode) throws IOException {
        OutputFolder.update(sourceFolder, translation);
        libraries.addAll(RuntimeFiles.libraries(translation.keySet()));
        for (String name : translation.keySet()) {
            add(EntryNames.resolve(sourceFolder, name), List.of(Language.NO_LINK_TIME_OPTIMIZATION), List.of());
        }
        // Only includes in quotes see the generated headers, as in Xcode: a class may be called "math".
        List<String> includeFlags = new ArrayList<>(List.of("-iquote" + sourceFolder));
        // Only native code sees the user's folders, where a header may have the name of one of the system's.
        for (Path folder : nativeCode.includeFolders()) {
            includeFlags.add("-I" + folder);
        }
        for (Path file : nativeCode.files()) {
            add(file, List.of(), includeFlags);
        }
    }

    private void add(Path file, List<String> lastFlags, List<String> includeFlags) throws IOException {
        Language language = Language.of(file.toString());
        if (language != null) {
            List<String> command = compiler.compileCommand(language, includeFlags);
            command.addAll(lastFlags);
            objects.add(new ObjectFile(file, command, compiler.version(), objectFolder));
            hasCpp |= language.isCpp();
        }
    }

    private Result make(Path target) throws IOException {
        deleteStaleFiles();
        Files.createDirectory(drafts);
        // The largest go first, so that no core is left alone with one at the end.
        List<ObjectFile> queue = new ArrayList<>(objects);
        queue.sort(Comparator.comparingLong(ObjectFile::sourceSize).reversed());
        String[] outputs = new String[queue.size()];
        Parallel.forEach(
                outputs.length,
                i -> outputs[i] = queue.get(i).isCurrent() ? null : queue.get(i).compile(drafts));
        List<String> printed = Arrays.stream(outputs).filter(Objects::nonNull).toList();
        String warnings = String.join("", printed) + link(drafts.resolve("linked"), target);
        deleteDrafts(drafts);
        return new Result(objects.size(), printed.size(), warnings);
    }

    /** Always runs, because a library in LDFLAGS may have changed. The same bytes leave the executable untouched. */
    private String link(Path linked, Path target) throws IOException {
        List<Path> paths = objects.stream().map(ObjectFile::path).toList();
        String warnings = CCompiler.run(compiler.linkCommand(paths, libraries, hasCpp, linked), "link " + target);
        if (Files.isExecutable(target) && Files.mismatch(linked, target) < 0) {
            Files.delete(linked);
        } else {
            Files.move(linked, target, StandardCopyOption.ATOMIC_MOVE);
        }
        return warnings;
    }

    private void deleteStaleFiles() throws IOException {
        Set<Path> wanted = new HashSet<>();
        for (ObjectFile object : objects) {
            wanted.addAll(object.ownFiles());
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(objectFolder)) {
            for (Path file : files) {
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    deleteDrafts(file);
                } else if (!wanted.contains(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    private static void deleteDrafts(Path folder) throws IOException {
        try {
            PathUtils.deleteDirectory(folder);
        } catch (DirectoryNotEmptyException | NoSuchFileException e) {
            // A killed run's compiler is still at work there. The next run tries again.
        }
    }
}
