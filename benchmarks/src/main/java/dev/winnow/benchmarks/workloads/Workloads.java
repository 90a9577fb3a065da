package dev.winnow.benchmarks.workloads;

import dev.winnow.benchmarks.Bench;
import dev.winnow.fixtures.Release;
import dev.winnow.fixtures.SampleApp;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.spi.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Lays out the reference workloads from the real Codename One jars, each once, when a section first asks for it. */
public final class Workloads {
    private static final int BASE_NATIVE_FILES = 62;
    private static final String NATIVE_PACKAGE = "com_codename1";

    private final Bench bench;

    public Workloads(Bench bench) {
        this.bench = bench;
    }

    @FunctionalInterface
    private interface Layout {
        void into(Path folder) throws IOException;
    }

    public Release release() throws IOException {
        return release("current");
    }

    private Release release(String which) throws IOException {
        Properties versions = new Properties();
        try (InputStream in = Workloads.class.getResourceAsStream("releases.properties")) {
            versions.load(in);
        }
        return new Release(bench.project().resolve("ios-fixtures/target/codenameone"), versions.getProperty(which));
    }

    /** A small app, the framework, the iOS port and the class library. */
    public Workload shop() throws IOException {
        return copies("shop", release(), 0, 0);
    }

    public Workload shopOnOlderRelease() throws IOException {
        Release older = release("older");
        return copies("shop-" + older.version(), older, 0, 0);
    }

    /** Shop with two renamed copies of app, framework and port, and 62 {@code .m} files. */
    public Workload large() throws IOException {
        return copies("large-" + BASE_NATIVE_FILES, release(), 2, BASE_NATIVE_FILES);
    }

    /** The classes of {@link #large()}, with its {@code .m} files duplicated up to the given number. */
    public Workload large(int nativeFiles) throws IOException {
        Workload base = large();
        String name = "large-" + nativeFiles;
        Path natives = once(name, folder -> {
            PathUtils.copyDirectory(base.natives(), folder);
            List<Path> originals = Folders.files(base.natives(), ".m");
            for (int i = 0; i < nativeFiles - originals.size(); i++) {
                Path original = originals.get(i % originals.size());
                Files.copy(original, folder.resolve("dup" + i + "_" + original.getFileName()));
            }
        });
        return new Workload(name, base.classes(), base.jar(), natives);
    }

    /** Ten times the classes of {@link #large()}, each copy with native files of its own. */
    public Workload huge() throws IOException {
        return copies("huge", release(), 31, Integer.MAX_VALUE);
    }

    /** A jar of ten classes that runs on the JDK, with the main class {@code small.Main}. */
    public Path tenClasses() throws IOException {
        return program("ten-classes", "small/Main.java");
    }

    /** A jar whose main class {@code Hello} prints one line. */
    public Path helloWorld() throws IOException {
        return program("hello", "Hello.java");
    }

    private Path program(String name, String resource) throws IOException {
        Path laidOut = once(name, folder -> {
            Path source = folder.resolve(resource);
            FileUtils.copyURLToFile(Workloads.class.getResource(resource), source.toFile());
            Path classes = folder.resolve("classes");
            if (ToolProvider.findFirst("javac")
                            .orElseThrow()
                            .run(System.err, System.err, "-proc:none", "-d", classes.toString(), source.toString())
                    != 0) {
                throw new IOException(resource + " does not compile");
            }
            Folders.jar(classes, entry -> true, folder.resolve("classes.jar"));
        });
        return laidOut.resolve("classes.jar");
    }

    private Workload copies(String name, Release release, int copies, int nativeFiles) throws IOException {
        Path laidOut = once(name, folder -> {
            SampleApp app = SampleApp.in(folder);
            release.unpackFramework(app.classes());
            release.unpackNatives(app.natives());
            SampleApp.compileApp(app.classes());
            List<String> topPackages = new ArrayList<>(List.of("com"));
            List<Path> originals = Folders.files(app.classes().resolve("com"), ".class");
            for (int copy = 1; copy <= copies; copy++) {
                topPackages.add("lib" + copy);
                relocate(originals, "lib" + copy, app.classes());
            }
            SampleApp.compileMain(app.classes(), topPackages);
            release.unpackClassLibrary(app.classes());
            relocateNatives(app.natives(), topPackages.subList(1, topPackages.size()), nativeFiles);
            Folders.jar(app.classes(), entry -> true, folder.resolve("classes.jar"));
        });
        SampleApp app = SampleApp.in(laidOut);
        return new Workload(name, app.classes(), laidOut.resolve("classes.jar"), app.natives());
    }

    private static void relocate(List<Path> originals, String topPackage, Path classes) throws IOException {
        Remapper remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return name.startsWith("com/") ? topPackage + name.substring("com".length()) : name;
            }
        };
        for (Path original : originals) {
            ClassReader reader = new ClassReader(Files.readAllBytes(original));
            ClassWriter writer = new ClassWriter(0);
            reader.accept(new ClassRemapper(writer, remapper), 0);
            Path copy = classes.resolve(remapper.map(reader.getClassName()) + ".class");
            PathUtils.createParentDirectories(copy);
            Files.write(copy, writer.toByteArray());
        }
    }

    /** Copies the files that call Java, largest first, for each renamed copy. They are for scanning, not compiling. */
    private static void relocateNatives(Path natives, List<String> topPackages, int limit) throws IOException {
        List<Path> originals = new ArrayList<>(Folders.files(natives, ".m"));
        originals.sort(Comparator.comparingLong(file -> -file.toFile().length()));
        int count = originals.size();
        for (Path original : originals) {
            String text = Files.readString(original, StandardCharsets.ISO_8859_1);
            for (String topPackage : topPackages) {
                if (text.contains(NATIVE_PACKAGE) && count++ < limit) {
                    Files.writeString(
                            natives.resolve(topPackage + "_" + original.getFileName()),
                            text.replace(NATIVE_PACKAGE, topPackage + "_codename1"),
                            StandardCharsets.ISO_8859_1);
                }
            }
        }
    }

    /** The folder gets its name last, so that a run that was stopped leaves no half of a workload. */
    private Path once(String name, Layout layout) throws IOException {
        Path folder = bench.folder("workloads").resolve(name);
        if (!Files.exists(folder)) {
            Path partial = bench.emptyFolder("workloads/partial");
            layout.into(partial);
            Files.move(partial, folder);
        }
        return folder;
    }
}
