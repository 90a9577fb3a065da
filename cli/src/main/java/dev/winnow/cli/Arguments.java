package dev.winnow.cli;

import dev.winnow.cull.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** What the user gave a command. A key is an option's name, such as {@code --out}, or an operand's label. */
final class Arguments {
    private final List<String> verbatim;
    private final Map<String, List<String>> values = new HashMap<>();

    Arguments(List<String> verbatim) {
        this.verbatim = verbatim;
    }

    Arguments(List<String> verbatim, ParseResult parsed) {
        this(verbatim);
        for (OptionSpec option : parsed.matchedOptions()) {
            values.put(option.longestName(), option.originalStringValues());
        }
        for (PositionalParamSpec operand : parsed.matchedPositionals()) {
            values.put(operand.paramLabel(), operand.originalStringValues());
        }
        for (Map.Entry<String, List<String>> given : values.entrySet()) {
            // An unset shell variable must not come to mean the current folder.
            if (given.getValue().contains("")) {
                throw new BadInputException(given.getKey() + " is empty");
            }
        }
    }

    /** These arguments and one more, which a command has from elsewhere; nothing is added for null. */
    Arguments with(String key, @Nullable Object value) {
        Arguments more = new Arguments(verbatim);
        more.values.putAll(values);
        if (value != null) {
            more.values.put(key, List.of(value.toString()));
        }
        return more;
    }

    /** The whole command line, the command's name first. */
    List<String> verbatim() {
        return verbatim;
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    List<String> values(String key) {
        return values.getOrDefault(key, List.of());
    }

    /** The value of an operand, a required option, or an option that {@link #has} found. */
    String value(String key) {
        return values(key).get(0);
    }

    Path path(String key) {
        return Path.of(value(key));
    }

    @Nullable
    Path optionalPath(String key) {
        return has(key) ? path(key) : null;
    }

    List<Path> paths(String key) {
        List<Path> paths = new ArrayList<>();
        for (String value : values(key)) {
            paths.add(Path.of(value));
        }
        return paths;
    }
}
