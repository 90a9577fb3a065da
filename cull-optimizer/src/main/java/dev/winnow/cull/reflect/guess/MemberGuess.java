package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.MemberQuery.Sort;
import dev.winnow.cull.reflect.guess.MemberQuery.Visibility;
import dev.winnow.cull.reflect.guess.Reaching.Route;
import dev.winnow.cull.reflect.trace.ClassFlow.Source;
import dev.winnow.cull.reflect.trace.ClassFlow.Wanted;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.Feeds;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What a look-up finds in a class that is not known. */
public final class MemberGuess {
    /** Beyond this many queries that say a little about their member, a further one counts as saying nothing. */
    private static final int MAX_PARTIAL_QUERIES = 40;

    private final LiveProgram program;
    private final NameGuess names;
    private final Markings markings;
    private final Candidates candidates;
    private final OpenSites open;
    private final Set<String> guessed = new HashSet<>();
    private final Map<Sort, Pool> pools = new EnumMap<>(Sort.class);
    private final Map<String, Reaching> byPurpose = new HashMap<>();
    private final Map<Sort, Feeds<String, Member>> keptMembers = new EnumMap<>(Sort.class);
    private @Nullable Feeds<ClassInfo, String> testedNames;

    /** @param isImplemented whether the member is abstract in a supertype of a class that is not */
    private record Offer(Member member, Route route, Site site, boolean isImplemented) {}

    /** The sites that look for one sort of member share a search, and so are given each other's classes. */
    private final class Pool {
        final Reaching classes;
        /** Each member of a class that arrived, and again if it comes by a more direct route. */
        final Feed<Offer> offers = Feed.ofDistinct(program.agenda);

        final Set<String> queries = new HashSet<>();
        final BitSet listed = new BitSet();

        Pool(Sort sort) {
            MemberQuery all = MemberQuery.of(sort, Visibility.DECLARED);
            classes = new Reaching(candidates, sort != Sort.CONSTRUCTOR);
            classes.subscribe(arrival -> {
                ClassInfo type = arrival.type();
                for (ClassInfo level : sort == Sort.CONSTRUCTOR ? List.of(type) : type.supertypes()) {
                    int bit = (level.id() * 2 + (type.isConcrete() ? 0 : 1)) * Route.COUNT;
                    if (arrival.route().improves(listed, bit)) {
                        for (Member member : all.findIn(level, false)) {
                            boolean isImplemented = type.isConcrete() && member.has(Opcodes.ACC_ABSTRACT);
                            offers.add(new Offer(member, arrival.route(), arrival.site(), isImplemented));
                        }
                    }
                }
                if (arrival.route() != Route.STRAY && sort != Sort.FIELD) {
                    candidates.listed.add(type);
                }
            });
        }

        Reaching ask(MemberQuery asked) {
            MemberQuery all = MemberQuery.of(
                    asked.sort(), asked.visibility() == Visibility.PUBLIC ? Visibility.PUBLIC : Visibility.RESOLVED);
            boolean isTelling = Conventions.isTelling(asked.name());
            boolean isPartial = isTelling
                    || !queries.contains(all.key())
                            && (NamePattern.letters(asked.name()) > 0 || asked.parameters() != null);
            MemberQuery query =
                    isPartial && (queries.size() < MAX_PARTIAL_QUERIES || queries.contains(asked.key())) ? asked : all;
            if (queries.add(query.key())) {
                offers.subscribe(offer -> {
                    if (query.matches(offer.member)) {
                        take(offer, isTelling && query == asked);
                    }
                });
            }
            return classes;
        }
    }

    MemberGuess(LiveProgram program, NameGuess names, Markings markings, Candidates candidates, OpenSites open) {
        this.program = program;
        this.names = names;
        this.markings = markings;
        this.candidates = candidates;
        this.open = open;
    }

