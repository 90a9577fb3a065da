package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reason;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * What a look-up could plausibly find when neither the class nor the member is known. In the application's classes
 * that is anything. In a library's it is what conventions lead to: properties, factories, annotated members, and those
 * that a string or resource names. Anything may be wanted, too, of a class that the application holds, or that a
 * user of the reflective library declares and hands on as a literal.
 */
final class MemberGuesses {
    private static final List<String> READERS = List.of("get", "is");
    private static final List<String> WRITERS = List.of("set", "add");
    private static final Set<String> FACTORIES = Set.of("<init>", "valueOf", "fromString");

    private final Scope scope;
    private final ClassLoading classLoading;
    private final Exposure exposure;
    private final Annotations annotations;
    private final NameSpellings spellings;

    private final Map<Boolean, Feed<Member>> markedMembers = new HashMap<>();
    private boolean usesAllInNamedClasses;

    MemberGuesses(Scope scope, ClassLoading classLoading, Exposure exposure, Annotations annotations) {
        this.scope = scope;
        this.classLoading = classLoading;
        this.exposure = exposure;
        this.annotations = annotations;
        this.spellings = new NameSpellings(scope, exposure);
    }

    /** The class came from a name, which a string or resource spells or {@code getName} gave. */
    void inNamedClasses(Lookup lookup, Reason reason) {
        classLoading.namedByApplication().forEach(type -> lookup.useAll(scope, type, true, reason));
        classLoading.named().forEach(type -> use(lookup, type, reason, MemberGuesses::configures));
        exposure.literals().forEach(type -> {
            if (scope.application().contains(type)) {
                lookup.useAll(scope, type, true, reason);
            }
        });
    }

    /** Code that is not read may load any class that is named, and look up anything in it. */
    void allInNamedClasses(Reason reason) {
        if (!usesAllInNamedClasses) {
            usesAllInNamedClasses = true;
            for (Lookup.Kind kind : Lookup.KINDS) {
                inNamedClasses(Lookup.of(kind, Lookup.Visibility.RESOLVED), reason);
            }
        }
    }

    /** What the class that looks shows by itself: its literals, and the starts and ends that it tests names for. */
    void fromCodeOf(ClassInfo looker, Lookup lookup, Reason reason) {
        inLibraryObjects(lookup, reason);
        scope.literals().forEach(literal -> {
            if (literal.user().item().owner() == looker && ConstantUses.escapes(literal)) {
                lookup.useAll(scope, literal.value(), true, reason);
            }
        });
        scope.strings().forEach(string -> {
            String pattern = string.user().item().owner() == looker ? ConstantUses.testedPattern(string) : null;
            if (pattern != null && lookup.kind() != Lookup.Kind.CONSTRUCTOR) {
                inLibraryObjects(lookup.named(pattern), reason);
            }
        });
    }

    /** Does nothing unless a part of the name is known that says more than the prefix of a property does. */
    private void inLibraryObjects(Lookup lookup, Reason reason) {
        String known = lookup.name().replace(NamePattern.ANY, "");
        if (NamePattern.hasLetterOrDigit(known) && !READERS.contains(known) && !WRITERS.contains(known)) {
            spellings.libraryClasses().forEach(type -> lookup.useAll(scope, type, false, reason));
        }
    }

    /** @param looker the class whose code looks */
    void inAnyClass(Lookup lookup, Predicate<ClassInfo> possible, ClassInfo looker, Reason reason) {
        boolean isApplication = scope.application().contains(looker);
        exposure.subjects().forEach(type -> {
            if (possible.test(type)) {
                lookup.useAll(scope, type, true, reason);
            }
        });
        Exposure.Library library = exposure.library(Application.rootPackage(looker));
        library.components().forEach(type -> {
            if (possible.test(type)) {
                use(lookup, type, reason, MemberGuesses::configures);
            }
        });
        library.beans().forEach(type -> {
            if (possible.test(type)) {
                use(lookup, type, reason, member -> isApplication || writes(member) || reads(member));
            }
        });
        read(lookup, library.objectsOfApplication(), possible, reason, member -> isApplication || reads(member));
        read(lookup, library.objectsOfClients(), possible, reason, member -> reads(member) && hasField(member));
        useMatching(lookup, spellings.members(), reason);
        useMatching(lookup, spellings.membersSpelledBy(Application.rootPackage(looker)), reason);
        library.clients().forEach(client -> {
            useMatching(lookup, spellings.membersSpelledBy(client), reason);
            exposure.literalsOf(client).forEach(type -> {
                if (possible.test(type) && Application.rootPackage(type).equals(client)) {
                    lookup.useAll(scope, type, true, reason);
                }
            });
        });
        inEveryClass(lookup, reason);
    }

