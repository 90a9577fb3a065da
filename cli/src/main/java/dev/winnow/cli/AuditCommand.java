package dev.winnow.cli;

import dev.winnow.cull.Target;
import dev.winnow.cull.explain.Audit;
import dev.winnow.flame.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class AuditCommand implements Command {
    private static final String RECORDING = "RECORDING.jfr";

    @Override
    public String name() {
        return "audit";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary(
                        "Check the cull against a recording of a real run.",
                        "Exits 1 if a method that ran would be removed, and prints the rules that keep it.")
                .operand(RECORDING, "A JFR recording of the unculled program.");
        ProgramOptions.describe(syntax, Target.JVM);
        syntax.example("winnow audit run.jfr app.jar --rules rules.pro");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Path file = arguments.path(RECORDING);
        try {
            Recording recording = FlameFiles.open(file, terminal);
            Audit audit =
                    new Audit(ProgramOptions.analyseOnly(arguments, terminal).reachability());
            terminal.progress("Reading " + file);
            recording.forEachStack(stack -> audit.add(frames(stack)));
            terminal.warn(audit.warnings());
            terminal.print(audit.text());
            return audit.hasFaults() ? CHECK_FAILED : DONE;
        } catch (IOException e) {
            throw FlameFiles.cannotRead(file, e);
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
