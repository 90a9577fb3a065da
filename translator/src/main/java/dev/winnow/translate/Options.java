package dev.winnow.translate;

/**
 * How a program is translated.
 *
 * @param castChecks whether a failing cast or array store throws, as on the JVM; without them it is undefined
 * @param debug whether stack traces show every frame with its line, which rules out inlining
 * @param sourceEnding the ending of the source files, {@code .c} or {@code .m}
 */
public record Options(boolean castChecks, boolean debug, String sourceEnding) {

    /** Every check of the JVM, optimised, as {@code .c} files. */
    public static Options defaults() {
        return new Options(true, false, ".c");
    }

    public Options withCastChecks(boolean checks) {
        return new Options(checks, debug, sourceEnding);
    }

    public Options withDebug(boolean lines) {
        return new Options(castChecks, lines, sourceEnding);
    }

    public Options withSourceEnding(String ending) {
        return new Options(castChecks, debug, ending);
    }
}
