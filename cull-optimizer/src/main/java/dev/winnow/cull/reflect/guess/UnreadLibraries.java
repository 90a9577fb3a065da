package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.guess.Reaching.Route;
import dev.winnow.cull.reflect.trace.ClassFlow.Source;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Traced;
import dev.winnow.cull.reflect.trace.Tracer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Calls into a library whose code is not read: one that the user named, or one that is missing. It is taken for a mapper
 * and a container, which looks into what it is handed and into what is named or annotated for it.
 */
public final class UnreadLibraries {
    private static final Set<String> LOOK_UPS = Set.of(("getMethod getMethods getDeclaredMethod getDeclaredMethods"
                    + " getConstructors getDeclaredConstructors getFields getDeclaredFields getBeanInfo findVirtual findStatic")
            .split(" "));

    private final LiveProgram program;
    private final Tracer tracer;
    private final OpenSites open;
    private final NameGuess names;
    private final ScanGuess scans;
    private final MemberGuess members;
    private final Map<ClassInfo, Boolean> beyond = new HashMap<>();
    private final Feed<Site> crossings;
    private final Feed<ClassInfo> named;
    private final Feed<JdkCall> jdkCalls;
    private final ClassesByName classes;
    private List<Reaching> searches = List.of();
    private Route ofObjects = Route.DERIVED;

    /** A method of the JDK that some library refers to, and the first call into any library. */
    public record JdkCall(Site site, String owner, String name) {}

    UnreadLibraries(
            LiveProgram program,
            Tracer tracer,
            ClassesByName classes,
            OpenSites open,
            NameGuess names,
            ScanGuess scans,
            MemberGuess members) {
        this.program = program;
        this.tracer = tracer;
        this.open = open;
        this.classes = classes;
        this.jdkCalls = Feed.ofDistinct(program.agenda);
        this.names = names;
        this.scans = scans;
        this.members = members;
        this.named = new Feed<>(program.agenda);
        this.crossings = Feed.ofDistinct(program.agenda);
    }

    /** The calls of such libraries. */
    public Feed<Site> crossings() {
        return crossings;
    }

    public Feed<JdkCall> jdkCalls() {
        return jdkCalls;
    }

    /** Libraries share packages such as {@code javax} and {@code com.sun} with the JDK, so only the JDK can tell. */
    public boolean holds(ClassInfo type) {
        String name = type.name();
        return type.isOpaque()
                && !name.startsWith("java/")
                && !name.startsWith("jdk/")
                && !name.startsWith("sun/")
                && beyond.computeIfAbsent(
                        type, absent -> ClassLoader.getPlatformClassLoader().getResource(name + ".class") == null);
    }

    /**
     * A class that nothing defines is mostly of an optional library, which is only given its arguments. If the main class or
     * one that it mentions calls it, it is taken for a library that the user did not name.
     */
    public void callMissing(Mark live, String className) {
        for (Step call : program.wiring.callsOn(className, (MethodInfo) live.item())) {
            // Whoever made the argument had called the library already, or else the code is never run.
            if (LocalFacts.readsFromArgument(call) || !open.allows(live)) {
                continue;
            }
            Site site = Site.of(live, call);
            if (scans.mainClass == null
                    || scans.mainClass.data().spells(live.item().owner().name())) {
                call(site);
            } else if (!ConstantUses.makesLogger(call.name(), call.descriptor())) {
                site.arguments().forEach(argument -> tracer.values(argument).subscribe(value -> hand(value, site)));
            }
        }
    }

    private void hand(Traced value, Site site) {
        ClassInfo type = value.form() == Traced.Form.TEXT ? null : program.graph.findInProgram(value.text());
        if (type != null) {
            members.anyMembers(site).forEach(search -> search.arrive(type, Route.DERIVED, site));
        }
    }

