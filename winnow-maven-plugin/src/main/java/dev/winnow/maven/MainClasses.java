package dev.winnow.maven;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds the main class of a project whose jar does not name it. */
final class MainClasses {
    /** Where the exec plugin and Spring Boot's parent look. */
    private static final List<String> PROPERTIES = List.of("exec.mainClass", "start-class");

    private MainClasses() {}

    /** @return null if no class of the project has a main method */
    static @Nullable String find(MavenProject project, Path classes) {
        for (String property : PROPERTIES) {
            String named = project.getProperties().getProperty(property, "").strip();
            if (!named.isEmpty()) {
                return named;
            }
        }
        if (!Files.isDirectory(classes)) {
            return null;
        }
        List<String> found = new ArrayList<>();
        for (ClassInfo type :
                new ClassGraph(Inputs.read(List.of(classes)).classes(), List.of(), Platform.JVM).inputClasses()) {
            if (hasMainMethod(type)) {
                found.add(type.toString());
            }
        }
        if (found.size() > 1) {
            throw new BadInputException("several classes have a main method: " + Wording.list(found)
                    + "\n  name one with the parameter main, or -Dwinnow.main=CLASS");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** From Java 25 on, it need not be static nor take arguments. */
    private static boolean hasMainMethod(ClassInfo type) {
        boolean isRelaxed = type.data().majorVersion() >= Opcodes.V25;
        MethodInfo main = type.method("main", "([Ljava/lang/String;)V");
        if (main == null && isRelaxed) {
            main = type.method("main", "()V");
        }
        return main != null && !main.isPrivate() && (isRelaxed || main.isStatic());
    }
}
