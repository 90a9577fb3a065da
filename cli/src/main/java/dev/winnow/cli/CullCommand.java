package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Outputs;
import dev.winnow.cull.Target;
import dev.winnow.cull.output.CulledOutput.Written;
import dev.winnow.cull.report.Counts;
import java.nio.file.Path;
import java.util.List;

final class CullCommand implements Command {
    private static final String OUT = "--out";

    @Override
    public String name() {
        return "cull";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Remove the dead classes, methods and static fields.");
        ProgramOptions.describe(syntax, Target.JVM);
        syntax.option(OUT, "DIR|FILE.jar", "Where the culled program goes. Default: the rules' -outjars, if any.")
                .example("winnow cull app.jar 'lib/*' --out culled.jar")
                .example("winnow cull classes --main com.example.Main --native native --out culled");
        Strictness.describe(syntax);
        ReportOptions.describe(syntax);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        ReportOptions reports = new ReportOptions(arguments);
        Analysis analysis = ProgramOptions.analyse(
                arguments, Target.JVM, terminal, OUT, ReportOptions.REPORT, ReportOptions.WRITE_BASELINE);
        Path out = arguments.optionalPath(OUT);
        List<Path> outputs = out != null ? List.of(out) : analysis.jarFlow().outputs();
        StringBuilder summary = new StringBuilder(summary(analysis));
        if (!outputs.isEmpty()) {
            terminal.progress("Writing the culled classes");
            Written written = out != null ? Outputs.write(analysis, out) : Outputs.writeOutjars(analysis);
            terminal.warn(written.warnings());
            long before = 0;
            for (long bytes : written.bytesOfInputs().values()) {
                before += bytes;
            }
            summary.append(row("bytes", before, written.bytes()));
        }
        for (Path output : outputs) {
            summary.append("Wrote ").append(output).append('\n');
        }
        return reports.finish(analysis, summary.toString(), terminal);
    }

    private static String summary(Analysis analysis) {
        return cells("", "total", "kept", "removed")
                + "\n"
                + row("classes", Counts.classes(analysis.reachability()))
                + row("methods", Counts.methods(analysis.reachability()))
                + row("fields", Counts.fields(analysis.reachability()));
    }

    private static String row(String label, Counts counts) {
        return row(label, counts.total(), counts.kept());
    }

    private static String row(String label, long total, long kept) {
        long percent = Math.round(100.0 * (total - kept) / Math.max(1, total));
        return cells(label, total, kept, total - kept) + " (" + percent + "%)\n";
    }

    private static String cells(String label, Object... cells) {
        StringBuilder row = new StringBuilder(label).append(" ".repeat("classes".length() - label.length()));
        for (Object cell : cells) {
            String text = cell.toString();
            row.append(" ".repeat(Math.max(1, 9 - text.length()))).append(text);
        }
        return row.toString();
    }
}
