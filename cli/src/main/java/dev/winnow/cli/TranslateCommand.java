package dev.winnow.cli;

import dev.winnow.build.CMakeProject;
import dev.winnow.build.NativeCode;
import dev.winnow.cull.Analysis;
import dev.winnow.translate.Translation;
import java.nio.file.Path;

final class TranslateCommand implements Command {
    private static final String OUT = "--out";

    @Override
    public String name() {
        return "translate";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Write the live code as C, with the runtime and a CMakeLists.txt.");
        TranslationOptions.describe(syntax);
        syntax.requiredOption(OUT, "DIR", "Where the files go. Unchanged ones keep their timestamps.")
                .example("winnow translate classes --main com.example.Main --native native --out c");
        ReportOptions.describe(syntax);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        ReportOptions reports = new ReportOptions(arguments);
        Analysis analysis = TranslationOptions.analyse(
                arguments, terminal, OUT, ReportOptions.REPORT, ReportOptions.WRITE_BASELINE);
        Translation translation = TranslationOptions.translate(analysis, arguments, terminal);
        Path out = arguments.path(OUT);
        CMakeProject.write(out, translation.files(), NativeCode.of(analysis));
        long bytes = translation.files().values().stream()
                .mapToLong(file -> file.length)
                .sum();
        String summary = "Wrote " + out + ": " + translation.files().size() + " files of C, " + bytes / 1000 + " kB\n";
        return reports.finish(analysis, summary, terminal);
    }
}
