package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/** Keeps the members that a look-up finds, or could plausibly find. A member that is found counts as used. */
final class MemberLookups {
    private static final List<String> PROPERTY_PREFIXES = List.of("get", "is", "set", "add");
    private static final Set<String> FACTORY_NAMES = Set.of("<init>", "valueOf", "fromString");

    private final Scope scope;
    private final ClassLoading classLoading;
    private final Exposure exposure;
    private final Annotations annotations;
    private final Set<String> guessed = new HashSet<>();
    private final Feeds<String, Member> keptByName;
    private final Set<Kind> indexed = new HashSet<>();

    MemberLookups(Scope scope, ClassLoading classLoading, Exposure exposure, Annotations annotations) {
        this.scope = scope;
        this.classLoading = classLoading;
        this.exposure = exposure;
        this.annotations = annotations;
        this.keptByName = new Feeds<>(scope.agenda());
    }

    void lookUp(Site site, Value owner, Lookup lookup) {
        ClassInfo type = owner.text().isEmpty() ? null : scope.graph().findInProgram(owner.text());
        switch (owner.kind()) {
            case CLASS -> {
                if (type != null) {
                    boolean inherits = lookup.visibility() != Visibility.DECLARED;
                    use(type, lookup, inherits, site.uses(), member -> true);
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
            default -> lookUpInUnknown(site, Value.UNKNOWN, lookup);
        }
    }

    private boolean canBeProgramClass(String supertype) {
        ClassInfo type = supertype.startsWith("[") ? null : scope.graph().find(supertype);
        return type == null ? !supertype.startsWith("[") : !type.has(Opcodes.ACC_FINAL);
    }

    private void lookUpInInstances(Site site, ClassInfo supertype, Lookup lookup) {
        scope.instantiated().forEach(type -> {
            if (type.isSubtypeOf(supertype)) {
                use(type, lookup, true, site.uses(), member -> true);
            }
        });
    }

    private void lookUpInUnknown(Site site, Value owner, Lookup lookup) {
        boolean isNamed = lookup.kind() == Kind.CONSTRUCTOR ? lookup.parameters() != null : lookup.isSpecific();
        scope.unresolved().add(site, UnresolvedSites.CLASS | (isNamed ? 0 : UnresolvedSites.MEMBER));
        String siteRoot = Application.rootPackage(site.method().owner());
        String key = owner.kind().name() + owner.text() + lookup.kind() + lookup.visibility() + lookup.name()
                + lookup.parameters() + lookup.casts() + (lookup.isSpecific() ? "" : siteRoot);
        if (!guessed.add(key)) {
            return;
        }
        Reason reason = site.mayUse();
        boolean ofInstance = owner.kind() == Value.Kind.CLASS_OF_INSTANCE;
        Predicate<ClassInfo> possible = type -> !ofInstance || Scope.isSubtype(type, owner.text());
        if (lookup.kind() == Kind.CONSTRUCTOR) {
            Lookup inEveryClass = lookup.isSpecific()
                    ? lookup
                    : new Lookup(Kind.CONSTRUCTOR, lookup.visibility(), lookup.name(), List.of(), lookup.casts());
            (ofInstance ? scope.instantiated() : scope.kept()).forEach(type -> {
                if (type.isConcrete() && possible.test(type) && (inEveryClass == lookup || lookup.parameters() == null)) {
                    use(type, inEveryClass, false, reason, member -> true);
                }
            });
        } else if (lookup.isSpecific()) {
            useNamed(lookup, lookup.name(), owner, reason);
        }
        if (lookup.isSpecific()) {
            return;
        }
        if (owner.kind() == Value.Kind.NAMED_CLASS) {
            classLoading.named().forEach(type -> use(type, lookup, true, reason, member -> true));
            exposure.literals().forEach(type -> use(type, lookup, true, reason, member -> exposure.isApplication(type)));
            return;
        }
        guessMembers(lookup, possible, siteRoot, reason);
    }

    /** Neither the class nor the member is known. */
    private void guessMembers(Lookup lookup, Predicate<ClassInfo> possible, String siteRoot, Reason reason) {
        exposure.subjects().forEach(type -> {
            if (possible.test(type)) {
                use(type, lookup, true, reason, member -> true);
            }
        });
        exposure.beans().forEach(type -> {
            boolean isOwn = Application.rootPackage(type).equals(siteRoot);
            if (possible.test(type) && (!isOwn || exposure.literals().contains(type))) {
                use(type, lookup, true, reason, MemberLookups::isBeanMember);
            }
        });
        scope.kept().forEach(type -> {
            for (Member member : lookup.members(type)) {
                boolean isInstanceField = member instanceof FieldInfo && !member.isStatic();
                if (isInstanceField && lookup.matches(member)) {
                    lookup.use(scope, type, member, reason);
                } else if (Annotations.isAnnotated(member) && lookup.matches(member)) {
                    annotations.whenLookedFor(member, () -> lookup.use(scope, type, member, reason));
                }
            }
        });
    }

    private static boolean isBeanMember(Member member) {
        if (!member.has(Opcodes.ACC_PUBLIC) || member instanceof FieldInfo) {
            return member.has(Opcodes.ACC_PUBLIC);
        }
        for (String prefix : PROPERTY_PREFIXES) {
            if (member.name().startsWith(prefix) && !member.isStatic()) {
                return true;
            }
        }
        return FACTORY_NAMES.contains(member.name());
    }

    /** Uses the members of a name in every kept class. */
    private void useNamed(Lookup lookup, String name, Value owner, Reason reason) {
        if (indexed.add(lookup.kind())) {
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

    private void use(ClassInfo type, Lookup lookup, boolean inherits, Reason reason, Predicate<Member> wanted) {
        if (!lookup.fits(type)) {
            return;
        }
        for (ClassInfo declaring : inherits && lookup.kind() != Kind.CONSTRUCTOR ? type.supertypes() : List.of(type)) {
            if (declaring.isOpaque()) {
                continue;
            }
            for (Member member : lookup.members(declaring)) {
                if (lookup.matches(member) && wanted.test(member)) {
                    lookup.use(scope, type, member, reason);
                }
            }
        }
    }
}
