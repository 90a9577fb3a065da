package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.build.Build;
import dev.winnow.build.NativeCode;
import dev.winnow.cull.Analysis;
import dev.winnow.cull.Program;
import dev.winnow.cull.Target;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translation;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A program with the main class {@code app.Main}, which a test runs on HotSpot and as an executable. Its sources are a
 * folder with {@code src}, and perhaps {@code native} and a file {@code release} that holds its version of Java.
 */
public final class ProgramToTranslate extends TestProgram {
    private static final int USUAL_RELEASE = 17;

    /** All programs of a toolchain are built to one place in each JVM, so that the runtime is compiled once. */
    private static final Path BUILDS = Path.of("target", "end-to-end", System.getProperty("winnow.fork", ""));

    private final Path sources;
    private final int release;
    private Path library;

    private ProgramToTranslate(Path sources, Path scratch, Path... jars) throws IOException {
        super(scratch, "app.Main", jars);
        this.sources = sources;
        Path releaseFile = sources.resolve("release");
        release = Files.exists(releaseFile)
                ? Integer.parseInt(Files.readString(releaseFile).strip())
                : USUAL_RELEASE;
        try (Stream<Path> files = Files.walk(sources.resolve("src"))) {
            javacFor(
                    release,
                    files.filter(file -> file.toString().endsWith(".java")).toList());
        }
        library = jdk();
        if (Files.exists(sources.resolve("resources"))) {
            PathUtils.copyDirectory(sources.resolve("resources"), classes());
        }
    }

    /** HotSpot is that JDK's too, unless the program may be too new for it. The default is the JDK that compiled it. */
    public ProgramToTranslate withLibraryOf(Path jdk) {
        library = jdk;
        if (release <= USUAL_RELEASE) {
            runOn(jdk);
        }
        return this;
    }

    /** A folder among the test resources, such as {@code cases/c-strings}. The jars are inputs too. */
    public static ProgramToTranslate ofResource(String name, Path scratch, Path... jars) throws IOException {
        return new ProgramToTranslate(resource(name), scratch, jars);
    }

    /** The one source of {@code app.Main}. */
    public static ProgramToTranslate ofMain(String source, Path scratch) throws IOException {
        return ofFiles(Map.of("src/app/Main.java", source), scratch);
    }

    /** Texts by names such as {@code src/app/Main.java} and {@code native/sum.c}. */
    public static ProgramToTranslate ofFiles(Map<String, String> files, Path scratch, Path... jars) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = scratch.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.writeString(path, file.getValue());
        }
        return new ProgramToTranslate(scratch, scratch, jars);
    }

    public Analysis analyse(Target target) {
        Program.Builder program = Program.builder().mainClass(mainClass()).target(target);
        classPath().forEach(program::input);
        program.library(library);
        if (Files.exists(sources.resolve("native"))) {
            program.nativePath(sources.resolve("native"));
        }
        return Analysis.of(program.build());
    }

    /** Gives the executable, for {@link Run#of}. */
    public Path build(Toolchain toolchain) throws IOException {
        return build(toolchain, Options.defaults().withDebug(toolchain == Toolchain.DEBUG));
    }

    public Path build(Toolchain toolchain, Options options) throws IOException {
        Analysis analysis = analyse(Target.HOST);
        Translation translation = Translator.translate(analysis, options);
        Path shared = BUILDS.resolve(toolchain.name());
        synchronized (BUILDS) {
            Build.Result result = Build.run(toolchain.compiler(), translation.files(), NativeCode.of(analysis), shared);
            assertThat(result.warnings()).isEmpty();
            return Files.move(shared, folder().resolve(toolchain.name()), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Gives that output. */
    public String assertPrintsSameAsHotSpot(Toolchain toolchain, String... arguments) throws IOException {
        String expected = onHotSpot(arguments).output();
        assertSameLines(Run.of(build(toolchain), arguments).output(), expected);
        return expected;
    }
}
