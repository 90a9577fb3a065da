package dev.winnow.cull.graph;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Class files, for a VM that has a class library of its own or, as ParparVM does, finds one among them. */
final class JvmPlatform implements Platform {
    @Override
    public String name() {
        return "jvm";
    }

    @Override
    public boolean isAheadOfTime() {
        return false;
    }

    @Override
    public byte @Nullable [] classFile(String internalName) {
        return null;
    }

    @Override
    public List<String> classNames() {
        return List.of();
    }

    @Override
    public String roots() {
        try (InputStream in = Objects.requireNonNull(JvmPlatform.class.getResourceAsStream("stock-roots.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
