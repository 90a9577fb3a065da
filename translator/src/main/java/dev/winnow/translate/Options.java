package dev.winnow.translate;

import java.util.List;

/**
 * How a program is translated.
 *
 * @param castChecks whether a failing cast or array store throws, as on the JVM; without them it is undefined
 * @param debug whether stack traces show every frame with its line, which rules out inlining
 * @param sourceEnding the ending of the source files, {@code .c} or {@code .m}
 * @param skippedPasses the names of the optimiser's passes that do not run
 * @param dumpedMethods the methods for {@link Translation#dump()}, named as for {@code winnow why}
 */
public record Options(
        boolean castChecks,
        boolean debug,
        String sourceEnding,
        List<String> skippedPasses,
        List<String> dumpedMethods) {
    public Options {
        skippedPasses = List.copyOf(skippedPasses);
        dumpedMethods = List.copyOf(dumpedMethods);
    }

    /** Every check of the JVM, optimised, as {@code .c} files. */
    public static Options defaults() {
        return new Options(true, false, ".c", List.of(), List.of());
    }

    public Options withCastChecks(boolean checks) {
        return new Options(checks, debug, sourceEnding, skippedPasses, dumpedMethods);
    }

    public Options withDebug(boolean lines) {
        return new Options(castChecks, lines, sourceEnding, skippedPasses, dumpedMethods);
    }

    public Options withSourceEnding(String ending) {
        return new Options(castChecks, debug, ending, skippedPasses, dumpedMethods);
    }

    public Options withSkippedPasses(List<String> passes) {
        return new Options(castChecks, debug, sourceEnding, passes, dumpedMethods);
    }

    public Options withDumpedMethods(List<String> methods) {
        return new Options(castChecks, debug, sourceEnding, skippedPasses, methods);
    }
}
