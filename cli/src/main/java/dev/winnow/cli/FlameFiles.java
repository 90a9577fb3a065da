package dev.winnow.cli;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Wording;
import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.Recording;
import java.io.IOException;
import java.nio.file.Path;

/** The files that the flame graph module reads and writes, with failures worded for the command line. */
final class FlameFiles {
    private FlameFiles() {}

    static Recording open(Path file, Terminal terminal) throws IOException {
        Recording recording = Recording.open(file);
        if (recording.unreadBytes() > 0) {
            terminal.warn(file + " was cut off: read " + Wording.count(recording.chunks(), "whole chunk")
                    + ", and left the last " + Wording.count(recording.unreadBytes(), "byte"));
        }
        return recording;
    }

    static BadInputException cannotRead(Path file, IOException failure) {
        return failure instanceof Recording.MalformedException
                ? new BadInputException(String.valueOf(failure.getMessage()), failure)
                : FileFailures.cannotRead(file, failure);
    }

    static FlameFormat format(Path out) {
        FlameFormat format = FlameFormat.of(out.toString());
        if (format == null) {
            throw new BadInputException("cannot tell the format of " + out + ": end it in .html, .collapsed or .json");
        }
        return format;
    }
}
