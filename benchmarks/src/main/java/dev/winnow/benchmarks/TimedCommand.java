package dev.winnow.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A process to run and measure.
 *
 * @param output deleted before each run, so that no run gains from the one before
 * @param slow run {@code --slow-repeats} times instead of {@code --repeats} times, and never warmed up
 */
public record TimedCommand(
        List<String> words,
        Map<String, String> environment,
        @Nullable Path output,
        boolean slow) {
    /** Each word is a list, which is spliced in, or anything with a {@code toString}. */
    public static TimedCommand of(Object... words) {
        return new TimedCommand(List.of(), Map.of(), null, false).and(words);
    }

    /** This command with more words at its end. */
    public TimedCommand and(Object... more) {
        List<String> all = new ArrayList<>(words);
        for (Object word : more) {
            List<?> parts = word instanceof List<?> list ? list : Arrays.asList(word);
            parts.forEach(part -> all.add(part.toString()));
        }
        return new TimedCommand(List.copyOf(all), environment, output, slow);
    }

    public TimedCommand withVariable(String name, String value) {
        Map<String, String> all = new HashMap<>(environment);
        all.put(name, value);
        return new TimedCommand(words, Map.copyOf(all), output, slow);
    }

    public TimedCommand writing(Path fileOrFolder) {
        return new TimedCommand(words, environment, fileOrFolder, slow);
    }

    public TimedCommand asSlow() {
        return new TimedCommand(words, environment, output, true);
    }
}
