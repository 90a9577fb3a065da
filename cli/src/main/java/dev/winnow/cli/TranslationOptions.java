package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translation;
import dev.winnow.translate.Translator;

/** What {@code translate} and {@code build} share: the program, and how it becomes C. */
final class TranslationOptions {
    private static final String DEBUG = "--debug";
    private static final String DUMP = "--dump";
    private static final String SKIP_PASS = "--skip-pass";

    private TranslationOptions() {}

    static void describe(Syntax syntax) {
        ProgramOptions.describe(syntax, Target.HOST);
        Strictness.describe(syntax);
        syntax.flag(DEBUG, "Give stack traces every frame and its line. The program is slower.")
                .repeatableOption(DUMP, "METHOD", "Print the method as the optimiser sees it, after each pass.")
                .repeatableOption(
                        SKIP_PASS, "PASS", "Leave out a pass of the optimiser, to find one that is at fault.");
    }

    static boolean isDebug(Arguments arguments) {
        return arguments.has(DEBUG);
    }

    /** @param outputOptions the options that name something to be written */
    static Analysis analyse(Arguments arguments, Terminal terminal, String... outputOptions) {
        if (ProgramOptions.program(arguments, Target.HOST).target() == Target.JVM) {
            throw new BadInputException("a program for --target jvm cannot become C: choose host or ios");
        }
        return ProgramOptions.analyse(arguments, Target.HOST, terminal, outputOptions);
    }

    /** Translates, and prints the warnings. */
    static Translation translate(Analysis analysis, Arguments arguments, Terminal terminal) {
        Options options = Options.defaults()
                .withDebug(isDebug(arguments))
                .withSkippedPasses(arguments.values(SKIP_PASS))
                .withDumpedMethods(arguments.values(DUMP));
        return translate(analysis, options, terminal);
    }

    static Translation translate(Analysis analysis, Options options, Terminal terminal) {
        terminal.progress("Translating to C");
        Translation translation = Translator.translate(analysis, options);
        if (!translation.dump().isEmpty()) {
            terminal.print(translation.dump());
        }
        terminal.warn(translation.warnings());
        return translation;
    }
}
