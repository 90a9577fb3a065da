package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The classes of an installed JDK, version 9 or later. */
final class JdkImage implements ClassSource {
    static final String MODULES = "lib/modules";

    private static final String CLASS_ENDING = ".class";

    /** A class file's major version is this much above its Java release. */
    private static final int FIRST_VERSION = 44;

    private final Path home;
    private final ModuleImage image;
    private final Map<String, List<String>> modulesByPackage = new ConcurrentHashMap<>();
    private final Map<String, Optional<String>> owners = new ConcurrentHashMap<>();

    private JdkImage(Path home) {
        this.home = home;
        try {
            image = new ModuleImage(home.resolve(MODULES));
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    static JdkImage at(Path home) {
        return new JdkImage(home);
    }

    /** The JDK that runs winnow. Where winnow is an executable, the one in JAVA_HOME, or else the first on the PATH. */
    static JdkImage usual() {
        return usual(Path.of(System.getProperty("java.home")), System.getenv("JAVA_HOME"), System.getenv("PATH"));
    }

    static JdkImage usual(Path running, @Nullable String javaHome, @Nullable String searchPath) {
        if (Files.isRegularFile(running.resolve(MODULES))) {
            return at(running);
        }
        if (javaHome != null && !javaHome.isEmpty()) {
            return at(Path.of(javaHome));
        }
        StringTokenizer folders = new StringTokenizer(Objects.toString(searchPath, ""), File.pathSeparator);
        while (folders.hasMoreTokens()) {
            Path java = Path.of(folders.nextToken(), "java");
            try {
                Path home =
                        Files.exists(java) ? java.toRealPath().resolve("../..").normalize() : null;
                if (home != null && Files.isRegularFile(home.resolve(MODULES))) {
                    return at(home);
                }
            } catch (IOException e) {
                throw FileFailures.cannotRead(java, e);
            }
        }
        throw new BadInputException(
                "there is no JDK to read the library's classes from\n  set JAVA_HOME, put java on the PATH, or name a JDK's folder with --library");
    }

    static String packageOf(String internalName) {
        return internalName
                .substring(0, Math.max(0, internalName.lastIndexOf('/')))
                .replace('/', '.');
    }

    private List<String> modulesOf(String dottedPackage) throws IOException {
        List<String> modules = modulesByPackage.get(dottedPackage);
        if (modules == null) {
            modules = image.modulesOf(dottedPackage);
            modulesByPackage.put(dottedPackage, modules);
        }
        return modules;
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        try {
            for (String module : modulesOf(packageOf(internalName))) {
                byte[] classFile = image.file(module, internalName + CLASS_ENDING);
                if (classFile != null) {
                    return classFile;
                }
            }
            return null;
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    @Override
    public List<String> classNames(Predicate<String> packages) {
        try {
            List<String> names = new ArrayList<>();
            for (String dotted : image.packages()) {
                String folder = dotted.replace('.', '/');
                for (String module : packages.test(folder) ? modulesOf(dotted) : List.<String>of()) {
                    for (String file : image.folder(module, folder)) {
                        if (file.endsWith(CLASS_ENDING)) {
                            names.add(folder + "/" + file.substring(0, file.length() - CLASS_ENDING.length()));
                        }
                    }
                }
            }
            names.sort(null);
            return names;
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    @Override
    public byte @Nullable [] file(String path) {
        String[] steps = path.split("/", -1);
        if (steps.length < 2 || !EntryNames.staysInside(path)) {
            return null;
        }
        try {
            if (steps[0].equals("lib")) {
                return Files.isRegularFile(home.resolve(path)) ? Files.readAllBytes(home.resolve(path)) : null;
            }
            String name = "";
            for (int i = 1; i < steps.length; i++) {
                String step = steps[i];
                List<String> choices = step.contains("*") ? image.folder(steps[0], name) : List.of();
                name = (i == 1 ? "" : name + "/")
                        + choices.stream()
                                .filter(choice -> FilenameUtils.wildcardMatch(choice, step))
                                .findFirst()
                                .orElse(step);
            }
            return image.file(steps[0], name);
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    @Override
    public @Nullable String moduleOf(String packageName) {
        return owners.computeIfAbsent(packageName, this::findOwner).orElse(null);
    }

    private Optional<String> findOwner(String packageName) {
        try {
            for (String module : modulesOf(packageName.replace('/', '.'))) {
                if (image.folder(module, packageName).stream().anyMatch(name -> name.endsWith(CLASS_ENDING))) {
                    return Optional.of(module);
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    @Override
    public String description() {
        byte[] object = find("java/lang/Object");
        return object == null || object.length < 8 ? "JDK" : "JDK " + ((object[7] & 0xff) - FIRST_VERSION);
    }

    private BadInputException cannotRead(IOException cause) {
        return FileFailures.cannotRead("the JDK in " + home, cause);
    }
}
