package dev.winnow.translate;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a program is translated.
 *
 * @param castChecks whether a failing cast or array store throws, as on the JVM; without them it is undefined
 * @param debug whether the C is for stepping through: nothing is inlined, and local variables have their Java names
 * @param sourceEnding the ending of the source files, {@code .c} or {@code .m}
 * @param skippedPasses the names of the optimiser's passes that do not run
 * @param dumpedMethods the methods for {@link Translation#dump()}, named as for {@code winnow why}
 * @param bundledFiles the inputs' resources that an app's bundle has, with their names there; they are not embedded
 */
public record Options(
        boolean castChecks,
        boolean debug,
        String sourceEnding,
        List<String> skippedPasses,
        List<String> dumpedMethods,
        Map<Path, String> bundledFiles) {
    public Options {
        skippedPasses = List.copyOf(skippedPasses);
        dumpedMethods = List.copyOf(dumpedMethods);
        bundledFiles = Map.copyOf(bundledFiles);
    }

    /** Every check of the JVM, optimised, as {@code .c} files. */
    public static Options defaults() {
        return new Options(true, false, ".c", List.of(), List.of(), Map.of());
    }

    public Options withCastChecks(boolean checks) {
        return new Options(checks, debug, sourceEnding, skippedPasses, dumpedMethods, bundledFiles);
    }

    public Options withDebug(boolean lines) {
        return new Options(castChecks, lines, sourceEnding, skippedPasses, dumpedMethods, bundledFiles);
    }

    public Options withSourceEnding(String ending) {
        return new Options(castChecks, debug, ending, skippedPasses, dumpedMethods, bundledFiles);
    }

    public Options withSkippedPasses(List<String> passes) {
        return new Options(castChecks, debug, sourceEnding, passes, dumpedMethods, bundledFiles);
    }

    public Options withDumpedMethods(List<String> methods) {
        return new Options(castChecks, debug, sourceEnding, skippedPasses, methods, bundledFiles);
    }

    public Options withBundledFiles(Map<Path, String> files) {
        return new Options(castChecks, debug, sourceEnding, skippedPasses, dumpedMethods, files);
    }
}
