package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run's rule files say. The parser fills it in, and it does not change once a factory has returned it. */
public final class KeepRules {
    /** An option such as {@code -printusage}, and its file; without one it goes to standard output. */
    record Print(String option, @Nullable Path file) {}

    /** An option with a filter of class names. Without a filter it covers every class. */
    record ClassFilter(@Nullable NameFilter names, Captures captures, Excerpt excerpt) {
        boolean covers(String className) {
            return names == null || names.accepts(className, captures.copy());
        }
    }

    final List<Rule> rules = new ArrayList<>();
    final List<JarFlow.Entry> jars = new ArrayList<>();
    final List<Print> prints = new ArrayList<>();
    final List<ClassFilter> silenced = new ArrayList<>();
    final List<ClassFilter> unguessed = new ArrayList<>();
    final List<ClassFilter> unloadedServices = new ArrayList<>();
    final List<ClassFilter> withClassStrings = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    /** Every option that counts, in order, with includes read in place. */
    final List<Excerpt> statements = new ArrayList<>();

    /** Each keep option's {@link Rule#options} and text, by which one that is repeated counts once. */
    final Set<String> keepOptions = new HashSet<>();

    boolean shrinks = true;
    boolean optimizes = true;

    private final List<Path> files = new ArrayList<>();

    private KeepRules() {}

    /** @throws BadInputException if a file cannot be read, or has a syntax error */
    public static KeepRules read(List<Path> files) {
        KeepRules rules = new KeepRules();
        if (!files.isEmpty()) {
            RuleFiles open = new RuleFiles();
            for (Path file : files) {
                open.include(file);
                RuleParser.readUsers(open, rules);
            }
            rules.files.addAll(open.paths());
        }
        return rules;
    }

    /** These rules, and those that the inputs ship among their resources. */
    public KeepRules withShipped(List<Resource> resources) {
        KeepRules all = new KeepRules();
        all.rules.addAll(rules);
        all.jars.addAll(jars);
        all.prints.addAll(prints);
        all.silenced.addAll(silenced);
        all.unguessed.addAll(unguessed);
        all.unloadedServices.addAll(unloadedServices);
        all.withClassStrings.addAll(withClassStrings);
        all.statements.addAll(statements);
        all.files.addAll(files);
        all.shrinks = shrinks;
        all.optimizes = optimizes;
        for (Resource resource : resources) {
            if (holdsRules(resource.name())) {
                all.readShipped(resource);
            }
        }
        return all;
    }

    private void readShipped(Resource resource) {
        byte[] bytes = resource.bytes();
        try {
            RuleParser.readShipped(RuleFiles.scanner(resource.location(), bytes), this);
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.getMessage() + "\n  to leave this file out, name the input only in a rule: -injars '"
                            + resource.input().toAbsolutePath() + "'('!" + resource.name() + "')");
        }
    }

    /**
     * Whether a resource is read as shipped rules: a {@code winnow.pro}, a file of the common folder, or one of R8's
     * folders that have no upper bound on its version. R8 reads one kind of folder or the other; rules for it may count
     * on optimisations that winnow does not make, so both apply.
     */
    public static boolean holdsRules(String name) {
        String tools = "META-INF/com.android.tools/";
        if (!name.startsWith(tools)) {
            return name.startsWith("META-INF/proguard/") || name.equals("winnow.pro") || name.endsWith("/winnow.pro");
        }
        String folder = name.substring(tools.length(), Math.max(tools.length(), name.indexOf('/', tools.length())));
        return folder.equals("r8") || folder.startsWith("r8-from-") && !folder.contains("-upto-");
    }

    /** The user's files, with all that they include. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /** Whether there is nothing to match or to print. */
    public boolean isEmpty() {
        return statements.isEmpty() && warnings.isEmpty();
    }

    /** False under {@code -dontshrink}. */
    public boolean shrinks() {
        return shrinks;
    }

    /** Whether {@code -dontwarn} covers the class, given by its internal name. */
    public boolean silences(String className) {
        return silenced.stream().anyMatch(filter -> filter.covers(className));
    }

    /** False if {@code -dontguess} covers the item's class or, as if that were a package, the item's name in it. */
    public boolean allowsGuesses(Item holder) {
        String className = holder.owner().name();
        for (ClassFilter filter : unguessed) {
            if (filter.names == null
                    || filter.names.accepts(className, className + "/" + holder.name(), filter.captures.copy())) {
                return false;
            }
        }
        return true;
    }

    /** False if {@code -dontloadservice} covers the service, given by its internal name. */
    public boolean loadsService(String service) {
        return unloadedServices.stream().noneMatch(filter -> filter.covers(service));
    }

    /** The given inputs and libraries, and after them the ones that the rules name. */
    public JarFlow jarFlow(List<Path> inputs, List<Path> libraries) {
        return new JarFlow(inputs, libraries, jars);
    }
}
