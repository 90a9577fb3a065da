package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.NamePattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The members that a reflective call asks a class for.
 *
 * @param name a {@link NamePattern}
 * @param parameters descriptors or {@link NamePattern#ANY}; null if not even their number is known
 */
public record MemberQuery(
        Sort sort,
        Visibility visibility,
        String name,
        @Nullable List<String> parameters) {
    public enum Sort {
        CONSTRUCTOR,
        METHOD,
        FIELD
    }

    public enum Visibility {
        /** Of any access, in the class itself. */
        DECLARED,
        /** Public, in the class or its supertypes. */
        PUBLIC,
        /** Of any access, in the class or its supertypes. */
        RESOLVED
    }

    public static MemberQuery of(Sort sort, Visibility visibility) {
        return new MemberQuery(sort, visibility, NamePattern.ANY, null);
    }

    public MemberQuery named(String pattern) {
        return new MemberQuery(sort, visibility, pattern, parameters);
    }

    public MemberQuery taking(@Nullable List<String> types) {
        return new MemberQuery(sort, visibility, name, types);
    }

    /** Whether what is known of the member picks out few enough to keep them in every class. */
    public boolean isSpecific() {
        return sort == Sort.CONSTRUCTOR
                ? parameters != null && !parameters.contains(NamePattern.ANY)
                : NamePattern.isExact(name);
    }

    /** Equal for equal queries, and cheaper on a cold JVM than a record's own methods. */
    public String key() {
        return sort.name() + visibility.name() + name + parameters;
    }

    List<? extends Member> declaredIn(ClassInfo type) {
        boolean hasNone = type.isOpaque() || type.isOfPlatform() || type.origin() == ClassInfo.Origin.SYNTHETIC;
        return hasNone ? List.of() : sort == Sort.FIELD ? type.fields() : type.methods();
    }

    public boolean matches(Member member) {
        if (visibility == Visibility.PUBLIC && !member.has(Opcodes.ACC_PUBLIC)) {
            return false;
        } else if (!(member instanceof MethodInfo method)) {
            return sort == Sort.FIELD && NamePattern.matches(name, member.name());
        } else if (sort == Sort.CONSTRUCTOR) {
            return method.isConstructor() && matchesParameters(method);
        } else {
            return sort == Sort.METHOD
                    && NamePattern.matches(name, method.name())
                    && !method.name().startsWith("<")
                    && matchesParameters(method);
        }
    }

    /** The members that this finds in a class, and in its supertypes if they count. */
    public List<Member> findIn(ClassInfo type, boolean withSupertypes) {
        List<Member> found = new ArrayList<>();
        for (ClassInfo declaring : withSupertypes && sort != Sort.CONSTRUCTOR ? type.supertypes() : List.of(type)) {
            for (Member member : declaredIn(declaring)) {
                if (matches(member)) {
                    found.add(member);
                }
            }
        }
        return found;
    }

    public void useIn(LiveProgram program, ClassInfo type, boolean withSupertypes, Reason reason) {
        for (Member member : findIn(type, withSupertypes)) {
            program.useFound(member, reason);
        }
    }

    private boolean matchesParameters(MethodInfo method) {
        if (parameters == null) {
            return true;
        } else if (Type.getArgumentCount(method.descriptor()) != parameters.size()) {
            return false;
        }
        Type[] actual = Type.getArgumentTypes(method.descriptor());
        for (int i = 0; i < actual.length; i++) {
            if (!NamePattern.matches(parameters.get(i), actual[i].getDescriptor())) {
                return false;
            }
        }
        return true;
    }
}
