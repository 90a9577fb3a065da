package dev.winnow.cli;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.output.Destination;
import dev.winnow.cull.output.OutputFile;
import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.Measure;
import dev.winnow.flame.Recording;
import dev.winnow.flame.WeightedTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

final class FlameCommand implements Command {
    private static final String RECORDING = "RECORDING.jfr";

    @Override
    public String name() {
        return "flame";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Draw a JFR recording as a flame graph.")
                .operand(RECORDING, "A recording from the JDK or async-profiler.")
                .requiredOption("--out", "FILE", "A page (.html), collapsed stacks (.collapsed) or a tree (.json).")
                .flag(flag(Measure.CPU), "Draw CPU samples. This is the default.")
                .flag(flag(Measure.ALLOC), "Draw allocations, in bytes.")
                .flag(flag(Measure.LOCK), "Draw waits for monitors and parked threads, in nanoseconds.")
                .example("winnow flame run.jfr --alloc --out allocations.html");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Path file = arguments.path(RECORDING);
        Path out = arguments.path("--out");
        FlameFormat format = FlameFiles.format(out);
        Measure measure = measure(arguments);
        Destination.checkApart(out, List.of(file));
        try {
            terminal.progress("Reading " + file);
            Recording recording = FlameFiles.open(file, terminal);
            WeightedTree tree = recording.tree(measure);
            if (tree.total() == 0) {
                throw new BadInputException(file + " has no " + measure.description() + alternatives(recording));
            }
            String title = file.getFileName() + ": " + measure.description();
            OutputFile.write(out, stream -> format.write(tree, title, stream));
            terminal.print("Wrote " + out + ": " + Wording.count(tree.total(), tree.unit()) + ".");
            return DONE;
        } catch (IOException e) {
            throw FlameFiles.cannotRead(file, e);
        }
    }

    private static String flag(Measure measure) {
        return "--" + measure.name().toLowerCase(Locale.ROOT);
    }

    private static Measure measure(Arguments arguments) {
        List<Measure> chosen = Stream.of(Measure.values())
                .filter(measure -> arguments.has(flag(measure)))
                .toList();
        if (chosen.size() > 1) {
            throw new BadInputException("give either " + flag(chosen.get(0)) + " or " + flag(chosen.get(1)));
        }
        return chosen.isEmpty() ? Measure.CPU : chosen.get(0);
    }

    private static String alternatives(Recording recording) throws IOException {
        List<String> present = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            if (recording.tree(measure).total() > 0) {
                present.add(measure.description() + " (" + flag(measure) + ")");
            }
        }
        return present.isEmpty()
                ? "; record for longer, with -XX:StartFlightRecording=settings=profile"
                : "; it has " + Wording.list(present);
    }
}
