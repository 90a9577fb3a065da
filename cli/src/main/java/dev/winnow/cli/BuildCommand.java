package dev.winnow.cli;

import dev.winnow.build.Build;
import dev.winnow.build.CCompiler;
import dev.winnow.build.NativeCode;
import dev.winnow.cull.Analysis;
import dev.winnow.translate.Translation;
import java.nio.file.Path;

final class BuildCommand implements Command {
    private static final String OUT = "--out";

    @Override
    public String name() {
        return "build";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                "Make an executable that needs no JVM.",
                "Compiles with CC, CFLAGS and LDFLAGS, on all cores, and only what has changed.");
        TranslationOptions.describe(syntax);
        syntax.requiredOption(OUT, "EXECUTABLE", "The file to make.")
                .example("winnow build app.jar --out app")
                .example("CC=clang winnow build classes --main com.example.Main --native native --out app");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        CCompiler compiler = CCompiler.find(System.getenv(), TranslationOptions.isDebug(arguments));
        Analysis analysis = TranslationOptions.analyse(arguments, terminal, OUT);
        Translation translation = TranslationOptions.translate(analysis, arguments, terminal);
        terminal.progress("Compiling C");
        Path out = arguments.path(OUT);
        Build.Result result = Build.run(compiler, translation.files(), NativeCode.of(analysis), out);
        if (!result.warnings().isEmpty()) {
            terminal.printError(result.warnings());
        }
        terminal.print("Built " + out + ": compiled " + result.compiled() + " of " + result.sources() + " files");
        return DONE;
    }
}
