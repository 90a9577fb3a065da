package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.cull.explain.Audit;
import dev.winnow.cull.explain.ExactAudit;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.output.OutputFile;
import dev.winnow.flame.CollapsedStacks;
import dev.winnow.flame.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

final class AuditCommand implements Command {
    private static final String RECORDING = "RECORDING";
    private static final String OUT = "--out";

    @Override
    public String name() {
        return "audit";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                        "Check the cull against a recording of a real run.",
                        "Exits 1 if something that the run used would be removed, and prints the rules that keep it.")
                .operand(
                        RECORDING,
                        "Of the unculled program: the folder of 'winnow record', a JFR file, or collapsed stacks.");
        ProgramOptions.describe(syntax, Target.JVM);
        syntax.option(OUT, "FILE.pro", "Write the rules for a folder of recordings there, and exit 0.")
                .example("winnow audit runs app.jar --out recorded.pro")
                .example("winnow audit run.jfr app.jar --rules rules.pro");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Path recording = arguments.path(RECORDING);
        return Files.isDirectory(recording)
                ? auditRuns(recording, arguments, terminal)
                : auditSamples(recording, arguments, terminal);
    }

    private static int auditRuns(Path folder, Arguments arguments, Terminal terminal) {
        Analysis analysis = ProgramOptions.analyseOnly(arguments, terminal, OUT);
        terminal.progress("Reading " + folder);
        ExactAudit audit = new ExactAudit(analysis, folder);
        terminal.warn(audit.warnings());
        terminal.print(audit.summary());
        List<String> rules = audit.rules();
        Path out = arguments.optionalPath(OUT);
        if (out != null) {
            OutputFile.write(out, Wording.lines(rules).getBytes(StandardCharsets.UTF_8));
            terminal.print("Wrote " + Wording.count(rules.size(), "rule") + " to " + out);
        } else if (!rules.isEmpty()) {
            terminal.print("Add to a --rules file:\n\n" + Wording.lines(rules));
            return CHECK_FAILED;
        }
        return DONE;
    }

    private static int auditSamples(Path file, Arguments arguments, Terminal terminal) {
        try {
            Recording recording = isJfr(file) ? FlameFiles.open(file, terminal) : null;
            if (arguments.has(OUT)) {
                throw new BadInputException(
                        file + " has only samples, and " + OUT + " needs a folder from 'winnow record'");
            }
            Audit audit =
                    new Audit(ProgramOptions.analyseOnly(arguments, terminal).reachability());
            terminal.progress("Reading " + file);
            if (recording != null) {
                recording.forEachStack(stack -> audit.add(frames(stack)));
            } else {
                CollapsedStacks.forEach(file, stack -> audit.add(frames(stack)));
            }
            terminal.warn(audit.warnings());
            terminal.print(audit.text());
            return audit.hasFaults() ? CHECK_FAILED : DONE;
        } catch (IOException e) {
            throw FlameFiles.cannotRead(file, e);
        }
    }

    /** A pipe cannot be read twice, so it is taken for collapsed stacks. */
    private static boolean isJfr(Path file) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Recording.startsWithMagic(in.readNBytes(Integer.BYTES));
        }
    }

    private static List<Audit.Frame> frames(List<Recording.Frame> stack) {
        List<Audit.Frame> frames = new ArrayList<>(stack.size());
        for (Recording.Frame frame : stack) {
            frames.add(new Audit.Frame(frame.className(), frame.methodName(), frame.descriptor(), frame.line()));
        }
        return frames;
    }
}
