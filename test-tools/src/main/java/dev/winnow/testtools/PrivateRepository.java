package dev.winnow.testtools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A local Maven repository that has winnow as {@code mvn install} would add it. The user's own repository is seen
 * through links, and gets nothing of winnow's.
 */
public final class PrivateRepository implements AutoCloseable {
    public static final String VERSION = System.getProperty("winnow.version");

    private final Path folder;

    public PrivateRepository(Path folder) throws IOException {
        this.folder = folder;
        copy(Tools.packaged("pom.xml"), "winnow", ".pom");
        for (Path group : children(Path.of(System.getProperty("localRepository")))) {
            Path link = folder.resolve(String.valueOf(group.getFileName()));
            if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(link, group);
            }
        }
    }

    /** @param module its folder, from the top of the project */
    public PrivateRepository install(String module, String artifact) throws IOException {
        copy(Tools.packaged(module + "/target/" + artifact + "-" + VERSION + ".jar"), artifact, ".jar");
        copy(Tools.packaged(module + "/pom.xml"), artifact, ".pom");
        return this;
    }

    /** For Maven's command line, or for Gradle's {@code mavenLocal()}. */
    public String option() {
        return "-Dmaven.repo.local=" + folder;
    }

    /** Removes the links, so that nothing which deletes the folder can follow them. */
    @Override
    public void close() throws IOException {
        for (Path group : children(folder)) {
            if (Files.isSymbolicLink(group)) {
                Files.delete(group);
            }
        }
    }

    private void copy(Path file, String artifact, String ending) throws IOException {
        Path home = Files.createDirectories(folder.resolve("dev/winnow/" + artifact + "/" + VERSION));
        Files.copy(file, home.resolve(artifact + "-" + VERSION + ending));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }
}
