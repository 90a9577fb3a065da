package dev.winnow.cli;

import java.util.List;

/** One of winnow's commands. {@link Main} lists them. */
interface Command {
    int DONE = 0;
    int CHECK_FAILED = 1;
    int BAD_INPUT = 2;
    int FAULT = 3;

    String name();

    /** Declares the summary, operands, options and an example. Parsing, help and completion all follow from them. */
    void describe(Syntax syntax);

    /**
     * Does the work. Bad usage or input is an {@link dev.winnow.cull.message.BadInputException}.
     *
     * @return {@link #DONE} or {@link #CHECK_FAILED}
     */
    int run(Arguments arguments, Terminal terminal);

    /** Whether this command takes that whole command line unparsed, as {@link Arguments#verbatim()}. */
    default boolean takesVerbatim(List<String> commandLine) {
        return false;
    }
}
