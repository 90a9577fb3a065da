package dev.winnow.benchmarks.workloads;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.input.Inputs;
import dev.winnow.fixtures.SampleApp;
import java.nio.file.Path;
import java.util.List;

/**
 * A Codename One app, laid out for each tool.
 *
 * @param classes the app, the framework, the iOS port and the class library, as a folder
 * @param jar the same classes as one jar
 */
public record Workload(String name, Path classes, Path jar, Path natives) {
    /** The PROGRAM part of winnow's command line. */
    public List<Object> program() {
        return List.of(jar, "--native", natives, "--main", SampleApp.MAIN_CLASS);
    }

    public List<ClassInfo> inputClasses() {
        return new ClassGraph(Inputs.read(List.of(jar)).classes(), List.of(), Platform.JVM).inputClasses();
    }

    /** The nine arguments that Codename One's build gives to the translator. */
    public List<Object> translatorArguments(Path out) {
        return List.of("ios", classes + ";" + natives, out, "Main", "com.example", "Main", "1.0", "ios", "none");
    }

    /** Where those arguments put the sources. */
    public static Path sourcesIn(Path out) {
        return out.resolve("dist/Main-src");
    }
}
