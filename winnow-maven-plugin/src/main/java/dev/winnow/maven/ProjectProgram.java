package dev.winnow.maven;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.OutputFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A Maven project as winnow's inputs and libraries. */
final class ProjectProgram {
    private final MavenProject project;
    private final @Nullable BuiltJar jar;
    private final List<Path> inputs = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();

    /** @param folder where it may put files of its own */
    ProjectProgram(MavenProject project, List<MavenProject> modules, Path folder) throws IOException {
        this.project = project;
        jar = packaged(project);
        if (jar == null && !Files.exists(classes(project))) {
            throw new BadInputException(
                    project.getArtifactId() + " is not built: put the phase package before the goal");
        }
        Path copies = folder.resolve("inputs");
        if (jar != null) {
            inputs.add(jar.cleaned(copies, this::namesDependency, libraries));
        } else {
            inputs.add(classes(project));
            inputs.add(blankJar(folder));
        }
        boolean hasItsDependencies = jar != null && (jar.isSpringBoots() || isWar(project));
        for (Artifact dependency : project.getArtifacts()) {
            File file = dependency.getFile();
            // A sibling without sources has no folder of classes.
            if (!dependency.getArtifactHandler().isAddedToClasspath() || file == null || !file.exists()) {
                continue;
            }
            if (!isShipped(dependency)) {
                if (jar == null || !jar.nests(file.getName())) {
                    libraries.add(file.toPath());
                }
            } else if (!hasItsDependencies) {
                Path input = file.toPath();
                if (file.isFile() && modules.stream().anyMatch(module -> makes(module, dependency))) {
                    input = new BuiltJar(input)
                            .cleaned(copies.resolve(dependency.getGroupId()), this::namesDependency, libraries);
                }
                inputs.add(input);
            }
        }
    }

    static boolean hasCode(MavenProject project) {
        return List.of("jar", "war").contains(extension(project));
    }

    static String extension(MavenProject project) {
        return project.getArtifact().getArtifactHandler().getExtension();
    }

    private static boolean isWar(MavenProject project) {
        return extension(project).equals("war");
    }

    private static Path classes(MavenProject project) {
        return Path.of(project.getBuild().getOutputDirectory());
    }

    /** What this build has packed, or else what an earlier one has, unless a class is newer. */
    private static @Nullable BuiltJar packaged(MavenProject project) throws IOException {
        File file = project.getArtifact().getFile();
        if (file != null && file.isFile()) {
            return new BuiltJar(file.toPath());
        }
        File earlier = new File(
                project.getBuild().getDirectory(), project.getBuild().getFinalName() + "." + extension(project));
        long packed = earlier.lastModified();
        try (Stream<Path> files = Files.isDirectory(classes(project)) ? Files.walk(classes(project)) : Stream.empty()) {
            boolean isStale = files.anyMatch(
                    one -> one.toString().endsWith(".class") && one.toFile().lastModified() > packed);
            return earlier.isFile() && !isStale ? new BuiltJar(earlier.toPath()) : null;
        }
    }

    /** The first jar's {@code Main-Class} is the default, and that must not be a dependency's. */
    private static Path blankJar(Path folder) {
        Path blank = folder.resolve("blank.jar");
        if (!Files.exists(blank)) {
            OutputFile.write(blank, out -> new JarOutputStream(out, new Manifest()).finish());
        }
        return blank;
    }

    private static boolean isShipped(Artifact dependency) {
        return List.of(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME).contains(dependency.getScope());
    }

    private static boolean makes(MavenProject module, Artifact dependency) {
        return module.getGroupId().equals(dependency.getGroupId())
                && module.getArtifactId().equals(dependency.getArtifactId());
    }

    /** The archiver names a dependency by its artifact and version, whatever the layout. */
    private boolean namesDependency(String url) {
        return project.getArtifacts().stream()
                .filter(ProjectProgram::isShipped)
                .anyMatch(dependency -> url.contains(dependency.getArtifactId() + "-" + dependency.getVersion())
                        || url.contains(dependency.getArtifactId() + "-" + dependency.getBaseVersion()));
    }

    /** Whether winnow finds the way in by itself, in a manifest or a war. */
    boolean hasEntryPoint() {
        return jar != null && (jar.namesMainClass() || isWar(project));
    }

    @Nullable
    String findMainClass() {
        return MainClasses.find(project, classes(project));
    }

    void addTo(Words command) {
        inputs.forEach(command::operand);
        command.options("library", libraries);
    }
}
