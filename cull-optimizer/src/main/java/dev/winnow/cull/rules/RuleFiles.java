package dev.winnow.cull.rules;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The user's rule files that are being read, the innermost include first. Only this class turns a rule's text into a
 * path, and rules from jars are read without it.
 */
final class RuleFiles {
    static final int MAX_BYTES = 16 << 20;

    private static final class OpenFile {
        final Object identity;
        final RuleScanner scanner;
        Path base;

        OpenFile(Object identity, RuleScanner scanner, Path base) {
            this.identity = identity;
            this.scanner = scanner;
            this.base = base;
        }
    }

    private final Deque<OpenFile> open = new ArrayDeque<>();
    private final Map<Object, Boolean> finished = new HashMap<>();
    private final List<Path> paths = new ArrayList<>();

    /** Every file that has been opened. */
    List<Path> paths() {
        return paths;
    }

    /** Whether an option is left to read, in the innermost file that has one. */
    boolean hasOption() {
        while (!open.isEmpty() && scanner().peek() == RuleScanner.END) {
            finished.put(open.pop().identity, true);
        }
        return !open.isEmpty();
    }

    RuleScanner scanner() {
        return open.element().scanner;
    }

    /** Goes on in the file, unless it has been read already: reading it again would add nothing. */
    void include(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            Object identity = key != null ? key : file.toRealPath();
            Boolean known = finished.putIfAbsent(identity, false);
            if (known == null) {
                try (InputStream in = Files.newInputStream(file)) {
                    RuleScanner scanner = scanner(file.toString(), in.readNBytes(MAX_BYTES + 1));
                    open.push(
                            new OpenFile(identity, scanner, Objects.requireNonNullElse(file.getParent(), Path.of(""))));
                    paths.add(file);
                }
            } else if (!known) {
                throw scanner().error(file + " includes itself");
            }
        } catch (IOException e) {
            BadInputException failure = FileFailures.cannotRead(file, e);
            throw open.isEmpty() ? failure : scanner().error(String.valueOf(failure.getMessage()));
        }
    }

    static RuleScanner scanner(String name, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(name + " is larger than the limit of 16 MB for a file of rules");
        }
        return new RuleScanner(name, bytes);
    }

    void setBase(Path folder) {
        open.element().base = folder;
    }

    /** The path that the word just read stands for, with each {@code <property>} filled in. */
    Path resolve(String word) {
        StringBuilder name = new StringBuilder();
        int from = 0;
        for (int start = word.indexOf('<');
                start >= 0 && word.indexOf('>', start) > 0;
                start = word.indexOf('<', from)) {
            int end = word.indexOf('>', start);
            String property = word.substring(start + 1, end);
            String value = property.isEmpty() ? null : System.getProperty(property);
            if (value == null) {
                throw scanner().error("there is no system property <" + property + ">");
            }
            name.append(word, from, start).append(value);
            from = end + 1;
        }
        String path = name.append(word, from, word.length()).toString();
        if (path.isEmpty()) {
            throw scanner().error("a file name cannot be empty");
        }
        try {
            Path base = open.element().base;
            return path.startsWith("/")
                    ? EntryNames.resolve(
                            Objects.requireNonNull(base.toAbsolutePath().getRoot()), path.substring(1))
                    : EntryNames.resolve(base, path);
        } catch (InvalidPathException e) {
            throw scanner().error("this is no file name: " + e.getReason());
        }
    }
}
