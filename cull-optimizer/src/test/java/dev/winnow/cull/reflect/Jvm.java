package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Runs programs in a JVM of their own, for what a class loader inside the test's JVM cannot show. */
final class Jvm {
    private Jvm() {}

    /** Returns what the program prints. Every class is verified. */
    static String run(Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xverify:all",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8"));
        for (Object argument : arguments) {
            command.add(argument.toString());
        }
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    /** Every test program names the methods that must go {@code dead...}, and has at least one. */
    static void assertDeadMethodsAreGone(Analysis analysis) {
        List<MethodInfo> dead = new ArrayList<>();
        for (ClassInfo type : analysis.graph().inputClasses()) {
            type.methods().stream()
                    .filter(method -> method.name().startsWith("dead"))
                    .forEach(dead::add);
        }
        assertThat(dead).isNotEmpty().noneMatch(analysis.reachability()::isKept);
    }
}
