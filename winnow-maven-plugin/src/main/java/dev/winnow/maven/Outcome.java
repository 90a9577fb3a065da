package dev.winnow.maven;

import dev.winnow.cli.Terminal;
import dev.winnow.cli.Worker;
import dev.winnow.cull.message.Wording;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** What one command has said. Warnings go to Maven's log at once. */
final class Outcome implements Terminal {
    private final Log log;
    private final List<String> results = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private List<Path> sources = List.of();

    private Outcome(Log log) {
        this.log = log;
    }

    /** @param advice gives the end of a failure's message, from the rest and whether that is a check's verdict */
    static Outcome of(Words command, List<File> winnow, Log log, BiFunction<String, Boolean, String> advice)
            throws MojoFailureException {
        log.debug("winnow " + String.join(" ", command.list()));
        Outcome outcome = new Outcome(log);
        if (Worker.run(winnow, command.list(), outcome) == 0) {
            return outcome;
        }
        boolean isVerdict = outcome.errors.isEmpty();
        String failure = isVerdict
                ? "the check failed\n" + String.join("\n", outcome.results)
                : String.join("\n", outcome.errors).replaceFirst("^error: ", "");
        throw new MojoFailureException(failure + advice.apply(failure, isVerdict));
    }

    void log() {
        errors.forEach(log::warn);
        results.forEach(log::info);
    }

    List<String> results() {
        return results;
    }

    List<Path> sources() {
        return sources;
    }

    @Override
    public void print(String text) {
        results.addAll(lines(text));
    }

    @Override
    public void warn(String message) {
        lines(message).forEach(log::warn);
    }

    @Override
    public void printError(String text) {
        errors.addAll(lines(text));
    }

    @Override
    public void analysed(List<Path> sources) {
        this.sources = sources;
    }

    private static List<String> lines(String text) {
        return text.lines().map(Wording::printable).toList();
    }
}
