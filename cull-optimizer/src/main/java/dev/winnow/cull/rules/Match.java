package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that one of a rule's specifications matches. Its members are matched on first use, from any thread: most
 * classes that a {@code -keepclassmembers} matches are dead, and never asked.
 */
final class Match {
    private final Rule rule;
    private final ClassInfo type;
    private final Captures captures;
    private final AnnotationIndex annotations;
    private volatile @Nullable List<Member> members;

    private Match(Rule rule, ClassInfo type, Captures captures, AnnotationIndex annotations) {
        this.rule = rule;
        this.type = type;
        this.captures = captures;
        this.annotations = annotations;
    }

    /** Tries a rule's condition or its specification on a class, given what earlier wildcards matched. */
    static @Nullable Match of(
            Rule rule, ClassSpec spec, ClassInfo type, Captures earlier, AnnotationIndex annotations) {
        Captures captures = earlier.copy();
        if (!spec.matches(type, annotations, captures)) {
            return null;
        }
        if (spec == rule.condition() || rule.kind() == Rule.Kind.KEEP_WITH_MEMBERS) {
            // What a condition's lines repeat of each other is settled by Condition.
            boolean testable = spec != rule.condition() || captures.isUnused();
            for (int i = 0; testable && i < spec.members().size(); i++) {
                if (!spec.members().get(i).isDeclaredBy(type, annotations, captures)) {
                    return null;
                }
            }
        }
        return new Match(rule, type, captures, annotations);
    }

    Rule rule() {
        return rule;
    }

    ClassInfo type() {
        return type;
    }

    Captures captures() {
        return captures.copy();
    }

    /** Whether the rule keeps the same members of the superclass for that class's own sake. */
    boolean repeatsSuperclass() {
        ClassInfo superclass = type.superclass();
        return superclass != null
                && superclass.origin() == ClassInfo.Origin.INPUT
                && rule.condition() == null
                && captures.isUnused()
                && of(rule, rule.spec(), superclass, captures, annotations) != null;
    }

    /** What all member lines match. A member that two lines match is there twice. */
    List<Member> members() {
        List<Member> known = members;
        if (known == null) {
            known = new ArrayList<>(0);
            for (MemberSpec line : rule.spec().members()) {
                collect(line, known);
            }
            members = known;
        }
        return known;
    }

    /** The culled classes in a matched member's descriptor. */
    static List<ClassInfo> descriptorClasses(Member member, ClassGraph graph) {
        List<ClassInfo> classes = new ArrayList<>();
        for (String name : Descriptors.classNames(member.descriptor())) {
            ClassInfo named = graph.findInProgram(name);
            if (named != null) {
                classes.add(named);
            }
        }
        return classes;
    }

    /** What a question or check is about: the members if the rule has member lines, or else the class. */
    List<? extends Item> items() {
        return rule.spec().members().isEmpty() ? List.of(type) : members();
    }

    /** Adds what one line matches. A keep option's lines match inherited members too, other options' only by name. */
    void collect(MemberSpec line, List<Member> found) {
        boolean inherits = rule.isKeepOption()
                ? rule.exactness() == null
                : line.isNamed() && rule.kind() != Rule.Kind.CHECK_DISCARD;
        Captures scratch = captures.copy();
        for (ClassInfo owner = type; owner != null; owner = inherits ? owner.superclass() : null) {
            line.collect(owner, annotations, scratch, found);
        }
        if (rule.isKeepOption() && inherits) {
            collectFromInterfaces(line, scratch, found);
        }
    }

    /** As in R8, a method that a class inherits from an interface is as much its own as one from a superclass. */
    private void collectFromInterfaces(MemberSpec line, Captures scratch, List<Member> found) {
        List<ClassInfo> supertypes = type.supertypes();
        for (int i = 1; i < supertypes.size(); i++) {
            ClassInfo owner = supertypes.get(i);
            if (!owner.isInterface() || owner.isOpaque()) {
                continue;
            }
            for (Member member : line.candidates(owner, annotations)) {
                if (member instanceof MethodInfo method
                        && method.isVirtual()
                        && line.matches(method, annotations, scratch)
                        && !isDeclaredByClass(method)) {
                    found.add(method);
                }
            }
        }
    }

    private boolean isDeclaredByClass(MethodInfo method) {
        ClassInfo owner = type;
        while (owner != null && owner.methodLike(method) == null) {
            owner = owner.superclass();
        }
        return owner != null;
    }
}
