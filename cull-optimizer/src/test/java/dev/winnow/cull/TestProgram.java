package dev.winnow.cull;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A small program in a test's folder. Its main class is {@code Main}, unless the test says otherwise. */
public final class TestProgram {
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public (?:abstract |final )?(?:class|@?interface|enum|record) (\\w+)");

    private final Path folder;

    public TestProgram(Path folder) {
        this.folder = folder;
    }

    public Path classes() {
        return folder.resolve("classes");
    }

    /** Compiles the sources against the classes that are already there, which they may replace. */
    public TestProgram compile(String... sources) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<Path> paths = new ArrayList<>();
            for (String source : sources) {
                Matcher type = PUBLIC_TYPE.matcher(source);
                String name = "src/" + paths.size() + "/" + (type.find() ? type.group(1) : "Source") + ".java";
                paths.add(write(name, source.getBytes(StandardCharsets.UTF_8)));
            }
            String classes = Files.createDirectories(classes()).toString();
            List<String> options = List.of("-g", "-proc:none", "-nowarn", "-cp", classes, "-d", classes);
            StringWriter messages = new StringWriter();
            boolean compiled = javac.getTask(
                            messages, files, null, options, null, files.getJavaFileObjectsFromPaths(paths))
                    .call();
            assertThat(compiled).as(messages.toString()).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public TestProgram addClass(String internalName, byte[] bytes) {
        write("classes/" + internalName + ".class", bytes);
        return this;
    }

    public TestProgram addNative(String text) {
        write("native/natives.m", text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public Path write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Culled cull() {
        return cull(builder -> builder);
    }

    /** With ParparVM's class library, so that the world is closed and constants are folded. */
    public Culled cullClosedWorld() {
        return cull(builder -> builder.target(Target.HOST));
    }

    public Culled cull(UnaryOperator<Program.Builder> settings) {
        Program.Builder builder = Program.builder().input(classes()).mainClass("Main");
        if (Files.exists(folder.resolve("native"))) {
            builder.nativePath(folder.resolve("native"));
        }
        return new Culled(Analysis.of(settings.apply(builder).build()));
    }
}
