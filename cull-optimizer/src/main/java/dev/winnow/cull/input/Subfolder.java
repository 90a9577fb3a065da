package dev.winnow.cull.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder inside an input that is on the class path itself, such as {@code WEB-INF/classes/}. */
final class Subfolder extends Container {
    private final Container outer;
    private final String prefix;

    Subfolder(Container outer, String prefix, Path path) {
        super(path);
        this.outer = outer;
        this.prefix = prefix;
    }

    @Override
    List<String> names() {
        return outer.names().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList();
    }

    @Override
    boolean has(String name) {
        return outer.has(prefix + name);
    }

    @Override
    boolean hasFolder(String name) {
        return outer.hasFolder(prefix + name);
    }

    @Override
    long size(String name) throws IOException {
        return outer.size(prefix + name);
    }

    @Override
    @Nullable
    Packing packing(String name) throws IOException {
        return outer.packing(prefix + name);
    }

    @Override
    InputStream streamPacked(String name) throws IOException {
        return outer.streamPacked(prefix + name);
    }

    @Override
    InputStream stream(String name) throws IOException {
        return outer.stream(prefix + name);
    }

    @Override
    byte[] load(String name) throws IOException {
        return outer.load(prefix + name);
    }
}
