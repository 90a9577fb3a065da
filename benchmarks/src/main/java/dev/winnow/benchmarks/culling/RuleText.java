package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.fixtures.SampleApp;
import dev.winnow.symbols.NativeIndex;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Writes keep rules for a workload. */
final class RuleText {
    private RuleText() {}

    /** The shrinkers do not read native code, so they get a rule for the main method and each method that it calls. */
    static String nativeRoots(Workload workload) throws IOException {
        NativeIndex natives = NativeIndex.scan(List.of(workload.natives()));
        StringBuilder rules =
                new StringBuilder("-keep class " + SampleApp.MAIN_CLASS + " { void main(java.lang.String[]); }\n");
        for (ClassInfo type : workload.inputClasses()) {
            for (MethodInfo method : type.methods()) {
                if (!method.isNative() && natives.contains(Mangler.method(method))) {
                    rules.append("-keep class " + type + " { " + memberLine(method) + " }\n");
                }
            }
        }
        return rules.toString();
    }

    static String memberLine(MethodInfo method) {
        String result = Type.getReturnType(method.descriptor()).getClassName();
        return Stream.of(Type.getArgumentTypes(method.descriptor()))
                .map(Type::getClassName)
                .collect(Collectors.joining(",", result + " " + method.name() + "(", ");"));
    }
}
