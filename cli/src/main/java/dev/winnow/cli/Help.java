package dev.winnow.cli;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Help, version, completion and usage errors: all that needs the model of every command. */
final class Help {
    private static final String VERSION = "--version";
    private static final String COMPLETION = "--completion";
    /** The launcher starts this command from the server's jar. */
    private static final String SERVE = "serve";

    private final CommandLine winnow;

    Help(List<Command> commands) {
        Syntax syntax = new Syntax("winnow")
                .summary(
                        "Removes dead code from Java programs, and translates what is left to C.",
                        "In the source tree, './winnow demo' does both to a sample iOS app.")
                .flag(VERSION, "Show the version.")
                .flag(COMPLETION, "Print a completion script for bash and zsh.")
                .example("winnow cull app.jar 'lib/*' --out culled.jar")
                .example("winnow cull --help");
        winnow = new CommandLine(syntax.finish());
        for (Command command : commands) {
            winnow.addSubcommand(new CommandLine(Syntax.of(command)));
        }
        Syntax serve = new Syntax(SERVE)
                .summary("Keep JFR recordings, and draw any service over any stretch of time.")
                .example("winnow serve --help");
        winnow.addSubcommand(new CommandLine(serve.finish()));
        winnow.setSeparator(" ");
    }

    /** Answers a command line that does not start with a command. */
    int answer(List<String> commandLine, Terminal terminal) {
        if (commandLine.isEmpty()) {
            terminal.printError(winnow.getUsageMessage(Ansi.OFF));
            return Command.BAD_INPUT;
        }
        String first = commandLine.get(0);
        switch (first) {
            case Syntax.HELP, "-h", "help" ->
                terminal.print(commandLine.size() == 1 ? winnow.getUsageMessage(Ansi.OFF) : usage(commandLine.get(1)));
            case VERSION, "-V" ->
                terminal.print("winnow " + Help.class.getPackage().getImplementationVersion());
            case COMPLETION -> terminal.print(AutoComplete.bash("winnow", winnow));
            case SERVE ->
                throw new BadInputException(
                        "the server has a jar of its own: use the winnow launcher, or java -jar winnow-server.jar");
            default -> throw refusal(unknown(first, winnow), "winnow");
        }
        return Command.DONE;
    }

    String usage(String command) {
        CommandLine known = winnow.getSubcommands().get(command);
        if (known == null) {
            throw refusal(unknown(command, winnow), "winnow");
        }
        return known.getUsageMessage(Ansi.OFF);
    }

    static BadInputException refusal(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        // A mistyped option is the likely reason for a missing one, so it is reported first.
        List<String> unmatched = failure instanceof UnmatchedArgumentException stray
                ? stray.getUnmatched()
                : command.getUnmatchedArguments();
        String message =
                unmatched.isEmpty() ? String.valueOf(failure.getMessage()) : unknown(unmatched.get(0), command);
        return refusal(message, "winnow " + command.getCommandName());
    }

    static BadInputException refusal(String message, String command) {
        return new BadInputException(message + "\n  see '" + command + " --help'");
    }

    private static String unknown(String word, CommandLine command) {
        if (word.startsWith("-X") || word.startsWith("-D")) {
            return "'" + word + "' is an option of the JVM: put it in WINNOW_OPTS, or before -jar";
        }
        if (word.startsWith("-")) {
            String name = word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
            return "unknown option '" + name + "'"
                    + Suggestions.didYouMean(
                            name, command.getCommandSpec().optionsMap().keySet());
        }
        return command.getSubcommands().isEmpty()
                ? "unexpected argument '" + word + "'"
                : "unknown command '" + word + "'"
                        + Suggestions.didYouMean(word, command.getSubcommands().keySet());
    }
}
