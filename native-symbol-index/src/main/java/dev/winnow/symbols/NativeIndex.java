package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Answers whether native code mentions a name, and where.
 *
 * <p>Native code mentions a name when the name is a substring of an identifier in its text, or of one that a macro
 * pastes together with {@code ##}. Comments, strings and disabled branches count. An identifier is a run of ASCII
 * letters, digits, {@code _}, {@code $} and non-ASCII bytes; names are compared as UTF-8. Where a use of a macro has
 * too many readings to expand, every name that its identifiers and those of its macros can spell counts as pasted.
 *
 * <p>Names that share a prefix can share its cost: {@link #step} goes on from the state that the prefix reached.
 * Instances are immutable and thread-safe.
 */
public final class NativeIndex {
    /** The state of a text that no identifier contains. */
    public static final int NONE = -1;

    /** Identifier text beyond this many bytes stays out of the automaton, which takes some 50 bytes for each. */
    private static final int AUTOMATON_BYTES = 1 << 21;

    /** What to scan. */
    private record Request(List<Path> filesOrFolders, Set<Path> absent, int automatonBytes) {}

    private final Request request;
    private final List<Path> givenFiles;
    private final PastedNames text;
    private final IdentifierTable table;
    private final FirstMentions firstMentions;
    private final SubstringSearch search;

    private NativeIndex(
            Request request, List<Path> givenFiles, PastedNames text, IdentifierTable table, boolean backwards) {
        this.request = request;
        this.givenFiles = List.copyOf(givenFiles);
        this.text = text;
        this.table = table;
        List<ScannedFile> ordered = new ArrayList<>(text.files());
        if (backwards) {
            Collections.reverse(ordered);
        }
        this.firstMentions = new FirstMentions(ordered, table.size());
        int[] ranked = firstMentions.identifiers();
        SubstringSearch written = SubstringSearch.over(table, ranked, request.automatonBytes());
        Spellings spellings = text.spellings();
        this.search = spellings == null ? written : new SpellingSearch(written, ranked.length, spellings, backwards);
    }

    /**
     * Indexes the given files, whatever their endings, the native sources in and below the given folders, and the files
     * that any of them includes.
     *
     * @throws IOException with a message that names the file which could not be read
     */
    public static NativeIndex scan(List<Path> filesOrFolders) throws IOException {
        return scan(filesOrFolders, AUTOMATON_BYTES);
    }

    /** As {@link #scan(List)}, as if the absent files did not exist. */
    public static NativeIndex scan(List<Path> filesOrFolders, Set<Path> absent) throws IOException {
        return scan(new Request(List.copyOf(filesOrFolders), Set.copyOf(absent), AUTOMATON_BYTES));
    }

    /** Whether a file of that name counts as native source when it is found in a folder. */
    public static boolean isSource(String fileName) {
        return SourceFinder.isSource(fileName);
    }

    static NativeIndex scan(List<Path> filesOrFolders, int automatonBytes) throws IOException {
        return scan(new Request(List.copyOf(filesOrFolders), Set.of(), automatonBytes));
    }

    private static NativeIndex scan(Request request) throws IOException {
        if (request.filesOrFolders().isEmpty()) {
            return new NativeIndex(
                    request, List.of(), new PastedNames(List.of(), new BitSet(), null), new IdentifierTable(), false);
        }
        SourceScan scan = SourceScan.of(request.filesOrFolders(), request.absent());
        return new NativeIndex(request, scan.given(), PastedNames.of(scan.files(), scan.table()), scan.table(), false);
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

    /** Returns whether the name is a whole identifier. */
    public boolean hasIdentifier(String name) {
        return firstMentions.has(table.find(name)) || isPasted(name);
    }

    /** Returns whether a macro may paste the whole name together, whether or not it is written too. */
    public boolean isPasted(String name) {
        int identifier = table.find(name);
        Spellings spellings = text.spellings();
        return (identifier >= 0 && text.identifiers().get(identifier))
                || (spellings != null && spellings.spellsWhole(name));
    }

    /** Returns the first file, in sorted order, and line that mention the text of a state other than {@link #NONE}. */
    public Location locate(int state) {
        if (state == NONE) {
            throw new IllegalArgumentException("native code does not mention the text of this state");
        }
        int rank = search.firstContaining(state);
        int group = rank - firstMentions.identifiers().length;
        return group < 0
                ? firstMentions.location(rank)
                : requireNonNull(text.spellings()).location(group);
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
        Map<Path, Location> byFile = new TreeMap<>();
        for (ScannedFile file : text.files()) {
            int mention = file.mentions().firstOf(containing);
            if (mention >= 0) {
                Path path = file.source().path();
                byFile.put(path, new Location(path, file.mentions().line(mention)));
            }
        }
        Spellings spellings = text.spellings();
        if (spellings != null) {
            BitSet groups = spellings.groupsContaining(name.toString());
            for (int group = groups.nextSetBit(0); group >= 0; group = groups.nextSetBit(group + 1)) {
                byFile.putIfAbsent(spellings.location(group).file(), spellings.location(group));
            }
        }
        return new ArrayList<>(byFile.values());
    }

    /** Returns the index as it would be if one of {@link #allFiles} were deleted. The rest is read again. */
    public NativeIndex without(Path file) {
        Set<Path> absent = new HashSet<>(request.absent());
        absent.add(file);
        try {
            return scan(new Request(request.filesOrFolders(), absent, request.automatonBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Returns an index that locates a name in the last file that has it. */
    public NativeIndex reversed() {
        return new NativeIndex(request, givenFiles, text, table, true);
    }

    /** Returns the distinct identifiers, those of expanded macros too, in the order of their first mention. */
    List<String> identifiers() {
        List<String> identifiers = new ArrayList<>();
        for (int identifier : firstMentions.identifiers()) {
            identifiers.add(table.toString(identifier));
        }
        return identifiers;
    }

    /** Returns the files that were named, or found in the named folders, sorted. */
    public List<Path> files() {
        return givenFiles;
    }

    /** Returns those, and the files that were read only because they are included, sorted. */
    public List<Path> allFiles() {
        List<Path> paths = new ArrayList<>();
        for (ScannedFile file : text.files()) {
            paths.add(file.source().path());
        }
        return paths;
    }
}
