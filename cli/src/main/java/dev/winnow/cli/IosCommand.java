package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.report.Counts;
import dev.winnow.ios.BuilderOptions;
import dev.winnow.ios.IosBuild;
import dev.winnow.ios.IosCall;
import dev.winnow.ios.Releases;
import dev.winnow.ios.Settings;
import dev.winnow.translate.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Takes ParparVM's command line as it is: a display name may well start with a hyphen. */
final class IosCommand implements Command {
    private static final String PROPERTY = "-D";

    @Override
    public String name() {
        return "ios";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                        "Write a Codename One app's Xcode project, from ParparVM's arguments.",
                        "ParparVM's system properties can stand before ios, as -Dname=value.")
                .operand("INPUTS", "Folders of classes, native code and resources, with ; between them.")
                .operand("OUTPUT", "The folder that gets dist/APP.xcodeproj and dist/APP-src.")
                .operand("APP", "The name of the project and its target.")
                .operand("PACKAGE", "The bundle identifier.")
                .operand("DISPLAY_NAME", "The name that users see.")
                .operand("VERSION", "The version that users see.")
                .operand("DEVICES", "ios, iphone or ipad.")
                .operand("LIBRARIES", "Further frameworks, with ; between them, or none.")
                .example("winnow ios 'classes;native' build Shop com.example 'My Shop' 1.0 ios none");
    }

    @Override
    public boolean takesVerbatim(List<String> commandLine) {
        List<String> words = commandLine.subList(leadingProperties(commandLine), commandLine.size());
        if (words.isEmpty() || !words.get(0).equalsIgnoreCase(name())) {
            return isForAnotherTarget(words);
        }
        return words.size() != 2 || !List.of(Syntax.HELP, "-h").contains(words.get(1));
    }

    /** The builds for other platforms start the same jar, and their users must learn that winnow is in it. */
    private static boolean isForAnotherTarget(List<String> words) {
        if (words.size() > 1 && BuilderOptions.isOtherTarget(words.get(0))) {
            return true;
        }
        return words.size() == IosCall.ARGUMENTS
                && words.stream().noneMatch(word -> word.startsWith("--"))
                && Main.commands().stream().noneMatch(command -> command.name().equals(words.get(0)));
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        IosCall call = parse(arguments.verbatim());
        terminal.warn(call.warnings());
        IosBuild build = new IosBuild(call);
        Settings settings = build.settings();
        ReportOptions reports = new ReportOptions(arguments
                .with(ReportOptions.REPORT, settings.report())
                .with(ReportOptions.BASELINE, settings.baseline())
                .with(ComparisonOptions.TOLERANCE, settings.tolerance()));
        Analysis analysis;
        Translation translation;
        try {
            terminal.progress("Finding the live code");
            analysis = build.analyse();
            terminal.warn(analysis.warnings());
            ProgramOptions.reportForRules(analysis, terminal);
            translation = TranslationOptions.translate(analysis, build.options(), terminal);
        } catch (BadInputException e) {
            throw Releases.withAdvice(e);
        }
        if (translation.missesRuntimeNames()) {
            terminal.warn(List.of(Releases.withAdvice(
                    "that native code will probably not compile; it may be written for a newer release")));
        }
        terminal.warn(build.write(translation));
        Counts methods = Counts.methods(analysis.reachability());
        List<String> summary = new ArrayList<>();
        summary.add("Translated " + call.app().name() + ": kept " + methods.kept() + " of " + methods.total()
                + " methods, removed " + methods.removed());
        summary.add("Wrote " + build.projectFolder());
        summary.addAll(build.reminders());
        return reports.finish(analysis, String.join("\n", summary), terminal);
    }

    private static IosCall parse(List<String> commandLine) {
        int start = leadingProperties(commandLine);
        Properties properties = new Properties(System.getProperties());
        for (String property : commandLine.subList(0, start)) {
            String[] parts = property.substring(PROPERTY.length()).split("=", 2);
            properties.setProperty(parts[0], parts.length == 2 ? parts[1] : "");
        }
        return IosCall.parse(commandLine.subList(start, commandLine.size()), properties, System.getenv());
    }

    private static int leadingProperties(List<String> commandLine) {
        int count = 0;
        while (count < commandLine.size() && commandLine.get(count).startsWith(PROPERTY)) {
            count++;
        }
        return count;
    }
}
