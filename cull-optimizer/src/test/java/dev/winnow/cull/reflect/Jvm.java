package dev.winnow.cull.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.testtools.Run;
import java.util.ArrayList;
import java.util.List;

/** Runs programs in a JVM of their own, for what a class loader inside the test's JVM cannot show. */
final class Jvm {
    private Jvm() {}

    /** Returns what the program prints. Every class is verified. */
    static String run(Object... arguments) {
        Run run = Run.java("-Xverify:all", "-Dfile.encoding=UTF-8", arguments).succeeded();
        return run.out() + run.err();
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
