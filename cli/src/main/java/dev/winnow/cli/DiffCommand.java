package dev.winnow.cli;

import dev.winnow.cull.report.Report;

final class DiffCommand implements Command {
    @Override
    public String name() {
        return "diff";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Compare two reports, and say what caused any growth.", "Exits 1 if more is kept than before.")
                .operand("OLD.json", "The earlier report, from --report.")
                .operand("NEW.json", "The later report.")
                .example("winnow diff baseline.json report.json --tolerance 1%%");
        ComparisonOptions.describe(syntax);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        return new ComparisonOptions(arguments)
                .compare(Report.read(arguments.path("OLD.json")), Report.read(arguments.path("NEW.json")), terminal);
    }
}
