package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.Gates;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LiveProgram.Loaded;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Relatives;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.work.Parallel;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@link Guess#NAMED}: an unknown name loads a class that live strings or resources spell, whole or in parts. */
public final class NameGuess {
    private final LiveProgram program;
    private final ClassesByName classes;
    private final OpenSites open;
    private final List<Resource> resources;
    private final Feed<ClassInfo> named;
    private final Feed<String> packages;
    private final Feed<Site> loads;
    private final Gates<String> words = new Gates<>();
    private @Nullable ClassMentions mentions;
    private @Nullable Map<Resource, Named> byResource;
    private @Nullable WordFilter resourceWords;
    private @Nullable Gates<String> wholeStrings;
    private boolean readsTexts;
    private boolean readsWords;
    private boolean initializesLiterals;
    private boolean cutsNames;

    private record Named(List<ClassInfo> classes, Set<String> packages) {}

    public NameGuess(LiveProgram program, ClassesByName classes, OpenSites open, List<Resource> resources) {
        this.program = program;
        this.classes = classes;
        this.open = open;
        this.resources = resources;
        this.named = new Feed<>(program.agenda);
        this.packages = new Feed<>(program.agenda);
        this.loads = Feed.ofDistinct(program.agenda);
        loads.onFirst(site -> {
            Reason reason = Guess.NAMED.at(site);
            named().subscribe(type -> program.marker.initialize(type, reason));
        });
    }

    /** The site loads a class by a name of which nothing is known. */
    public void load(Site site) {
        if (open.admit(site, OpenSites.CLASS, Guess.NAMED)) {
            loads.add(site);
            initializeLiterals(site);
        }
    }

    /** The site loads a class by a name that fits a pattern which is too wide for a proof. */
    public void load(Site site, String pattern) {
        boolean isOwnName = pattern.equals(NamePattern.CLASS_NAME) || pattern.equals(NamePattern.CALLER_NAME);
        if (!isOwnName) {
            load(site);
        } else if (open.admit(site, OpenSites.CLASS, Guess.FITTING)) {
            initializeLiterals(site);
        }
        if (pattern.contains(NamePattern.CUT_NAME) && !cutsNames && open.allows(site.user())) {
            cutsNames = true;
            program.kept.subscribe(this::addShortened);
        }
    }

    /** The name may be one that {@code getName} gave. The class of an instance is initialized already. */
    private void initializeLiterals(Site site) {
        if (!initializesLiterals) {
            initializesLiterals = true;
            Reason reason = Guess.FITTING.at(site);
            program.literals.subscribe(literal -> {
                if (ConstantUses.escapes(literal)) {
                    program.marker.initialize(literal.value(), reason);
                }
            });
        }
    }

    /** The sites that load a class by an unknown name. */
    Feed<Site> loads() {
        return loads;
    }

    /** The classes that an unknown name can load. */
    public Feed<ClassInfo> named() {
        if (!readsTexts) {
            readsTexts = true;
            for (Named inResource : readResources().values()) {
                inResource.classes.forEach(named::add);
                inResource.packages.forEach(packages::add);
            }
            program.strings.subscribe(this::read);
            program.literals.subscribe(literal -> {
                if (literal.user().kind() != Mark.Kind.LIVE) {
                    named.add(literal.value());
                }
            });
            packages.subscribe(name -> mentions().inPackage(name).forEach(this::addIfSimpleNameIsSpelled));
            if (!program.graph.isClosedWorld()) {
                addLengthened(); // Code that reads a named class's file finds the classes that are nested in it.
                whenLoaded(
                        "InnerClasses",
                        () -> named.subscribe(type -> Relatives.of(program, type, "getDeclaredClasses")
                                .forEach(named::add)));
            }
        }
        return named;
    }

    /** The internal names of the packages that live strings and resources name. */
    Feed<String> packages() {
        named();
        return packages;
    }

    /** The classes that a resource names. */
    public List<ClassInfo> namedIn(Resource resource) {
        Named found = readResources().get(resource);
        return found == null ? List.of() : found.classes;
    }

    List<ClassInfo> namedIn(String text) {
        return mentions().in(text, new LinkedHashSet<>(0));
    }

    public List<Resource> resources() {
        return resources;
    }

    private ClassMentions mentions() {
        if (mentions == null) {
            mentions = new ClassMentions(program.graph);
        }
        return mentions;
    }

    private Map<Resource, Named> readResources() {
        if (byResource == null) {
            ClassMentions names = mentions();
            Named[] found = new Named[resources.size()];
            Parallel.forEach(found.length, i -> {
                Set<ClassInfo> types = new LinkedHashSet<>();
                Set<String> folders = new LinkedHashSet<>();
                ResourceTexts.readIfConfiguring(resources.get(i), text -> types.addAll(names.in(text, folders)));
                found[i] = new Named(List.copyOf(types), folders);
            });
            byResource = new LinkedHashMap<>();
            for (int i = 0; i < found.length; i++) {
                byResource.put(resources.get(i), found[i]);
            }
        }
        return byResource;
    }