    public void call(Site site) {
        if (!open.allows(site.user())) {
            return;
        } else if (crossings.size() == 0) {
            start(site);
        }
        crossings.add(site);
        Step call = site.step();
        if (call != null && ConstantUses.makesLogger(call.name(), call.descriptor())) {
            return;
        }
        for (Step argument : site.arguments()) {
            searches.forEach(search -> search.searchAll(argument, ofObjects, site));
        }
        if (call != null && ofObjects == Route.PASSED) {
            searches.forEach(search -> search.searchContents(call, site));
        }
        for (int i = 0; call != null && i < call.operandCount(); i++) {
            List<Step> elements = LocalFacts.elements(call, i);
            for (Step text : elements == null ? List.of(call.operand(i)) : elements) {
                if (text.isString()) {
                    tracer.values(text).subscribe(name -> useName(name.pattern(), site));
                }
            }
        }
    }

    private void useName(String text, Site site) {
        scans.addRoot(text.replace('.', '/'));
        names.namedIn(text).forEach(named::add);
    }

    private void start(Site site) {

        scans.scanFromOutside(site);
        scans.found.subscribe(named::add);
        names.resources().forEach(resource -> names.namedIn(resource).forEach(named::add));
        named.subscribe(type -> program.marker.initialize(type, Guess.NAMED.at(site)));
        ofObjects = readJdkCalls(site) ? Route.PASSED : Route.DERIVED;
        searches = members.anyMembers(site);
        searches.forEach(search -> search.add(named, Route.NAMED, site));
        if (ofObjects == Route.PASSED) {
            searches.forEach(search -> search.include(Source.ANYWHERE, site));
            program.instantiated.subscribe(type -> handOverSubtype(type, site));
        }
        searches.get(0).subscribe(this::nameCompanions);
        // A mapper makes objects with or without their constructors, and implements interfaces.
        searches.get(0).subscribe(arrival -> {
            if (arrival.route() == Route.PASSED
                    || arrival.route() != Route.STRAY
                            && (arrival.type().isConcrete()
                                    || ofObjects == Route.PASSED
                                            && arrival.type().isInterface())) {
                program.marker.instantiate(
                        arrival.type(), arrival.route().guess().at(arrival.site()));
            }
        });
    }

    /** A library has the objects that extend its classes, and the results of the methods that override its own. */
    private void handOverSubtype(ClassInfo type, Site site) {
        for (ClassInfo supertype : type.supertypes()) {
            if (!holds(supertype)) {
                continue;
            }
            if (!supertype.isInterface()) {
                searches.forEach(search -> search.arrive(type, Route.PASSED, site));
            }
            for (ClassInfo level = type; level != null && !level.isOpaque(); level = level.superclass()) {
                for (MethodInfo method : level.methods()) {
                    if (method.isVirtual()
                            && method.descriptor().endsWith(";")
                            && supertype.methodLike(method) != null) {
                        searches.forEach(search -> search.searchResults(method, site));
                    }
                }
            }
        }
    }

    /** A library finds generated code by adding to the name of a class that it is given. */
    private void nameCompanions(Reaching.Arrival arrival) {
        if (arrival.route() == Route.PASSED) {
            List<ClassInfo> companions = classes.matching(arrival.type().name() + NamePattern.ANY);
            Objects.requireNonNullElse(companions, List.<ClassInfo>of()).forEach(named::add);
        }
    }

    /** Returns whether any of the calls looks for members. */
    private boolean readJdkCalls(Site site) {
        Set<String> seen = new HashSet<>();
        boolean looksUp = false;
        for (Resource file : program.graph.thirdPartyClasses()) {
            ClassData data = ClassData.ofLibrary(file);
            for (int index = 1; data != null && index < data.constantCount(); index++) {
                String owner =
                        data.tag(index) == ClassData.METHOD_TAG ? data.className(data.referenceOwner(index)) : "";
                if (owner.startsWith("java/") && seen.add(owner + "." + data.referenceName(index))) {
                    jdkCalls.add(new JdkCall(site, owner, data.referenceName(index)));
                    looksUp |= LOOK_UPS.contains(data.referenceName(index));
                }
            }
        }
        return looksUp;
    }
}
