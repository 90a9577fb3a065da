package dev.winnow.maven;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.ManifestClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** A jar or war that this build has packed. */
final class BuiltJar {
    private static final Pattern POM_PROPERTIES = Pattern.compile("META-INF/maven/.*/pom\\.properties");
    private static final Pattern COMMENT = Pattern.compile("(?m)^#.*\\R");

    private final Path path;
    private final Manifest manifest;
    private final List<String> names;
    private final List<String> dated = new ArrayList<>();

    BuiltJar(Path path) {
        this.path = path;
        try (JarFile jar = new JarFile(path.toFile(), false)) {
            manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
            names = jar.stream().map(ZipEntry::getName).toList();
            for (String name : names) {
                if (POM_PROPERTIES.matcher(name).matches()) {
                    try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
                        if (in.read() == '#') {
                            dated.add(name);
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw FileFailures.cannotRead(path, e);
        }
    }

    boolean namesMainClass() {
        return manifest.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS);
    }

    boolean isSpringBoots() {
        return manifest.getMainAttributes().getValue("Spring-Boot-Lib") != null;
    }

    /** Whether it has a jar of that name in it, as Spring Boot's jars have of provided dependencies too. */
    boolean nests(String fileName) {
        return names.stream().anyMatch(name -> name.endsWith("/" + fileName));
    }

    /**
     * The jar, or a copy of it in the folder, without two things that Maven's archiver writes. The date in
     * {@code pom.properties} would make each culled jar differ. A {@code Class-Path} to copies of the dependencies
     * would bring them back unculled.
     *
     * @param isDependency tests the entries of the {@code Class-Path}
     * @param libraries gets the other entries' files, which the copy's manifest no longer leads to
     */
    Path cleaned(Path folder, Predicate<String> isDependency, List<Path> libraries) throws IOException {
        List<String> classPath = ManifestClassPath.urls(manifest);
        boolean listsDependencies = classPath.removeIf(isDependency);
        if (!listsDependencies && (dated.isEmpty() || hasStartScript())) {
            return path;
        }
        for (String url : classPath) {
            Path library = ManifestClassPath.find(path, url);
            // The folder around the jar is named for its settings.
            if (library != null && !path.toRealPath().startsWith(library)) {
                libraries.add(library);
            }
        }
        Path copy = Files.createDirectories(folder).resolve(EntryNames.fileName(path));
        if (Files.exists(copy) && copy.toFile().lastModified() == path.toFile().lastModified()) {
            return copy;
        }
        Files.copy(path, copy, StandardCopyOption.REPLACE_EXISTING);
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            for (String name : dated) {
                String text = Files.readString(jar.getPath(name), StandardCharsets.ISO_8859_1);
                Files.writeString(jar.getPath(name), COMMENT.matcher(text).replaceAll(""), StandardCharsets.ISO_8859_1);
            }
            if (listsDependencies) {
                try (OutputStream out = Files.newOutputStream(jar.getPath(JarFile.MANIFEST_NAME))) {
                    manifestWith(classPath).write(out);
                }
            }
        }
        return Files.setLastModifiedTime(copy, Files.getLastModifiedTime(path));
    }

    private Manifest manifestWith(List<String> classPath) {
        Manifest changed = new Manifest(manifest);
        changed.getMainAttributes().remove(Attributes.Name.CLASS_PATH);
        if (!classPath.isEmpty()) {
            changed.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
        }
        return changed;
    }

    private boolean hasStartScript() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.read() != 'P';
        }
    }
}
