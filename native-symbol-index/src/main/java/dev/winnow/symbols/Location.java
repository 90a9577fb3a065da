package dev.winnow.symbols;

import java.nio.file.Path;

/** A place in native source. Lines count from 1. */
public record Location(Path file, int line) {
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
