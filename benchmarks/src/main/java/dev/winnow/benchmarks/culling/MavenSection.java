package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import dev.winnow.fixtures.SampleApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** What the plugin adds to a Maven build, beside the launcher's time for the same cull. */
public final class MavenSection implements Section {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>dev.winnow.sample</groupId><artifactId>large</artifactId><version>1</version>
              <build><plugins>
                <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
              </plugins></build>
            </project>
            """;

    @Override
    public String name() {
        return "maven";
    }

    @Override
    public String title() {
        return "`mvn package` with and without the plugin, on `large-62`";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workload large = new Workloads(bench).large();
        TimedCommand maven = TimedCommand.of("mvn", "-B", "-Dmaven.repo.local=" + bench.folder("maven-repository"));
        bench.run(maven.and("-f", bench.project(), "-pl", "winnow-maven-plugin", "-am", "-DskipTests", "install"));

        Path project = bench.emptyFolder(name());
        Files.writeString(project.resolve("pom.xml"), POM);
        // Or else the build would run with the JVM options of winnow's own, which lies around it.
        Files.createDirectory(project.resolve(".mvn"));
        FileUtils.copyDirectory(
                large.classes().toFile(), project.resolve("target/classes").toFile());
        TimedCommand without = maven.and("-f", project, "package");
        TimedCommand with = without.and(
                "dev.winnow:winnow-maven-plugin:cull",
                "-Dwinnow.main=" + SampleApp.MAIN_CLASS,
                "-Dwinnow.native=" + large.natives());
        List<Measurement> times = bench.compare(List.of(
                bench.cull(large.program(), project.resolve("out.jar")),
                without,
                with.writing(project.resolve("target/large-1-culled.jar")),
                with));

        List<String> titles = List.of("`winnow cull`", "`mvn package`", "with `cull`", "with `cull`, up to date");
        Table table = new Table("", "Time", "CPU time", "Added, in launcher's times", "In its CPU times");
        for (int i = 0; i < times.size(); i++) {
            Measurement time = times.get(i);
            table.row(
                    titles.get(i),
                    Table.seconds(time.seconds()),
                    Table.seconds(time.cpuSeconds()),
                    i < 2
                            ? ""
                            : Table.ratio(
                                    time.seconds() - times.get(1).seconds(),
                                    times.get(0).seconds()),
                    i < 2
                            ? ""
                            : Table.ratio(
                                    time.cpuSeconds() - times.get(1).cpuSeconds(),
                                    times.get(0).cpuSeconds()));
        }
        return List.of(table);
    }
}