    /** Uses the public getters, and perhaps the constructors and setters. */
    void useProperties(ClassInfo type, boolean isWritten, Reason reason) {
        for (Lookup.Kind kind : List.of(Lookup.Kind.METHOD, Lookup.Kind.CONSTRUCTOR)) {
            for (Member member : Lookup.of(kind, Lookup.Visibility.RESOLVED).findIn(type, true)) {
                boolean isDefaultConstructor =
                        kind == Lookup.Kind.CONSTRUCTOR && member.descriptor().equals("()V");
                if (reads(member) || isWritten && (writes(member) || isDefaultConstructor)) {
                    scope.use(type, member, reason);
                }
            }
        }
        Records.useAccessors(scope, type, reason);
        if (isWritten && Scope.isRecord(type)) {
            Records.construct(scope, type, reason);
        }
    }

    void inEveryClass(Lookup lookup, Reason reason) {
        useMatching(lookup, markedMembers(lookup), reason);
    }

    private void useMatching(Lookup lookup, Feed<Member> members, Reason reason) {
        members.forEach(member -> {
            if (lookup.matches(member)) {
                lookup.use(scope, member.owner(), member, reason);
            }
        });
    }

    /** The instance fields of the kept classes, and their members with an annotation that live code looks for. */
    private Feed<Member> markedMembers(Lookup lookup) {
        boolean ofFields = lookup.kind() == Lookup.Kind.FIELD;
        Feed<Member> known = markedMembers.get(ofFields);
        if (known != null) {
            return known;
        }
        Feed<Member> members = new Feed<>(scope.agenda());
        markedMembers.put(ofFields, members);
        scope.kept().forEach(type -> {
            for (Member member : lookup.members(type)) {
                if (ofFields && !member.isStatic()) {
                    members.add(member);
                } else if (Annotations.isAnnotated(member)) {
                    annotations.whenLookedFor(member, () -> members.add(member));
                }
            }
        });
        return members;
    }

    private void read(
            Lookup lookup,
            Feed<ClassInfo> objects,
            Predicate<ClassInfo> possible,
            Reason reason,
            Predicate<Member> isProperty) {
        objects.forEach(type -> {
            for (Member member : possible.test(type) ? lookup.findIn(type, true) : List.<Member>of()) {
                if (!member.isStatic() && isProperty.test(member)) {
                    lookup.use(scope, type, member, reason);
                }
            }
        });
    }

    private void use(Lookup lookup, ClassInfo type, Reason reason, Predicate<Member> isConventional) {
        for (Member member : lookup.findIn(type, true)) {
            if ((type.isConcrete() || member.isStatic()) && isConventional.test(member)) {
                lookup.use(scope, type, member, reason);
            } else {
                spellings.spellers(member.name()).forEach(speller -> lookup.use(scope, type, member, reason));
            }
        }
    }

    /** The JavaBeans convention, by which a library sets up its own components. */
    private static boolean configures(Member member) {
        return writes(member)
                && (FACTORIES.contains(member.name()) || member.descriptor().endsWith(")V"));
    }

    private static boolean writes(Member member) {
        return member.has(Opcodes.ACC_PUBLIC)
                && (FACTORIES.contains(member.name()) || !member.isStatic() && startsWithAny(member.name(), WRITERS));
    }

    private static boolean reads(Member member) {
        return member.has(Opcodes.ACC_PUBLIC)
                && (member instanceof FieldInfo
                        || !member.isStatic()
                                && member.descriptor().startsWith("()")
                                && startsWithAny(member.name(), READERS));
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        return name.startsWith(prefixes.get(0)) || name.startsWith(prefixes.get(1));
    }

    /** Whether a getter's class has a field of the property's name. */
    private static boolean hasField(Member getter) {
        for (FieldInfo field : getter.owner().fields()) {
            int prefix = getter.name().length() - field.name().length();
            if (prefix <= "get".length()
                    && getter.name()
                            .regionMatches(
                                    true, prefix, field.name(), 0, field.name().length())) {
                return true;
            }
        }
        return false;
    }
}
