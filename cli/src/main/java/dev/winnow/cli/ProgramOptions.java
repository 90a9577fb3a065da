package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Outputs;
import dev.winnow.cull.Program;
import dev.winnow.cull.Target;
import dev.winnow.cull.input.ClassPath;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.Destination;
import dev.winnow.ios.SavedInputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** PROGRAM: the operands and options by which every command names the same program in the same way. */
final class ProgramOptions {
    private static final String INPUT = "INPUT";
    private static final String MAIN = "--main";
    private static final String NATIVE = "--native";
    private static final String LIBRARY = "--library";
    private static final String RULES = "--rules";
    private static final String LOCALES = "--locales";
    private static final String CHARSETS = "--charsets";
    private static final String NO_GUESSES = "--no-guesses";
    private static final String TARGET = "--target";

    private ProgramOptions() {}

    /** Comes after the command's own operands. */
    static void describe(Syntax syntax, Target usualTarget) {
        syntax.optionalOperands(INPUT, "Class folders, jars or class paths. The first definition of a class wins.")
                .option(MAIN, "CLASS", "The main class. Default: the first jar's Main-Class.")
                .repeatableOption(NATIVE, "PATH", "Native sources, which keep the Java code that they name.")
                .repeatableOption(LIBRARY, "PATH", "Classes to use and not cull: a jar, folder, jmod or JDK.")
                .repeatableOption(RULES, "FILE", "Keep rules in ProGuard's language.")
                .repeatableOption(LOCALES, "LIST", "More locales for C than the code names: de,pt-BR or all.")
                .repeatableOption(CHARSETS, "LIST", "More charsets for C than the code names: GBK,Big5 or all.")
                .flag(NO_GUESSES, "Reflection that is not proven finds only what the rules keep.")
                .option(TARGET, "jvm|host|ios", "Where the program runs. Default: " + spelling(usualTarget) + ".");
    }

    /**
     * Analyses the program, prints the warnings, and carries out the listings and checks of its rules.
     *
     * @param outputOptions the options that name something to be written, none of which may overlap an input
     */
    static Analysis analyse(Arguments arguments, Target usualTarget, Terminal terminal, String... outputOptions) {
        Analysis analysis = analyse(arguments, usualTarget, false, terminal, outputOptions);
        if (arguments.has(RULES)) {
            reportForRules(analysis, terminal);
        }
        return analysis;
    }

    /** Prints or writes the listings that the rules ask for, then makes their checks. */
    static void reportForRules(Analysis analysis, Terminal terminal) {
        String listings = Outputs.writeListings(analysis);
        if (!listings.isEmpty()) {
            terminal.print(listings);
        }
        Outputs.checkDiscards(analysis);
    }

    /** As {@link #analyse}, for a command that only asks: the rules' listings and checks are left out. */
    static Analysis analyseOnly(Arguments arguments, Terminal terminal, String... outputOptions) {
        return analyse(arguments, Target.JVM, false, terminal, outputOptions);
    }

    /** As {@link #analyseOnly}, for the commands that explain. They also take an iOS app's Xcode project. */
    static Analysis analyseWithAllReasons(Arguments arguments, Terminal terminal, String... outputOptions) {
        for (Path input : classPath(arguments, INPUT)) {
            if (SavedInputs.isProject(input)) {
                return analyseProject(input, arguments, terminal, outputOptions);
            }
        }
        return analyse(arguments, Target.JVM, true, terminal, outputOptions);
    }

    private static Analysis analyseProject(
            Path project, Arguments arguments, Terminal terminal, String[] outputOptions) {
        if (classPath(arguments, INPUT).size() > 1
                || Stream.of(MAIN, NATIVE, LIBRARY, LOCALES, CHARSETS, NO_GUESSES, TARGET)
                        .anyMatch(arguments::has)) {
            throw new BadInputException(project + " is the whole program; only " + RULES + " can add to it");
        }
        terminal.progress("Finding the live code");
        return checked(SavedInputs.analyse(project, arguments.paths(RULES)), arguments, terminal, outputOptions);
    }

    private static Analysis analyse(
            Arguments arguments, Target usualTarget, boolean allReasons, Terminal terminal, String[] outputOptions) {
        Program program = program(arguments, usualTarget);
        checkApart(arguments, outputOptions, program.sources());
        terminal.progress("Finding the live code");
        Analysis analysis = allReasons ? Analysis.withAllReasons(program) : Analysis.of(program);
        return checked(analysis, arguments, terminal, outputOptions);
    }

    private static Analysis checked(Analysis analysis, Arguments arguments, Terminal terminal, String[] outputOptions) {
        Strictness.check(analysis, arguments);
        terminal.warn(analysis.warnings());
        // Rules and manifests may have added files to read.
        checkApart(arguments, outputOptions, analysis.sources());
        terminal.analysed(analysis.sources());
        return analysis;
    }

    private static void checkApart(Arguments arguments, String[] outputOptions, List<Path> sources) {
        for (String option : outputOptions) {
            arguments.paths(option).forEach(output -> Destination.checkApart(output, sources));
        }
    }

    static Program program(Arguments arguments, Target usualTarget) {
        if (!arguments.has(INPUT) && !arguments.has(RULES)) {
            throw Help.refusal(
                    "no INPUT: name a class folder or a jar",
                    "winnow " + arguments.verbatim().get(0));
        }
        Program.Builder program =
                Program.builder().target(target(arguments, usualTarget)).guesses(!arguments.has(NO_GUESSES));
        classPath(arguments, INPUT).forEach(program::input);
        classPath(arguments, LIBRARY).forEach(program::library);
        arguments.paths(NATIVE).forEach(program::nativePath);
        arguments.paths(RULES).forEach(program::rules);
        arguments.values(LOCALES).forEach(program::locales);
        arguments.values(CHARSETS).forEach(program::charsets);
        if (arguments.has(MAIN)) {
            program.mainClass(arguments.value(MAIN));
        }
        return program.build();
    }

    /** Expanded from the text, because on Windows no path can hold a {@code *}. */
    private static List<Path> classPath(Arguments arguments, String key) {
        List<Path> paths = new ArrayList<>();
        for (String value : arguments.values(key)) {
            paths.addAll(ClassPath.expand(value));
        }
        return paths;
    }

    private static Target target(Arguments arguments, Target usualTarget) {
        if (!arguments.has(TARGET)) {
            return usualTarget;
        }
        String typed = arguments.value(TARGET);
        for (Target target : Target.values()) {
            if (spelling(target).equalsIgnoreCase(typed)) {
                return target;
            }
        }
        throw new BadInputException("unknown target '" + typed + "': choose jvm, host or ios");
    }

    private static String spelling(Target target) {
        return target.name().toLowerCase(Locale.ROOT);
    }
}
