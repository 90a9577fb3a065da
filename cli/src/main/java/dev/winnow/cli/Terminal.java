package dev.winnow.cli;

import java.nio.file.Path;
import java.util.List;

/** Hears what a command has to say: the standard streams, or a build tool. A text may have several lines. */
public interface Terminal {
    /** A result. */
    void print(String text);

    void warn(String message);

    default void warn(List<String> messages) {
        for (String message : messages) {
            warn(message);
        }
    }

    /** Why the command fails, or a compiler's messages as they are. */
    void printError(String text);

    /** Names the step that is starting. */
    default void progress(String step) {}

    default void endProgress() {}

    /** Names all that the program was read from, with what its rules and manifests added. */
    default void analysed(List<Path> sources) {}

    /** Fails if a result was lost. */
    default void checkDelivered() {}
}
