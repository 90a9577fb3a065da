package dev.winnow.translate.describe;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.ProxyClasses;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The members of one class that its description has. They go by name, so that a look-up sees all overloads or none: those
 * that the program may ask about, and those that a rule or a guess has kept for reflection.
 */
final class DescribedMembers {
    private final Reachability reachability;
    private final ClassInfo type;

    /** The fields, the constructors, and then the methods. */
    final List<Member> members = new ArrayList<>();

    final Set<Questions.About> complete = EnumSet.noneOf(Questions.About.class);

    DescribedMembers(Reachability reachability, Set<Aspect> aspects, ClassInfo type) {
        this.reachability = reachability;
        this.type = type;
        for (Questions.About about :
                List.of(Questions.About.FIELDS, Questions.About.CONSTRUCTORS, Questions.About.METHODS)) {
            if (aspects.contains(Aspect.of(about)) && reachability.isKept(type)) {
                add(about);
            }
        }
    }

    private void add(Questions.About about) {
        List<Member> all = new ArrayList<>(about == Questions.About.FIELDS ? type.fields() : type.methods());
        all.removeIf(member -> Questions.About.of(member) != about || isHidden(member));
        Set<String> names = new HashSet<>();
        for (Member member : all) {
            if (reachability.questions().cover(member) || isKeptForReflection(member)) {
                names.add(member.name());
            }
        }
        // Saying that a class has no such members would take a description of its own.
        boolean isAsked = !names.isEmpty() || reachability.questions().coverAll(type, about) || isKeptWhole();
        if (!all.removeIf(member -> !names.contains(member.name())) && isAsked) {
            complete.add(about);
        }
        members.addAll(all);
    }

    private boolean isKeptWhole() {
        return ProxyClasses.isProxy(type)
                || type.isInput() && type.members().stream().allMatch(reachability::isKept);
    }

    /** Lowering's classes have static members that the JVM's lack. */
    private boolean isHidden(Member member) {
        return member.name().equals("<clinit>") || member.isStatic() && type.origin() == ClassInfo.Origin.SYNTHETIC;
    }

    /** The library's methods that are used unseen are mostly the runtime's. */
    private boolean isKeptForReflection(Member member) {
        return member instanceof MethodInfo method
                ? reachability.isUsedUnseen(method) && (!type.isOfPlatform() || isKeptByRule(method))
                : reachability.isUsedUnseen((FieldInfo) member);
    }

    private boolean isKeptByRule(MethodInfo method) {
        Mark kept = reachability.mark(method, Mark.Kind.KEPT);
        return kept != null && kept.reason() instanceof Reason.MatchedRule;
    }
}
