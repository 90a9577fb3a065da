package dev.winnow.cull.input;

import java.nio.file.Path;

/**
 * The bytes of one class file, and where they came from.
 *
 * @param input the folder or jar
 * @param entry the path inside it, with {@code /} between names
 * @param release 0, or N for a class under {@code META-INF/versions/N} of a multi-release jar
 */
public record ClassFile(Path input, String entry, int release, byte[] bytes) {
    /** The file's name in a message. */
    public String location() {
        return EntryNames.location(input, entry);
    }
}
