package dev.winnow.translate.link;

import dev.winnow.cull.input.EntryNames;
import java.nio.file.Path;

/** A name at one place in a native source. */
record Occurrence(String name, Path file, int line, ConditionalGroup group) {
    /** An iOS build deletes the folder that the file is in, so only its name is of use. */
    String place() {
        return EntryNames.fileName(file) + ":" + line;
    }
}
