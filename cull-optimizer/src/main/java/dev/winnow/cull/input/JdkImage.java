package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The classes of an installed JDK, version 9 or later, read through that JDK's own file system provider. */
final class JdkImage implements ClassSource {
    private final FileSystem image;
    private final Path home;
    private final String description;

    private JdkImage(FileSystem image, Path home, String description) {
        this.home = home;
        this.image = image;
        this.description = description;
    }

    static JdkImage at(Path home) {
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
            Properties release = new Properties();
            release.load(in);
            return new JdkImage(
                    FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString())),
                    home,
                    "JDK "
                            + release.getProperty("JAVA_VERSION", "")
                                    .replace("\"", "")
                                    .split("[.-]", 2)[0]);
        } catch (IOException e) {
            throw FileFailures.cannotRead("the JDK in " + home, e);
        } catch (LinkageError e) {
            throw new BadInputException("this JVM cannot read the JDK in " + home + "; run winnow on that JDK", e);
        }
    }

    static String packageOf(String internalName) {
        return internalName
                .substring(0, Math.max(0, internalName.lastIndexOf('/')))
                .replace('/', '.');
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        String packageName = packageOf(internalName);
        if (packageName.isEmpty() || !EntryNames.staysInside(internalName)) {
            return null;
        }
        Path modules = image.getPath("/packages", packageName);
        if (!Files.isDirectory(modules)) {
            return null;
        }
        try (DirectoryStream<Path> links = Files.newDirectoryStream(modules)) {
            for (Path link : links) {
                Path file = image.getPath("/modules", String.valueOf(link.getFileName()), internalName + ".class");
                if (Files.isRegularFile(file)) {
                    return Files.readAllBytes(file);
                }
            }
            return null;
        } catch (IOException e) {
            throw FileFailures.cannotRead(internalName + " of " + description, e);
        }
    }

    @Override
    public List<String> classNames(Predicate<String> packages) {
        return classNames(image, list(image.getPath("/packages")), packages);
    }

    static List<String> classNames(FileSystem image, Collection<String> dottedPackages, Predicate<String> wanted) {
        List<String> names = new ArrayList<>();
        for (String dotted : dottedPackages) {
            String folder = dotted.replace('.', '/');
            for (String module : wanted.test(folder) ? list(image.getPath("/packages", dotted)) : List.<String>of()) {
                for (String file : list(image.getPath("/modules", module, folder))) {
                    if (file.endsWith(".class")) {
                        names.add(folder + "/" + file.substring(0, file.length() - ".class".length()));
                    }
                }
            }
        }
        names.sort(null);
        return names;
    }

    @Override
    public byte @Nullable [] file(String path) {
        return file(image, home, path);
    }

    static byte @Nullable [] file(FileSystem image, Path home, String path) {
        Path file = path.startsWith("lib/") ? home : image.getPath("/modules");
        for (String step : path.split("/", -1)) {
            List<String> names = step.contains("*") && Files.isDirectory(file) ? list(file) : List.of();
            file = file.resolve(names.stream()
                    .filter(name -> FilenameUtils.wildcardMatch(name, step))
                    .findFirst()
                    .orElse(step));
        }
        try {
            return EntryNames.staysInside(path) && Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
        } catch (IOException e) {
            throw FileFailures.cannotRead("the JDK's " + path, e);
        }
    }

    @Override
    public @Nullable String moduleOf(String packageName) {
        Path modules = image.getPath("/packages", packageName.replace('/', '.'));
        return (Files.isDirectory(modules) ? list(modules) : List.<String>of())
                .stream()
                        .filter(module -> list(image.getPath("/modules", module, packageName)).stream()
                                .anyMatch(name -> name.endsWith(".class")))
                        .findFirst()
                        .orElse(null);
    }

    private static List<String> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(EntryNames::fileName).toList();
        } catch (IOException e) {
            throw FileFailures.cannotRead("the JDK's " + folder, e);
        }
    }

    @Override
    public String description() {
        return description;
    }
}
