package dev.winnow.benchmarks.programs;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jacoco.agent.AgentJar;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.tools.ExecFileLoader;

/** Records with JaCoCo which methods run. It leaves out what compilers generate, such as bridges. */
final class Coverage {
    private final Path agent;
    private final Path recording;

    Coverage(Path scratch) throws IOException {
        agent = scratch.resolve("jacoco-agent.jar");
        recording = scratch.resolve("jacoco.exec");
        Files.deleteIfExists(recording);
        AgentJar.extractTo(agent.toFile());
    }

    List<String> jvmOptions() {
        return List.of("-javaagent:" + agent + "=destfile=" + recording);
    }

    /** The methods of the jars that ran, named as {@link dev.winnow.benchmarks.MethodCount} names them. */
    Set<String> methodsThatRan(List<Path> jars) throws IOException {
        ExecFileLoader loader = new ExecFileLoader();
        loader.load(recording.toFile());
        ExecutionDataStore executions = loader.getExecutionDataStore();
        Set<String> ran = new TreeSet<>();
        Analyzer analyzer = new Analyzer(executions, type -> addCovered(type, ran));
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    String name = entry.getName().replaceFirst("^META-INF/versions/\\d+/", "");
                    if (name.endsWith(".class") && executions.contains(name.replace(".class", ""))) {
                        try (InputStream in = zip.getInputStream(entry)) {
                            analyzer.analyzeClass(in, entry.getName());
                        }
                    }
                }
            }
        }
        return ran;
    }

    private static void addCovered(IClassCoverage type, Set<String> ran) {
        for (IMethodCoverage method : type.getMethods()) {
            if (method.getInstructionCounter().getCoveredCount() > 0) {
                ran.add(type.getName() + '.' + method.getName() + method.getDesc());
            }
        }
    }
}
