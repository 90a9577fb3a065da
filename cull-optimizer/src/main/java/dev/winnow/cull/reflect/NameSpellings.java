package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** The names of members that live strings and the application's resources spell. Nothing is read until it is asked for. */
final class NameSpellings {
    /** Stands for the application among root packages, none of which has a dot. */
    private static final String APPLICATION = ".";

    private final Scope scope;
    private final Exposure exposure;
    private final Feeds<String, String> spellers;
    private final Feed<ClassInfo> libraryClasses;
    private final Feed<Member> members;
    private final Feeds<String, Member> bySpeller;
    private final MemberNames memberNames;
    private boolean followsTexts;
    private boolean followsClasses;
    private boolean followsMembers;

    NameSpellings(Scope scope, Exposure exposure) {
        this.scope = scope;
        this.exposure = exposure;
        this.memberNames = new MemberNames(scope.graph());
        this.spellers = new Feeds<>(scope.agenda());
        this.libraryClasses = new Feed<>(scope.agenda());
        this.members = new Feed<>(scope.agenda());
        this.bySpeller = new Feeds<>(scope.agenda());
    }

    /** The root packages whose texts spell the name. */
    Feed<String> spellers(String name) {
        if (!followsTexts) {
            followsTexts = true;
            scope.strings().forEach(this::note);
            for (Resource resource : scope.inputs().resources()) {
                if (scope.application().owns(resource.input())) {
                    ResourceTexts.readIfConfiguring(resource, this::noteWords);
                }
            }
        }
        return spellers.of(name);
    }

    /** The libraries' classes that have instances or literals, and their supertypes. */
    Feed<ClassInfo> libraryClasses() {
        if (!followsClasses) {
            followsClasses = true;
            scope.instantiated().forEach(this::addWithSupertypes);
            exposure.literals().forEach(this::addWithSupertypes);
        }
        return libraryClasses;
    }

    private void addWithSupertypes(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            if (!supertype.isOpaque() && !scope.application().contains(supertype)) {
                libraryClasses.add(supertype);
            }
        }
    }

    /** The members of {@link #libraryClasses} that the application or their own library spells. */
    Feed<Member> members() {
        if (!followsMembers) {
            followsMembers = true;
            libraryClasses().forEach(type -> {
                addSpelled(type.methods(), Application.rootPackage(type));
                addSpelled(type.fields(), Application.rootPackage(type));
            });
        }
        return members;
    }

    /** The members of other libraries' {@link #libraryClasses} that the library with this root package spells. */
    Feed<Member> membersSpelledBy(String root) {
        members();
        return bySpeller.of(root);
    }

    private void addSpelled(List<? extends Member> declared, String root) {
        for (Member member : declared) {
            if (!member.name().startsWith("<")) {
                spellers(member.name()).forEach(speller -> {
                    if (speller.equals(APPLICATION) || speller.equals(root)) {
                        members.add(member);
                    } else {
                        bySpeller.of(speller).add(member);
                    }
                });
                addIfPropertyIsSpelled(member);
            }
        }
    }

    /** The application's template says {@code loop.count}, and means {@code getCount}. */
    private void addIfPropertyIsSpelled(Member member) {
        String property = member instanceof MethodInfo ? MemberNames.property(member.name()) : null;
        if (property != null && member.has(Opcodes.ACC_PUBLIC)) {
            spellers(property).forEach(speller -> {
                if (speller.equals(APPLICATION)) {
                    members.add(member);
                }
            });
        }
    }

    /** In a library's string a name may follow its class's, and be followed by its parameters. */
    private void note(Scope.Constant<String> string) {
        String text = string.value();
        ClassInfo holder = string.user().item().owner();
        if (scope.application().contains(holder)) {
            noteWords(text);
            return;
        }
        int end = text.indexOf('(') < 0 ? text.length() : text.indexOf('(');
        String name = text.substring(Math.max(text.lastIndexOf('.', end), text.lastIndexOf('#', end)) + 1, end);
        if (!name.isEmpty() && name.indexOf(' ') < 0 && ConstantUses.mayNameMember(string)) {
            spellers.of(name).add(Application.rootPackage(holder));
        }
    }

    /** The application's text may be a list, a script or a template, so every word counts. */
    private void noteWords(String text) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = start;
            while (end < text.length() && ClassMentions.isIdentifierPart(text.charAt(end))) {
                end++;
            }
            if (end > start && memberNames.mayInclude(text.substring(start, end))) {
                spellers.of(text.substring(start, end)).add(APPLICATION);
            }
        }
    }
}
