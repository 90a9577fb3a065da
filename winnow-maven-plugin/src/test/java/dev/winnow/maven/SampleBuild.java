package dev.winnow.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.PrivateRepository;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** A user's project, in a folder with a space in its name, and a repository that has winnow. */
final class SampleBuild implements AutoCloseable {
    static final String PLUGIN = "dev.winnow:winnow-maven-plugin:" + PrivateRepository.VERSION;
    static final String SHORT_RUN = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    /** Those that the plugin needs, and itself. */
    static final List<String> MODULES = List.of(
            "native-symbol-index",
            "cull-optimizer",
            "runtime",
            "translator",
            "ios",
            "flame-graph",
            "cli",
            "winnow-maven-plugin");

    final Path folder;
    final PrivateRepository repository;

    SampleBuild(Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my shop"));
        repository = new PrivateRepository(temporary.resolve("repository"));
        for (String module : MODULES) {
            repository.install(module, module);
        }
    }

    /** The manual's code blocks in that language. */
    static List<String> manual(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/maven-and-gradle.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Its group lies under winnow's, so that installing it leaves the user's repository alone. */
    static String pom(String artifact, String rest) {
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>dev.winnow.sample</groupId><artifactId>%s</artifactId><version>1.0</version>
                  <properties>
                    <maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target>
                    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
                  </properties>
                  %s
                </project>
                """.formatted(artifact, rest);
    }

    /** Takes {@code group:artifact:version} and perhaps a scope after a further colon. */
    static String dependencies(String... coordinates) {
        StringBuilder xml = new StringBuilder("<dependencies>");
        for (String one : coordinates) {
            xml.append(
                    "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>"
                            .formatted((Object[]) (one + ":compile").split(":")));
        }
        return xml + "</dependencies>";
    }

    static String plugins(String... plugins) {
        return "<build><plugins>" + String.join("", plugins) + "</plugins></build>";
    }

    void write(String file, String text) throws IOException {
        FileUtils.writeStringToFile(folder.resolve(file).toFile(), text, "UTF-8");
    }

    /** A class {@code com.shop.Main} in that module, whose main method has these statements. */
    void main(String module, String statements) throws IOException {
        write(module + "/src/main/java/com/shop/Main.java", """
                package com.shop;
                public class Main {
                    public static void main(String[] args) throws Exception { %s }
                }
                """.formatted(statements));
    }

    Run maven(Object... arguments) {
        return Run.in(
                folder,
                Map.of("MAVEN_OPTS", SHORT_RUN),
                Tools.program("mvn"),
                "--batch-mode",
                "--no-transfer-progress",
                repository.option(),
                arguments);
    }

    /** The log of a Maven build that must fail, and without a stack trace. */
    String mavenFails(Object... arguments) {
        Run maven = maven(arguments);
        assertThat(maven.status()).as(maven.out()).isEqualTo(1);
        assertThat(maven.out() + maven.err()).doesNotContain("\tat ", "    at ");
        return maven.out();
    }

    String runJar(String jar) {
        return Run.java("-jar", folder.resolve(jar)).output();
    }

    List<String> entries(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(folder.resolve(jar).toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    @Override
    public void close() throws IOException {
        repository.close();
    }
}
