package dev.winnow.cull.output;

import dev.winnow.cull.input.ClassPath;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;

/** Where an output really lies, whatever links and relative parts its path has. */
public final class Destination {
    private Destination() {}

    /**
     * Refuses an output that is one of the inputs, or lies inside one, where the next run would read it.
     *
     * @param inputs files, folders or class paths
     */
    public static void checkApart(Path output, List<Path> inputs) {
        try {
            Path target = realPath(output);
            for (Path input : ClassPath.expand(inputs)) {
                Path source = realPath(input);
                if (target.equals(source)) {
                    throw new BadInputException(output + " is an input, which winnow never overwrites");
                }
                if (target.startsWith(source)) {
                    throw new BadInputException(output + " lies inside the input " + input + "; write it elsewhere");
                }
                if (source.startsWith(target)) {
                    throw new BadInputException(output + " holds the input " + input + "; write to another folder");
                }
            }
        } catch (IOException e) {
            throw FileFailures.cannotWrite(output, e);
        }
    }

    /** Like {@link Path#toRealPath}, for a path whose last parts may not exist yet. */
    static Path realPath(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        if (isDeviceOrPipe(path)) {
            return absolute;
        }
        for (Path existing = absolute; existing != null; existing = existing.getParent()) {
            if (Files.exists(existing)) {
                Path real = existing.toRealPath();
                for (int i = existing.getNameCount(); i < absolute.getNameCount(); i++) {
                    real = real.resolve(absolute.getName(i)).normalize();
                    real = Files.exists(real) ? real.toRealPath() : real;
                }
                return real;
            }
        }
        return absolute.normalize();
    }

    /** Such as {@code /dev/stdout}, or what a shell gives for {@code <(command)}. A pipe may have no real path. */
    private static boolean isDeviceOrPipe(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    /** Some file systems have none, and some refuse every change. */
    static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (view != null) {
            Set<PosixFilePermission> permissions = view.readAttributes().permissions();
            if (!permissions.equals(Files.getPosixFilePermissions(to))) {
                Files.setPosixFilePermissions(to, permissions);
            }
        }
    }

    static void createParent(Path file) throws IOException {
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
    }
}
