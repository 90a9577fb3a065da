package dev.winnow.cull;

import dev.winnow.testtools.TestProgram;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program whose main class is {@code Main}, unless the test says otherwise. */
public final class ProgramToCull extends TestProgram {
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public (?:abstract |final )?(?:class|@?interface|enum|record) (\\w+)");

    public ProgramToCull(Path folder) {
        super(folder, "Main");
    }

    /** Compiles the sources against the classes that are already there, which they may replace. */
    public ProgramToCull compile(String... sources) {
        List<Path> paths = new ArrayList<>();
        for (String source : sources) {
            Matcher type = PUBLIC_TYPE.matcher(source);
            String name = "src/" + paths.size() + "/" + (type.find() ? type.group(1) : "Source") + ".java";
            paths.add(write(name, source.getBytes(StandardCharsets.UTF_8)));
        }
        javac(paths);
        return this;
    }

    public ProgramToCull addClass(String internalName, byte[] bytes) {
        write("classes/" + internalName + ".class", bytes);
        return this;
    }

    public ProgramToCull addNative(String text) {
        write("native/natives.m", text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public Culled cull() {
        return cull(builder -> builder);
    }

    /** With ParparVM's class library, so that the world is closed and constants are folded. */
    public Culled cullClosedWorld() {
        return cull(builder -> builder.target(Target.HOST));
    }

    public Culled cull(UnaryOperator<Program.Builder> settings) {
        Program.Builder builder = Program.builder().input(classes()).mainClass(mainClass());
        if (Files.exists(folder().resolve("native"))) {
            builder.nativePath(folder().resolve("native"));
        }
        return new Culled(Analysis.of(settings.apply(builder).build()));
    }
}
