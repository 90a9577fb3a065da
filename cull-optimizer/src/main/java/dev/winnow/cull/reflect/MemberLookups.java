package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import dev.winnow.cull.reflect.ValueTracer.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Keeps the members that a look-up finds, or could plausibly find. A member that is found counts as used. */
final class MemberLookups {
    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;
    private final MemberGuesses guesses;
    private final Feed<Site> namings;
    private final Set<String> guessed = new HashSet<>();
    private final Feeds<String, Member> keptByName;
    private final Set<Kind> indexed = new HashSet<>();
    private final Feeds<ClassInfo, ClassInfo> instancesOf;
    private boolean indexesInstances;

    MemberLookups(Scope scope, ValueTracer tracer, ClassLoading classLoading, MemberGuesses guesses) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
        this.namings = Feed.ofDistinct(scope.agenda());
        this.guesses = guesses;
        this.instancesOf = new Feeds<>(scope.agenda(), true);
        this.keptByName = new Feeds<>(scope.agenda(), true);
    }

    /** Notes a call of {@code Class.getName}, whose result may come back as an unknown name. */
    void noteNaming(Site site) {
        if (scope.application().contains(site.method().owner())) {
            namings.add(site);
        }
    }

    /** Follows a call that takes a class and perhaps a name; without one, {@code nameOperand} is -1. */
    void lookUp(Site site, int classOperand, int nameOperand, Kind kind, Visibility visibility) {
        Lookup lookup = refine(site, Lookup.of(kind, visibility));
        Flow classes = tracer.operand(site, classOperand);
        if (nameOperand < 0) {
            classes.forEach(type -> lookUp(site, type, lookup));
            return;
        }
        ValueTracer.forEachPair(classes, tracer.operand(site, nameOperand), (type, name) -> {
            if (!NamePattern.isExact(name.pattern())) {
                scope.unresolved().add(site, UnresolvedSites.MEMBER);
            }
            lookUp(site, type, lookup.named(name.pattern()));
        });
    }

    /** Adds the parameter types and casts that the site's own code shows. */
    private Lookup refine(Site site, Lookup lookup) {
        List<Place> places = tracer.places(site);
        List<String> parameters = site.target().name().equals("newInstance") ? List.of() : null;
        List<String> casts = Lookup.NO_CAST;
        if (places.size() == 1 && places.get(0).instruction() instanceof MethodInsnNode call) {
            MethodBody body = places.get(0).body();
            if (call.desc.contains("[Ljava/lang/Class;)")) {
                parameters = LocalFacts.parameterTypes(body, call, body.operandCount(call) - 1);
            }
            if (lookup.kind() == Kind.CONSTRUCTOR) {
                casts = LocalFacts.casts(body, call);
            }
        }
        return new Lookup(lookup.kind(), lookup.visibility(), lookup.name(), parameters, casts);
    }

    void lookUp(Site site, Traced owner, Lookup lookup) {
        ClassInfo type = owner.text().isEmpty() ? null : scope.graph().findInProgram(owner.text());
        switch (owner.kind()) {
            case CLASS -> {
                if (type != null) {
                    boolean inherits = lookup.visibility() != Visibility.DECLARED;
                    lookup.withoutCast().useAll(scope, type, inherits, site.uses());
                }
            }
            case CLASS_OF_INSTANCE -> {
                if (type != null && !type.name().equals(ClassGraph.OBJECT)) {
                    lookUpInInstances(site, type, lookup);
                } else if (canBeProgramClass(owner.text())) {
                    lookUpInUnknown(site, owner, lookup);
                }
            }
            case NAMED_CLASS -> lookUpInUnknown(site, owner, lookup);
            default -> lookUpInUnknown(site, Traced.UNKNOWN, lookup);
        }
    }

    private boolean canBeProgramClass(String supertype) {
        ClassInfo type = supertype.startsWith("[") ? null : scope.graph().find(supertype);
        return type == null ? !supertype.startsWith("[") : !type.has(Opcodes.ACC_FINAL);
    }

    /** The call runs a method that some look-up found, even if every instance overrides it. */
    void callUndispatched(Site site) {
        if (guessed.add(site.call())) {
            Reason reason = site.mayUse();
            scope.foundMethods().forEach(method -> instancesOf(method.owner())
                    .once(() -> scope.marker().enter(method, reason)));
        }
    }

    private void lookUpInInstances(Site site, ClassInfo supertype, Lookup lookup) {
        instancesOf(supertype).forEach(type -> lookup.useAll(scope, type, true, site.uses()));
    }

    private Feed<ClassInfo> instancesOf(ClassInfo supertype) {
        if (!indexesInstances) {
            indexesInstances = true;
            scope.instantiated().forEach(type -> {
                for (ClassInfo ancestor : type.supertypes()) {
                    instancesOf.of(ancestor).add(type);
                }
            });
        }
        return instancesOf.of(supertype);
    }

    private void lookUpInUnknown(Site site, Traced owner, Lookup lookup) {
        boolean isNamed = lookup.kind() == Kind.CONSTRUCTOR ? lookup.parameters() != null : lookup.isSpecific();
        scope.unresolved().add(site, UnresolvedSites.CLASS | (isNamed ? 0 : UnresolvedSites.MEMBER));
        ClassInfo looker = site.method().owner();
        String siteRoot = Application.rootPackage(looker) + scope.application().contains(looker);
        if (!lookup.isSpecific()
                && owner.kind() != Traced.Kind.NAMED_CLASS
                && guessed.add(
                        looker.name() + lookup.kind() + lookup.visibility() + lookup.name() + lookup.parameters())) {
            guesses.fromCodeOf(looker, lookup, site.mayUse());
        }
        String key = owner.kind().name()
                + owner.text()
                + lookup.kind()
                + lookup.visibility()
                + lookup.name()
                + lookup.parameters()
                + lookup.casts()
                + (lookup.isSpecific() ? "" : siteRoot);
        String widest = lookup.kind() + siteRoot;
        if (!lookup.isSpecific() && guessed.contains(widest) || !guessed.add(key)) {
            return;
        }
        if (owner.equals(Traced.UNKNOWN) && lookup.findsAllOfItsKind()) {
            guessed.add(widest);
        }
        Reason reason = site.mayUse();
        boolean ofInstance = owner.kind() == Traced.Kind.CLASS_OF_INSTANCE;
        Predicate<ClassInfo> possible = type -> !ofInstance || Scope.isSubtype(type, owner.text());
        if (lookup.kind() == Kind.CONSTRUCTOR) {
            Lookup inEveryClass = lookup.isSpecific()
                    ? lookup
                    : new Lookup(Kind.CONSTRUCTOR, lookup.visibility(), lookup.name(), List.of(), lookup.casts());
            (ofInstance ? scope.instantiated() : scope.kept()).forEach(type -> {
                if (type.isConcrete()
                        && possible.test(type)
                        && (inEveryClass == lookup || lookup.parameters() == null)) {
                    inEveryClass.useAll(scope, type, false, reason);
                }
            });
            if (!ofInstance && lookup.isSpecific()) {
                // A class that is named for the purpose is made before the cast can refuse it.
                classLoading.namedByApplication().forEach(type -> lookup.withoutCast()
                        .useAll(scope, type, false, reason));
            }
        } else if (lookup.isSpecific()) {
            useNamed(lookup, lookup.name(), owner, reason);
        }
        if (lookup.isSpecific()) {
            return;
        }
        if (owner.kind() == Traced.Kind.NAMED_CLASS) {
            guesses.inNamedClasses(lookup, reason);
            namings.forEach(naming -> tracer.operand(naming, 0).forEach(type -> {
                if (type.kind() != Traced.Kind.NAMED_CLASS) {
                    lookUp(site, type, lookup);
                }
            }));
        } else {
            guesses.inAnyClass(lookup, possible, looker, reason);
        }
    }

    /** Uses the members of a name in every kept class. */
    private void useNamed(Lookup lookup, String name, Traced owner, Reason reason) {
        if (indexed.add(lookup.kind() == Kind.FIELD ? Kind.FIELD : Kind.METHOD)) {
            scope.kept().forEach(type -> {
                for (Member member : lookup.members(type)) {
                    keptByName.of(member.name()).add(member);
                }
            });
        }
        ClassInfo bound = owner.text().isEmpty() ? null : scope.graph().find(owner.text());
        keptByName.of(name).forEach(member -> {
            if (lookup.matches(member) && (bound == null || Scope.mayShareInstances(bound, member.owner()))) {
                lookup.use(scope, member.owner(), member, reason);
            }
        });
    }
}