    /**
     * @param subject the operand that holds the class, or an instance of it
     * @param casts for constructors, the types of which one must fit the new object; empty if any will do
     */
    public void lookUp(Site site, Step subject, Wanted wanted, MemberQuery query, List<String> casts) {
        boolean isNamed = query.sort() == Sort.CONSTRUCTOR ? query.parameters() != null : query.isSpecific();
        boolean fits = query.isSpecific() || !casts.isEmpty();
        if (!open.admit(
                site, OpenSites.CLASS | (isNamed ? 0 : OpenSites.MEMBER), fits ? Guess.FITTING : Guess.REACHING)) {
            return;
        } else if (fits) {
            useFitting(site, query, casts);
            return;
        }
        open.admit(site, 0, Guess.CONVENTIONAL);
        Reaching classes = ask(query, site);
        classes.include(Source.ANYWHERE, site);
        classes.search(subject, wanted, Route.PASSED, site);
        if (query.sort() == Sort.METHOD && site.call().endsWith("Methods") && LocalFacts.invokesWithoutChoosing(site)) {
            MemberQuery all = MemberQuery.of(Sort.METHOD, query.visibility());
            forReaching(
                    site, subject, all.key(), Route.NAMED, (type, reason) -> all.useIn(program, type, true, reason));
        }
        if (query.sort() != Sort.CONSTRUCTOR
                && guessed.add(site.method().owner().name() + query.sort())) {
            testedNames(site.method().owner()).subscribe(pattern -> ask(query.named(pattern), site));
        }
    }

    /** {@link Guess#FITTING}. */
    private void useFitting(Site site, MemberQuery query, List<String> casts) {
        Reason reason = Guess.FITTING.at(site);
        for (String cast : casts) {
            if (guessed.add(cast + query.key())) {
                program.keptSubtypes(cast).subscribe(type -> {
                    if (type.isConcrete()) {
                        query.useIn(program, type, false, reason);
                    }
                });
            }
        }
        List<String> parameters = query.parameters();
        if (!casts.isEmpty() && parameters != null && parameters.isEmpty() && guessed.add("named" + query.key())) {
            // A class that is named for the purpose is made before the cast can refuse it.
            names.loads().onFirst(load -> names.named().subscribe(type -> query.useIn(program, type, false, reason)));
        } else if (casts.isEmpty() && guessed.add(query.key())) {
            String key = query.sort() == Sort.CONSTRUCTOR && parameters != null
                    ? "(" + String.join("", parameters) + ")V"
                    : query.name();
            keptMembers(query.sort()).of(key).subscribe(member -> {
                if (query.matches(member)
                        && (query.sort() != Sort.CONSTRUCTOR || member.owner().isConcrete())) {
                    candidates.properties.add(member);
                    program.useFound(member, reason);
                }
            });
        }
    }

    /** Constructors by their descriptors, and other members by their names. */
    private Feeds<String, Member> keptMembers(Sort sort) {
        return keptMembers.computeIfAbsent(sort, absent -> {
            Feeds<String, Member> index = new Feeds<>(program.agenda);
            MemberQuery all = MemberQuery.of(sort, Visibility.DECLARED);
            program.kept.subscribe(type -> {
                for (Member member : all.findIn(type, false)) {
                    index.of(sort == Sort.CONSTRUCTOR ? member.descriptor() : member.name())
                            .add(member);
                }
            });
            return index;
        });
    }

    /** The starts and ends that a class tests strings for, as patterns. */
    private Feed<String> testedNames(ClassInfo looker) {
        if (testedNames == null) {
            Feeds<ClassInfo, String> index = new Feeds<>(program.agenda);
            testedNames = index;
            program.strings.subscribe(string -> {
                String pattern = ConstantUses.testedPattern(string);
                if (pattern != null && Conventions.isTelling(pattern)) {
                    index.of(string.user().item().owner()).add(pattern);
                }
            });
        }
        return testedNames.of(looker);
    }

    private Reaching ask(MemberQuery query, Site site) {
        Pool pool = pools.get(query.sort());
        if (pool == null) {
            pool = new Pool(query.sort());
            pools.put(query.sort(), pool);
            // Objects reach an injector or an event bus in many ways, so an annotated member stays in any kept class.
            MemberQuery all = MemberQuery.of(query.sort(), Visibility.DECLARED);
            markings.markedMembers().subscribe(member -> {
                if (all.matches(member)) {
                    candidates.properties.add(member);
                    program.useFound(member, Guess.CONVENTIONAL.at(site));
                }
            });
        }
        return pool.ask(query);
    }

