package dev.winnow.build;

import dev.winnow.cull.Analysis;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The user's native sources. All paths are absolute, and none repeats.
 *
 * @param files sources and headers
 * @param included the further files that those include, none of which is compiled on its own
 * @param includeFolders each folder that was named, and the folder of each file that was named
 */
public record NativeCode(List<Path> files, List<Path> included, List<Path> includeFolders) {

    public static NativeCode of(Analysis analysis) {
        List<Path> folders = new ArrayList<>(distinct(analysis.program().nativePaths()));
        folders.replaceAll(path -> Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent()));
        List<Path> files = distinct(analysis.natives().files());
        List<Path> included = new ArrayList<>(distinct(analysis.natives().allFiles()));
        included.removeAll(Set.copyOf(files));
        return new NativeCode(files, included, distinct(folders));
    }

    private static List<Path> distinct(List<Path> paths) {
        return paths.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .distinct()
                .toList();
    }
}
