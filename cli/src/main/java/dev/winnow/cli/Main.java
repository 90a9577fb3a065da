package dev.winnow.cli;

import dev.winnow.cull.DiscardCheckException;
import dev.winnow.cull.message.BadInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command, and turns whatever stops it into a message and an exit status. */
public final class Main {
    private static final String NEEDS_UTF8 = "\n  names outside ASCII need a UTF-8 locale, such as LC_ALL=C.UTF-8";

    private Main() {}

    /** In the order of the help. */
    static List<Command> commands() {
        return List.of(
                new CullCommand(),
                new TranslateCommand(),
                new BuildCommand(),
                new WhyCommand(),
                new SizeCommand(),
                new DiffCommand(),
                new RecordCommand(),
                new AuditCommand(),
                new FlameCommand(),
                new IosCommand());
    }

    public static void main(String[] arguments) {
        List<String> commandLine = List.of(arguments);
        boolean relaunch = new IosCommand().takesVerbatim(commandLine)
                || Relaunch.hasLostText(commandLine)
                || Relaunch.paysFor(commandLine);
        OptionalInt status = relaunch ? Relaunch.run(commandLine) : OptionalInt.empty();
        System.exit(status.isPresent() ? status.getAsInt() : runOnStandardStreams(commandLine));
    }

    static int runOnStandardStreams(List<String> commandLine) {
        skipUnusedConverters();
        return run(commandLine, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
    }

    /** Options are all strings, and picocli's search for converters would load java.sql and java.time. */
    static void skipUnusedConverters() {
        System.setProperty("picocli.converters.excludes", ".*");
    }

    /** Runs a command line, and returns its exit status. Both streams get UTF-8. */
    public static int run(List<String> commandLine, OutputStream out, OutputStream err) {
        return run(commands(), commandLine, out, err);
    }

    static int run(List<Command> commands, List<String> commandLine, OutputStream out, OutputStream err) {
        return run(commands, commandLine, new StandardStreams(out, err));
    }

    static int run(List<String> commandLine, Terminal terminal) {
        return run(commands(), commandLine, terminal);
    }

    private static int run(List<Command> commands, List<String> commandLine, Terminal terminal) {
        try {
            if (Relaunch.hasLostText(commandLine)) {
                throw new BadInputException("this locale cannot spell an argument or the current folder" + NEEDS_UTF8);
            }
            int status = dispatch(commands, commandLine, terminal);
            terminal.checkDelivered();
            return status;
        } catch (BadInputException | UncheckedIOException e) {
            return refuse(terminal, String.valueOf(e.getMessage()));
        } catch (DiscardCheckException | Strictness.Violation e) {
            terminal.printError(String.valueOf(e.getMessage()));
            return Command.CHECK_FAILED;
        } catch (InvalidPathException e) {
            return refuse(terminal, "cannot use the path " + e.getInput() + ": " + e.getReason() + NEEDS_UTF8);
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            String option = "-Xmx" + Long.highestOneBit(megabytes) * 4 + "m";
            return refuse(
                    terminal,
                    "out of memory with a heap of " + megabytes + " MB (" + e.getMessage()
                            + ")\n  raise it: WINNOW_OPTS=" + option + " winnow ..., or java " + option
                            + " -jar winnow.jar ..., or for a Codename One build _JAVA_OPTIONS=" + option + " mvn ...");
        } catch (RuntimeException | Error e) {
            terminal.printError(describeFault(e));
            return Command.FAULT;
        } finally {
            terminal.endProgress();
        }
    }

    private static int dispatch(List<Command> commands, List<String> commandLine, Terminal terminal) {
        for (Command command : commands) {
            if (command.takesVerbatim(commandLine)) {
                return command.run(new Arguments(commandLine), terminal);
            }
        }
        for (Command command : commands) {
            if (commandLine.indexOf(command.name()) == 0) {
                ParseResult parsed = parse(command, commandLine.subList(1, commandLine.size()));
                if (parsed.isUsageHelpRequested()) {
                    terminal.print(new Help(commands).usage(command.name()));
                    return Command.DONE;
                }
                return command.run(new Arguments(commandLine, parsed), terminal);
            }
        }
        return new Help(commands).answer(commandLine, terminal);
    }

    private static ParseResult parse(Command command, List<String> arguments) {
        try {
            return new CommandLine(Syntax.of(command)).parseArgs(arguments.toArray(new String[0]));
        } catch (ParameterException e) {
            throw Help.refusal(e);
        }
    }

    private static int refuse(Terminal terminal, String message) {
        terminal.printError("error: " + message);
        return Command.BAD_INPUT;
    }

    private static String describeFault(Throwable fault) {
        StringBuilder text = new StringBuilder("error: a fault in winnow: ").append(fault);
        if (Boolean.getBoolean("winnow.trace")) {
            StringWriter trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            return text.append('\n').append(trace).toString();
        }
        return text.append("\n  please report it, with what WINNOW_OPTS=-Dwinnow.trace=true prints")
                .toString();
    }
}
