package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.trace.ClassFlow;
import dev.winnow.cull.reflect.trace.ClassFlow.Source;
import dev.winnow.cull.reflect.trace.ClassFlow.Wanted;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.FlowGraph;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The classes that can reach a group of sites, each with how directly it does. */
final class Reaching {
    /** From the most direct to the least. */
    enum Route {
        /** Code passes an instance or the class itself. */
        PASSED,
        /** It is the type of a member that reflection found, or of what such a member holds. */
        DERIVED,
        /** A text or an annotation names the class, or it is nested with one that arrives. */
        NAMED,
        /** It could come by a way that is not followed. */
        STRAY;

        static final int COUNT = 4;

        Guess guess() {
            return this == PASSED ? Guess.REACHING : Guess.CONVENTIONAL;
        }

        /** Notes this route among the {@link #COUNT} bits from the first. False if it, or a more direct one, is there. */
        boolean improves(BitSet routes, int first) {
            if (routes.get(first + ordinal())) {
                return false;
            }
            routes.set(first + ordinal(), first + COUNT);
            return true;
        }
    }

    record Arrival(ClassInfo type, Route route, Site site) {}

    private final Candidates candidates;
    private final LiveProgram program;
    private final ClassFlow flow;
    private final boolean wantsMembers;
    private final Feed<Arrival> arrivals;
    private final BitSet arrived = new BitSet();
    private final Map<Route, FlowGraph.Search> searches = new EnumMap<>(Route.class);
    private final Set<Source> included = EnumSet.noneOf(Source.class);

    private boolean hasStrays;

    /** @param wantsMembers whether the sites look for methods or fields, which they find in supertypes anyway */
    Reaching(Candidates candidates, boolean wantsMembers) {
        this.candidates = candidates;
        this.program = candidates.program;
        this.flow = candidates.flow;
        this.wantsMembers = wantsMembers;
        this.arrivals = Feed.ofDistinct(program.agenda);
    }

    /** A class comes again if it is found by a more direct route. */
    void subscribe(Consumer<Arrival> subscriber) {
        arrivals.subscribe(subscriber);
    }

    void search(Step subject, Wanted wanted, Route route, Site site) {
        if (!hasStrays) {
            // No search follows every way, so the least that a class keeps must not depend on one.
            hasStrays = true;
            for (Feed<ClassInfo> strays :
                    wantsMembers ? List.of(program.kept) : List.of(program.instantiated, candidates.literals())) {
                add(strays, Route.STRAY, site);
            }
        }
        search(route).walk(flow.of(null, subject, wanted), site);
    }

    /** Searches for all that an argument is or holds, and all that can be read from there. */
    void searchAll(Step argument, Route ofObjects, Site site) {
        search(argument, Wanted.CLASSES, Route.PASSED, site);
        search(argument, Wanted.OBJECTS, ofObjects, site);
        include(Source.SIGNATURE, site);
        include(Source.MEMBER_OBJECT, site);
    }

    /** What code puts into a box that the step gives counts as passed. */
    void searchContents(Step box, Site site) {
        for (Wanted wanted : flow.isBox(box) ? List.of(Wanted.CLASSES, Wanted.OBJECTS) : List.<Wanted>of()) {
            search(Route.PASSED).walk(flow.putIn(null, box, wanted), site);
        }
    }

    /** What the method returns counts as passed. */
    void searchResults(MethodInfo method, Site site) {
        for (Wanted wanted : List.of(Wanted.CLASSES, Wanted.OBJECTS)) {
            search(Route.PASSED).walk(flow.of(null, method, wanted), site);
        }
    }

    void add(Feed<ClassInfo> classes, Route route, Site site) {
        classes.subscribe(type -> arrive(type, route, site));
    }

    void arrive(ClassInfo type, Route route, Site site) {
        if (type.origin() == ClassInfo.Origin.SYNTHETIC) {
            // A lambda has the methods of its interfaces.
            for (ClassInfo supertype : route == Route.PASSED ? type.directSupertypes() : List.<ClassInfo>of()) {
                arrive(supertype, route, site);
            }
        } else if (!type.isOpaque() && !type.isOfPlatform() && route.improves(arrived, type.id() * Route.COUNT)) {
            arrivals.add(new Arrival(type, route, site));
        }
    }

    void include(Source source, Site site) {
        if (!included.add(source)) {
            return;
        }
        switch (source) {
            case NAME -> {
                candidates.names.loads().onFirst(load -> add(candidates.names.named(), Route.NAMED, site));
                candidates.storedNames().subscribe(type -> search(type, Wanted.CLASSES, Route.NAMED, site));
            }
            case ANNOTATION ->
                program.literals.subscribe(literal -> {
                    if (literal.user().kind() != Mark.Kind.LIVE) {
                        arrive(literal.value(), Route.NAMED, site);
                    }
                });
            case SIGNATURE -> add(candidates.signatureTypes(), Route.DERIVED, site);
            case MEMBER_OBJECT ->
                candidates.properties.subscribe(member -> {
                    if (!included.contains(Source.ANYWHERE)) {
                        search(Route.DERIVED).walk(flow.of(null, member, Wanted.OBJECTS), site);
                    }
                });
            case SERVICE -> add(candidates.providers, Route.NAMED, site);
            case SUPERTYPES, NESTED, ENCLOSING ->
                arrivals.subscribe(arrival -> {
                    if (arrival.route != Route.STRAY && (!wantsMembers || source != Source.SUPERTYPES)) {
                        for (ClassInfo relative : candidates.relatives(arrival.type, source)) {
                            arrive(relative, Route.NAMED, site);
                        }
                    }
                });
            case ANYWHERE -> {
                add(program.instantiated, Route.DERIVED, site);
                add(candidates.literals(), Route.DERIVED, site);
                for (Source other : List.of(Source.NAME, Source.ANNOTATION, Source.SIGNATURE, Source.SERVICE)) {
                    include(other, site);
                }
            }
        }
    }

    private FlowGraph.Search search(Route route) {
        return searches.computeIfAbsent(
                route,
                absent -> flow.graph.newSearch((leaf, site) -> {
                    if (leaf instanceof ClassInfo type) {
                        arrive(
                                type,
                                route == Route.PASSED
                                                && (type.isSubtypeOf("java/util/Collection")
                                                        || type.isSubtypeOf("java/util/Map"))
                                        ? Route.STRAY
                                        : route,
                                site);
                    } else if (!included.contains(leaf)) {
                        program.agenda.later(() -> include((Source) leaf, site));
                    }
                }));
    }
}
