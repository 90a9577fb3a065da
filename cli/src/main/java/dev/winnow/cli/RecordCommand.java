package dev.winnow.cli;

import dev.winnow.cull.record.RecorderJar;

final class RecordCommand implements Command {
    private static final String FOLDER = "DIR";

    @Override
    public String name() {
        return "record";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                        "Print the JVM option that records a run for audit.",
                        "Each JVM that gets it writes every method that runs, and all that reflection finds, to DIR.")
                .operand(FOLDER, "Where the recorder and its recordings go. Earlier recordings stay.")
                .example("winnow record runs");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        terminal.print(RecorderJar.writeTo(arguments.path(FOLDER)));
        return DONE;
    }
}
