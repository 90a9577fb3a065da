package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.closed.LibraryMembers;
import dev.winnow.cull.reflect.guess.Guess;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.MemberQuery;
import dev.winnow.cull.reflect.guess.MemberQuery.Sort;
import dev.winnow.cull.reflect.guess.MemberQuery.Visibility;
import dev.winnow.cull.reflect.guess.OpenSites;
import dev.winnow.cull.reflect.trace.ClassFlow.Wanted;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Traced;
import dev.winnow.cull.reflect.trace.Tracer;
import dev.winnow.cull.reflect.trace.Wiring;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The calls that find members. A member that is found counts as used. */
final class MemberLookups {
    private final LiveProgram program;
    private final Tracer tracer;
    private final Guesswork guesses;
    private final Feed<JdkLookup> ofJdkMethods;
    private final Map<String, Set<Traced>> done = new HashMap<>();
    private boolean callsUndispatched;
    private @Nullable LibraryMembers library;

    /** @param owner null if the class is not known */
    record JdkLookup(Site site, @Nullable String owner, String name) {}

    /** The class operand of one site, and what the site's own code shows of the rest. */
    private record Lookup(Site site, Step subject, Wanted wanted, List<String> casts) {}

    MemberLookups(LiveProgram program, Tracer tracer, Guesswork guesses) {
        this.program = program;
        this.tracer = tracer;
        this.guesses = guesses;
        this.ofJdkMethods = Feed.ofDistinct(program.agenda);
    }

    void alsoLookInto(LibraryMembers members) {
        library = members;
    }

    /** The look-ups that may find a method of the class library. */
    Feed<JdkLookup> ofJdkMethods() {
        return ofJdkMethods;
    }

    void find(Site site, MethodInfo callee, int subject, int name, Sort sort, Visibility visibility) {
        Step call = site.step();
        List<String> parameters = callee.name().equals("newInstance") ? List.of() : null;
        if (call != null && callee.descriptor().contains("[Ljava/lang/Class;)")) {
            parameters = LocalFacts.parameterTypes(call);
        }
        List<String> casts = call != null && sort == Sort.CONSTRUCTOR ? LocalFacts.casts(call) : List.of();
        Lookup lookup = new Lookup(
                site, site.operand(subject), Wanted.CLASSES, casts.contains(ClassGraph.OBJECT) ? List.of() : casts);
        find(
                lookup,
                tracer.values(lookup.subject),
                name,
                MemberQuery.of(sort, visibility).taking(parameters));
    }

    void findInObject(Site site, int subject, int name) {
        Lookup lookup = new Lookup(site, site.operand(subject), Wanted.OBJECT, List.of());
        find(lookup, tracer.classesOf(lookup.subject), name, MemberQuery.of(Sort.METHOD, Visibility.RESOLVED));
    }

    private void find(Lookup lookup, Feed<Traced> classes, int name, MemberQuery query) {
        if (name == JdkTable.NONE) {
            findIn(lookup, classes, query, false);
            return;
        }
        tracer.values(lookup.site.operand(name)).subscribe(text -> {
            MemberQuery named = query.named(text.pattern());
            if (!named.isSpecific()) {
                guesses.computedTexts.addAround(lookup.site);
            }
            findIn(lookup, classes, named, !named.isSpecific());
        });
    }

    private void findIn(Lookup lookup, Feed<Traced> classes, MemberQuery query, boolean isNameOpen) {
        Site site = lookup.site;
        Set<Traced> searched = program.marker.settings().allReasons()
                ? new HashSet<>()
                : done.computeIfAbsent(query.key(), absent -> new HashSet<>());
        classes.subscribe(owner -> {
            boolean isClass = owner.form() == Traced.Form.CLASS;
            boolean isKnown = isClass || owner.form() == Traced.Form.CLASS_OF_INSTANCE;
            ClassInfo type = isKnown && !owner.text().startsWith("[") ? program.graph.find(owner.text()) : null;
            boolean isForeign = type != null && Wiring.isForeign(type);
            if (query.sort() == Sort.METHOD && (isForeign || !isKnown)) {
                ofJdkMethods.add(new JdkLookup(site, isKnown ? owner.text() : null, query.name()));
            }
            lookIntoLibrary(site, owner, type, query);
            if (!isKnown
                    || !isClass && type != null && isForeign && !query.isSpecific() && !type.has(Opcodes.ACC_FINAL)) {
                guesses.members.lookUp(site, lookup.subject, lookup.wanted, query, lookup.casts);
            } else if ((!isNameOpen || guesses.open.admit(site, OpenSites.MEMBER, Guess.FITTING))
                    && searched.add(owner)) {
                Reason reason = isNameOpen ? Guess.FITTING.at(site) : site.uses();
                if (!isClass) {
                    program.instancesOf(owner.text()).subscribe(instance -> useIn(instance, query, true, reason));
                } else if (type != null) {
                    useIn(type, query, query.visibility() != Visibility.DECLARED, reason);
                }
            }
        });
    }

    private void lookIntoLibrary(Site site, Traced owner, @Nullable ClassInfo type, MemberQuery query) {
        LibraryMembers members = library;
        if (members == null) {
            return;
        }
        if (type == null && owner.text().startsWith("[")) {
            members.lookUp(Objects.requireNonNull(program.graph.find(ClassGraph.OBJECT)), query, site.uses());
        } else if (type != null && (owner.form() == Traced.Form.CLASS || type.has(Opcodes.ACC_FINAL))) {
            members.lookUp(type, query, site.uses());
        } else if (type != null && !Wiring.isForeign(type)) {
            program.instancesOf(type.name()).subscribe(instance -> members.lookUp(instance, query, site.uses()));
        } else if (owner.form() != Traced.Form.CLASS) {
            // Apps call newInstance on what they load by name, which is never the library's.
            boolean guessesHere =
                    guesses.open.allows(site.user()) && !site.call().equals("Class.newInstance");
            members.lookUpInAny(query, guessesHere ? Guess.FITTING.at(site) : null);
        }
    }

    private void useIn(ClassInfo type, MemberQuery query, boolean withSupertypes, Reason reason) {
        for (Member member : query.findIn(type, withSupertypes)) {
            program.useFound(member, reason);
            guesses.candidates.properties.add(member);
        }
        if (!query.isSpecific() && query.sort() != Sort.FIELD) {
            guesses.candidates.listed.add(type);
        }
    }

    /** The call runs a method that some look-up found, or an override of it, even if every instance overrides that too. */
    void callUndispatched(Site site) {
        if (callsUndispatched) {
            return;
        }
        callsUndispatched = true;
        Consumer<@Nullable MethodInfo> enter = method -> {
            if (method != null && method.isVirtual() && !method.has(Opcodes.ACC_ABSTRACT)) {
                program.instancesOf(method.owner().name()).onFirst(type -> program.marker.enter(method, site.mayUse()));
            }
        };
        program.found.subscribe(member -> {
            if (member instanceof MethodInfo method && method.isVirtual()) {
                program.keptSubtypes(method.owner().name()).subscribe(type -> enter.accept(type.methodLike(method)));
            }
        });
        // What look-ups find among the JDK's methods is not recorded.
        program.kept.subscribe(type -> {
            for (MethodInfo method : type.methods()) {
                if (Wiring.overridesForeign(type, method)) {
                    enter.accept(method);
                }
            }
        });
    }
}
