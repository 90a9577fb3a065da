package dev.winnow.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Fetches peers and sample programs when a section needs them, so that an ordinary build does not. */
final class MavenArtifacts {
    private static final String BUILD_CLASS_PATH =
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

    private MavenArtifacts() {}

    static List<Path> classPath(Bench bench, List<String> coordinates) throws IOException, InterruptedException {
        Path folder = bench.folder("maven/" + String.join("+", coordinates).replaceAll("[^+:]*:([^+:]*):", "$1-"));
        Path listing = folder.resolve("class-path.txt");
        if (!Files.exists(listing) || !read(listing).stream().allMatch(Files::exists)) {
            Path pom = Files.writeString(folder.resolve("pom.xml"), pom(coordinates));
            bench.run(TimedCommand.of(
                    "mvn",
                    "-q",
                    "-B",
                    "-f",
                    pom,
                    BUILD_CLASS_PATH,
                    "-DincludeScope=runtime",
                    "-Dmdep.outputFile=" + listing));
        }
        return read(listing);
    }

    private static List<Path> read(Path listing) throws IOException {
        return Stream.of(Files.readString(listing).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    private static String pom(List<String> coordinates) {
        StringBuilder dependencies = new StringBuilder();
        for (String coordinate : coordinates) {
            String[] parts = Arrays.copyOf(coordinate.split(":"), 4);
            dependencies.append(
                    "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>%s</dependency>"
                            .formatted(
                                    parts[0],
                                    parts[1],
                                    parts[2],
                                    parts[3] == null ? "" : "<classifier>" + parts[3] + "</classifier>"));
        }
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>dev.winnow</groupId><artifactId>class-path</artifactId><version>1</version>
                  <dependencies>%s</dependencies>
                </project>
                """.formatted(dependencies);
    }
}
