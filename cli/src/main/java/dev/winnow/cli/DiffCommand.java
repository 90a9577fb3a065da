package dev.winnow.cli;

import dev.winnow.cull.report.Baseline;

final class DiffCommand implements Command {
    @Override
    public String name() {
        return "diff";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                        "Compare two reports, and say what caused any growth.",
                        "Exits 1 if more is kept than before, or something is newly missing.")
                .operand("OLD.json", "The earlier report, from --report or --write-baseline.")
                .operand("NEW.json", "The later report.")
                .example("winnow diff baseline.json report.json --tolerance 1%%");
        ComparisonOptions.describe(syntax);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        return new ComparisonOptions(arguments)
                .compare(
                        Baseline.read(arguments.path("OLD.json")), Baseline.read(arguments.path("NEW.json")), terminal);
    }
}
