package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers whether native code mentions a name, and where.
 *
 * <p>Native code mentions a name when the name is a substring of an identifier in its text, or of one that a macro
 * pastes together with {@code ##}. Comments, strings and disabled branches count. An identifier is a run of ASCII
 * letters, digits, {@code _}, {@code $} and non-ASCII bytes; names are compared as UTF-8.
 *
 * <p>Names that share a prefix can share its cost: {@link #step} goes on from the state that the prefix reached.
 * Instances are immutable and thread-safe.
 */
public final class NativeIndex {
    /** The state of a text that no identifier contains. */
    public static final int NONE = -1;

    /** Identifier text beyond this many bytes stays out of the automaton, which takes some 50 bytes for each. */
    private static final int AUTOMATON_BYTES = 1 << 21;

    private final List<ScannedFile> files;
    private final IdentifierTable table;
    private final FirstMentions firstMentions;
    private final SubstringSearch search;

    private NativeIndex(List<ScannedFile> files, IdentifierTable table, int automatonBytes) {
        this.files = files;
        this.table = table;
        this.firstMentions = new FirstMentions(files, table.size());
        this.search = SubstringSearch.over(table, firstMentions.identifiers(), automatonBytes);
    }

    /**
     * Indexes the given files, whatever their endings, and the native sources in and below the given folders.
     *
     * @throws IOException with a message that names the file which could not be read
     */
    public static NativeIndex scan(List<Path> filesOrFolders) throws IOException {
        return scan(filesOrFolders, AUTOMATON_BYTES);
    }

    /** Whether a file of that name counts as native source when it is found in a folder. */
    public static boolean isSource(String fileName) {
        return SourceFinder.isSource(fileName);
    }

    static NativeIndex scan(List<Path> filesOrFolders, int automatonBytes) throws IOException {
        if (filesOrFolders.isEmpty()) {
            return new NativeIndex(List.of(), new IdentifierTable(), automatonBytes);
        }
        ParallelScan scan = ParallelScan.of(SourceFinder.find(filesOrFolders));
        return new NativeIndex(PastedNames.addTo(scan.files(), scan.table()), scan.table(), automatonBytes);
    }

    /** Returns the state of the empty text, which is {@link #NONE} if there is no identifier at all. */
    public int start() {
        return firstMentions.identifiers().length == 0 ? NONE : SubstringSearch.START;
    }

    /** Returns the state of the text that led to {@code state} followed by {@code more}, or {@link #NONE}. */
    public int step(int state, CharSequence more) {
        return state == NONE ? NONE : search.step(state, more);
    }

    /** Returns whether some identifier contains the name. */
    public boolean contains(CharSequence name) {
        return step(start(), name) != NONE;
    }

    /** Returns the first file, in sorted order, and line that mention the text of a state other than {@link #NONE}. */
    public Location locate(int state) {
        if (state == NONE) {
            throw new IllegalArgumentException("native code does not mention the text of this state");
        }
        return firstMentions.location(search.firstContaining(state));
    }

    /** Returns the first file, in sorted order, and line that mention the name, or null. */
    public @Nullable Location locate(CharSequence name) {
        int state = step(start(), name);
        return state == NONE ? null : locate(state);
    }

    /** Returns the first mention of the name in each file. This reads through all the distinct identifiers. */
    public List<Location> locateAll(CharSequence name) {
        if (!contains(name)) {
            return List.of();
        }
        byte[] wanted = name.toString().getBytes(UTF_8);
        boolean[] containing = new boolean[table.size()];
        for (int identifier : firstMentions.identifiers()) {
            containing[identifier] = table.contains(identifier, wanted);
        }
        List<Location> locations = new ArrayList<>();
        for (ScannedFile file : files) {
            Mentions mentions = file.mentions();
            int mention = mentions.firstOf(containing);
            if (mention >= 0) {
                locations.add(new Location(file.source().path(), mentions.line(mention)));
            }
        }
        return locations;
    }

    /** Returns the index as it would be without one of its {@link #files} and its macros. The rest is read again. */
    public NativeIndex without(Path file) {
        Path absent = file.toAbsolutePath().normalize();
        List<Path> rest = new ArrayList<>();
        for (Path path : files()) {
            if (!path.toAbsolutePath().normalize().equals(absent)) {
                rest.add(path);
            }
        }
        try {
            return rest.size() == files.size() ? this : scan(rest);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Returns the index with its files in the opposite order, so that it locates a name in the last that has it. */
    public NativeIndex reversed() {
        List<ScannedFile> backwards = new ArrayList<>(files);
        Collections.reverse(backwards);
        return new NativeIndex(backwards, table, AUTOMATON_BYTES);
    }

    /** Returns the distinct identifiers, pasted ones too, in the order of their first mention. */
    public List<String> identifiers() {
        List<String> identifiers = new ArrayList<>();
        for (int identifier : firstMentions.identifiers()) {
            identifiers.add(table.toString(identifier));
        }
        return identifiers;
    }

    /** Returns the indexed files, sorted. */
    public List<Path> files() {
        List<Path> paths = new ArrayList<>();
        for (ScannedFile file : files) {
            paths.add(file.source().path());
        }
        return paths;
    }
}
