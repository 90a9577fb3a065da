package dev.winnow.maven;

import dev.winnow.cull.message.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command line in the making. A parameter that is not set adds nothing. */
final class Words {
    private final List<String> words = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();

    Words(String command) {
        words.add(command);
    }

    Words operand(Object value) {
        words.add(value.toString());
        return this;
    }

    Words option(String name, @Nullable Object value) {
        return value == null ? this : operand("--" + name + "=" + value);
    }

    Words options(String name, List<?> values) {
        values.forEach(value -> option(name, value));
        return this;
    }

    /** Names a file that the command reads or writes, and that is no part of the program. */
    Words file(String name, @Nullable File file) {
        if (file != null) {
            files.add(file.toPath());
        }
        return option(name, file);
    }

    Words flag(String name, @Nullable String value) {
        return isOn(name, value) ? operand("--" + name) : this;
    }

    /** Flags are read as text, because Maven takes any other word for false, and a check would be off unnoticed. */
    static boolean isOn(String name, @Nullable String value) {
        if (value != null && !value.matches("(?i)true|false")) {
            throw new BadInputException(name + " is true or false, not '" + value + "'");
        }
        return Boolean.parseBoolean(value);
    }

    List<String> list() {
        return words;
    }

    List<Path> files() {
        return files;
    }
}