    private void read(Loaded<String> string) {
        String text = string.value();
        if (text.isEmpty() || ConstantUses.namesLogger(string)) {
            return;
        }
        Set<String> folders = new LinkedHashSet<>(0);
        mentions().in(text, folders).forEach(named::add);
        if (ConstantUses.isComparand(string) || text.indexOf(' ') >= 0 && folders.isEmpty()) {
            return;
        }
        folders.forEach(packages::add);
        if (text.indexOf('.') < 0 && !program.graph.isClosedWorld()) {
            // A simple name, for a class beside the one that holds it.
            String folder = LiveProgram.packageOf(string.user().item().owner().name());
            add(folder + "/" + text);
            // Or a package of one word, which is too little to start a scan from.
            mentions().inPackage(text).forEach(this::addIfSimpleNameIsSpelled);
        }
        addCompletions(NamePattern.ofTemplate(text).replace('.', '/'));
    }

    /** The text may be the start of a name or a template for one, if it goes as far as the package. */
    private void addCompletions(String pattern) {
        String prefix = NamePattern.knownPrefix(pattern);
        int slash = prefix.lastIndexOf('/');
        boolean isStart =
                slash > 0 || slash < 0 && !prefix.isEmpty() && (prefix.contains("$") || !prefix.equals(pattern));
        if (!isStart
                || mentions().inPackage(prefix.substring(0, Math.max(slash, 0))).isEmpty()
                || program.graph.findInProgram(pattern) != null) {
            return;
        }
        List<ClassInfo> matches = classes.matching(NamePattern.concat(pattern, NamePattern.ANY));
        for (ClassInfo type : matches == null ? List.<ClassInfo>of() : matches) {
            if (type.name().indexOf('/', prefix.length()) < 0) {
                named.add(type);
            }
        }
    }

    private void add(String name) {
        ClassInfo type = program.findNamed(name);
        if (type != null) {
            named.add(type);
        }
    }

    private void addIfSimpleNameIsSpelled(ClassInfo type) {
        String name = type.name();
        whenLoaded(name.substring(name.lastIndexOf('/') + 1), () -> named.add(type));
    }

    /** A kept class's name and a live string make another's, as {@code Order} and {@code "Codec"} do. */
    private void addLengthened() {
        for (ClassInfo type : program.graph.inputClasses()) {
            String name = type.name();
            for (int end = name.lastIndexOf('/') + 2; end < name.length() - 1; end++) {
                ClassInfo stem = startsWord(name, end) ? program.graph.findInProgram(name.substring(0, end)) : null;
                String added = stem == null ? "" : name.substring(Character.isLetter(name.charAt(end)) ? end : end + 1);
                if (stem != null && Character.isLetter(added.charAt(0))) {
                    whenLoaded(added, () -> program.whenKept(stem, () -> named.add(type)));
                }
            }
        }
    }

    /** What is left of a kept class's name without its last words. */
    private void addShortened(ClassInfo type) {
        String name = type.name();
        for (int end = name.lastIndexOf('/') + 2; end < name.length(); end++) {
            if (startsWord(name, end) && name.charAt(end) != '$') {
                add(name.substring(0, end));
            }
        }
    }

    private static boolean startsWord(String name, int index) {
        return !Character.isLowerCase(name.charAt(index));
    }

    /** Runs the action once a live string is the text, perhaps as the constant part of a concatenation. */
    void whenLoaded(String text, Runnable action) {
        if (wholeStrings == null) {
            Gates<String> gates = new Gates<>();
            wholeStrings = gates;
            program.strings.subscribe(string -> {
                String whole = string.value().replace("\1", "");
                gates.open(whole.startsWith("$") || whole.startsWith("_") ? whole.substring(1) : whole);
            });
        }
        wholeStrings.when(text, action);
    }

    /** Runs the action once the word stands in a live string or a resource. */
    public void whenSpelled(String word, Runnable action) {
        if (!readsWords) {
            readsWords = true;
            for (Resource resource : resources) {
                ResourceTexts.readIfConfiguring(resource, resourceWords()::addWords);
            }
            program.strings.subscribe(this::readWords);
        }
        if (resourceWords().mayContain(word)) {
            action.run();
        } else {
            words.when(word, action);
        }
    }

    private WordFilter resourceWords() {
        if (resourceWords == null) {
            resourceWords = new WordFilter();
        }
        return resourceWords;
    }

    private void readWords(Loaded<String> string) {
        String text = ConstantUses.mayNameMember(string) ? string.value() : "";
        WordFilter.forEachName(text, (start, end) -> words.open(text.substring(start, end)));
    }

    /** Code may read a class file as a resource, by its path from the root or from the code's own package. */
    public void keepIfClassFile(Loaded<String> string) {
        String text = string.value();
        if (!text.endsWith(".class")) {
            return;
        }
        String path = text.substring(text.startsWith("/") ? 1 : 0, text.lastIndexOf('.'));
        for (String name :
                List.of(path, LiveProgram.packageOf(string.user().item().owner().name()) + "/" + path)) {
            ClassInfo type = program.graph.findInProgram(name);
            if (type != null) {
                program.marker.keep(type, new Reason.ImpliedBy(string.user(), "could be read as a resource by"));
                named.add(type);
            }
        }
    }

    void add(ClassInfo type) {
        named.add(type);
    }
}
