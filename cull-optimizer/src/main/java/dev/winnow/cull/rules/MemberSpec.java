package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** One line between a class specification's braces. */
final class MemberSpec {
    /**
     * The name and types of a field, which has no parameter list, or of a method.
     *
     * @param exceptName a name that was written with a {@code !}
     */
    record Signature(
            TypePattern type,
            Glob name,
            @Nullable Glob exceptName,
            @Nullable List<TypePattern> parameters) {
        Signature(TypePattern type, Glob name, @Nullable List<TypePattern> parameters) {
            this(type, name, null, parameters);
        }
    }

    private final Modifiers modifiers;
    private final boolean fields;
    private final boolean methods;
    private final @Nullable Signature signature;

    /** Set where the line spells out one member, which is then looked up instead of searched for. */
    private final @Nullable String descriptor;

    private final @Nullable Integer assumedValue;
    private final Excerpt excerpt;

    MemberSpec(
            Modifiers modifiers,
            boolean fields,
            boolean methods,
            @Nullable Signature signature,
            @Nullable Integer assumedValue,
            Excerpt excerpt) {
        this.modifiers = modifiers;
        this.fields = fields;
        this.methods = methods;
        this.signature = signature;
        this.descriptor = signature == null ? null : descriptor(signature);
        this.assumedValue = assumedValue;
        this.excerpt = excerpt;
    }

    private static @Nullable String descriptor(Signature signature) {
        if (!signature.name().isLiteral()) {
            return null;
        }
        StringBuilder descriptor = new StringBuilder();
        List<TypePattern> parameters = signature.parameters();
        if (parameters != null) {
            descriptor.append('(');
            for (TypePattern parameter : parameters) {
                if (!parameter.appendDescriptor(descriptor)) {
                    return null;
                }
            }
            descriptor.append(')');
        }
        return signature.type().appendDescriptor(descriptor) ? descriptor.toString() : null;
    }

    /** The one number, with 0 for false and for null, after {@code =} or {@code return}. */
    @Nullable
    Integer assumedValue() {
        return assumedValue;
    }

    Excerpt excerpt() {
        return excerpt;
    }

    boolean hasAnnotation() {
        return modifiers.annotation() != null;
    }

    /** Whether the line gives a member's name without wildcards. */
    boolean isNamed() {
        return signature != null && signature.name().isLiteral();
    }

    /** What the name of every match starts with. */
    String namePrefix() {
        return signature == null ? "" : signature.name().prefix();
    }

    /** Adds the matching members that the class itself declares. */
    void collect(ClassInfo owner, AnnotationIndex annotations, Captures captures, List<Member> found) {
        List<? extends Member> candidates = candidates(owner, annotations);
        for (int i = 0; i < candidates.size(); i++) {
            if (matches(candidates.get(i), annotations, captures)) {
                found.add(candidates.get(i));
            }
        }
    }

    boolean isDeclaredBy(ClassInfo owner, AnnotationIndex annotations, Captures captures) {
        List<? extends Member> candidates = candidates(owner, annotations);
        for (int i = 0; i < candidates.size(); i++) {
            if (matches(candidates.get(i), annotations, captures)) {
                return true;
            }
        }
        return false;
    }

    /** A superset of the matching members that the class itself declares. */
    List<? extends Member> candidates(ClassInfo owner, AnnotationIndex annotations) {
        if (signature != null && descriptor != null) {
            String name = signature.name().prefix();
            Member only = fields ? owner.field(name, descriptor) : owner.method(name, descriptor);
            return only == null ? List.of() : List.of(only);
        }
        if (modifiers.annotation() != null) {
            return annotations.annotatedMembers(owner);
        }
        if (signature != null && isNamed()) {
            return named(
                    fields ? owner.fields() : owner.methods(), signature.name().prefix());
        }
        if (fields != methods) {
            return fields ? owner.fields() : owner.methods();
        }
        return owner.members();
    }

    private static List<Member> named(List<? extends Member> members, String name) {
        List<Member> named = new ArrayList<>(0);
        int hash = name.hashCode();
        for (Member member : members) {
            if (member.name().hashCode() == hash) {
                named.add(member);
            }
        }
        return named;
    }

    boolean matches(Member member, AnnotationIndex annotations, Captures captures) {
        if (!(member instanceof FieldInfo ? fields : methods)
                || !modifiers.allow(member.access() | (member.name().startsWith("<") ? Modifiers.CONSTRUCTOR : 0))
                || !annotations.anyMatches(member, modifiers.annotation(), captures)) {
            return false;
        }
        if (signature == null) {
            return true;
        }
        // The name costs least, so it goes first unless it may repeat a wildcard of the type.
        if (captures.isUnused() && !signature.name().matches(member.name(), captures)) {
            return false;
        }
        if (descriptor != null) {
            return descriptor.equals(member.descriptor()) && signature.name().matches(member.name(), captures);
        }
        List<TypePattern> parameters = signature.parameters();
        Glob exceptName = signature.exceptName();
        Type type = Type.getType(member.descriptor());
        return signature.type().matches(spelling(parameters == null ? type : type.getReturnType()), captures)
                && (captures.isUnused() || signature.name().matches(member.name(), captures))
                && (exceptName == null || !exceptName.matches(member.name(), captures))
                && (parameters == null || matchAll(parameters, type.getArgumentTypes(), captures));
    }

    /** On a mismatch only the latest {@code ...} takes one more parameter, which is enough and keeps it quadratic. */
    private static boolean matchAll(List<TypePattern> patterns, Type[] types, Captures captures) {
        int pattern = 0;
        int afterEllipsis = -1;
        int endOfEllipsis = 0;
        for (int type = 0; type < types.length; ) {
            if (pattern < patterns.size() && patterns.get(pattern) == TypePattern.ANY_PARAMETERS) {
                afterEllipsis = ++pattern;
                endOfEllipsis = type;
            } else if (pattern < patterns.size() && patterns.get(pattern).matches(spelling(types[type]), captures)) {
                pattern++;
                type++;
            } else if (afterEllipsis >= 0) {
                pattern = afterEllipsis;
                type = ++endOfEllipsis;
            } else {
                return false;
            }
        }
        while (pattern < patterns.size() && patterns.get(pattern) == TypePattern.ANY_PARAMETERS) {
            pattern++;
        }
        return pattern == patterns.size();
    }

    private static String spelling(Type type) {
        return type.getSort() == Type.OBJECT
                ? type.getInternalName()
                : type.getClassName().replace('.', '/');
    }
}