    private void take(Offer offer, boolean fitsName) {
        Member member = offer.member;
        Reason reason = offer.route.guess().at(offer.site);
        boolean isCovered = Conventions.covers(member, offer.route);
        // What implements an abstract method at run time makes its result from the signature.
        boolean isTyped = isCovered || offer.route == Route.PASSED && member.has(Opcodes.ACC_ABSTRACT);
        if (isTyped && offer.route != Route.STRAY && !member.isStatic() && !offer.isImplemented) {
            candidates.properties.add(member);
        }
        // The implementation has an offer of its own. A call of the abstract method would keep all the others too.
        Runnable use = offer.isImplemented
                ? () -> program.marker.keep(member, reason)
                : () -> program.useFound(member, reason);
        if (isCovered || fitsName || offer.route == Route.PASSED) {
            use.run();
        } else {
            names.whenSpelled(member.name(), use);
        }
    }

    /** The searches by which the site finds members of every sort. */
    List<Reaching> anyMembers(Site site) {
        List<Reaching> searches = new ArrayList<>();
        for (Sort sort : Sort.values()) {
            searches.add(ask(MemberQuery.of(sort, Visibility.RESOLVED), site));
        }
        return searches;
    }

    /** The site takes the names of classes, and of what to do with them, from a text. */
    public void useNamedClasses(Site site) {
        names.load(site);
        if (open.admit(site, OpenSites.CLASS | OpenSites.MEMBER, Guess.CONVENTIONAL)) {
            anyMembers(site).forEach(search -> search.include(Source.NAME, site));
        }
    }

    /** The site may look into any object that it is given or gets back, as a script does. */
    public void useAnything(Site site) {
        useNamedClasses(site);
        for (Reaching search : open.admit(site, 0, Guess.REACHING) ? anyMembers(site) : List.<Reaching>of()) {
            search.include(Source.ANYWHERE, site);
            site.operands().forEach(operand -> search.searchAll(operand, Route.PASSED, site));
        }
    }

    /** Bytes become a class. They use the program only if it writes or holds class files, which shows in their words. */
    public void defineClass(Site site) {
        names.load(site);
        names.whenLoaded("Code", () -> names.whenLoaded("<init>", () -> generateCode(site)));
        names.whenSpelled("LineNumberTable", () -> generateCode(site));
    }

    /** Code that is made at run time uses what texts name, and can extend the classes whose members were listed. */
    public void generateCode(Site site) {
        names.load(site);
        if (open.admit(site, OpenSites.CLASS | OpenSites.MEMBER, Guess.NAMED) && guessed.add("generated code")) {
            Reason reason = Guess.NAMED.at(site);
            Feed<ClassInfo> used = new Feed<>(program.agenda);
            names.named().subscribe(used::add);
            candidates.literals().subscribe(used::add);
            used.subscribe(type -> {
                if (!type.isInterface()) {
                    candidates.listed.add(type);
                }
                for (Member member : type.members()) {
                    if (member.name().equals("<init>")) {
                        program.marker.use(type, member, reason);
                    } else {
                        names.whenSpelled(member.name(), () -> program.marker.use(type, member, reason));
                    }
                }
            });
            candidates.listed.subscribe(type -> {
                if (!type.isConcrete() && !type.has(Opcodes.ACC_ANNOTATION)) {
                    program.marker.instantiate(type, reason);
                }
            });
        }
    }

    /** Gives the action each class that can reach the operand of this site, or of another with the same purpose. */
    public void forReaching(Site site, Step subject, String purpose, BiConsumer<ClassInfo, Reason> action) {
        forReaching(site, subject, purpose, Route.STRAY, action);
    }

    private void forReaching(
            Site site, Step subject, String purpose, Route least, BiConsumer<ClassInfo, Reason> action) {
        if (open.admit(site, OpenSites.CLASS, Guess.REACHING)) {
            Reaching classes = byPurpose.get(purpose);
            if (classes == null) {
                classes = new Reaching(candidates, false);
                classes.subscribe(arrival -> {
                    if (arrival.route().compareTo(least) <= 0) {
                        action.accept(arrival.type(), arrival.route().guess().at(arrival.site()));
                    }
                });
                byPurpose.put(purpose, classes);
            }
            classes.search(subject, Wanted.CLASSES, Route.PASSED, site);
        }
    }

    /** Gives the action each of the classes, once for all the sites that have the same purpose. */
    public void forFitting(Site site, Feed<ClassInfo> classes, String purpose, BiConsumer<ClassInfo, Reason> action) {
        if (open.admit(site, OpenSites.CLASS, Guess.FITTING) && guessed.add("purpose " + purpose)) {
            Reason reason = Guess.FITTING.at(site);
            classes.subscribe(type -> action.accept(type, reason));
        }
    }
}
