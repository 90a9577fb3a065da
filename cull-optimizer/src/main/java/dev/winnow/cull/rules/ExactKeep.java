package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.Arrays;
import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** The modifiers of a keep option that keeps what it names, and assumes nothing more about the code that uses it. */
public enum ExactKeep {
    /** Methods can run. */
    EXACTLY("exactly"),
    /** Methods can be found, and throw unless something else makes them live. */
    DECLARATIONS("declarations");

    private final String word;

    ExactKeep(String word) {
        this.word = word;
    }

    public void mark(Marker marker, Item item, Reason reason) {
        if (item instanceof MethodInfo method && this == EXACTLY && !method.isNative()) {
            marker.enter(method, reason);
            if (method.isConstructor() || !method.isStatic() && method.owner().isConcrete()) {
                marker.instantiate(method.owner(), reason);
            }
        } else if (item instanceof MethodInfo || item instanceof ClassInfo) {
            marker.keep(item, reason);
        } else {
            // A static field is never without its initializer, since it would then be null in silence.
            marker.use(item.owner(), (Member) item, reason);
        }
    }

    /** The rule, on one line, for a class and some of its own members. */
    public String rule(ClassInfo type, Collection<Member> members) {
        String start = "-keep," + word + " class " + spelling(type.toString());
        if (members.isEmpty()) {
            return start;
        }
        if (members.size() > 1 && members.size() == type.members().size()) {
            return start + " { *; }";
        }
        return start + " { "
                + String.join(
                        " ", new TreeSet<>(members.stream().map(ExactKeep::line).toList())) + " }";
    }

    private static String line(Member member) {
        Type type = Type.getType(member.descriptor());
        if (!(member instanceof MethodInfo)) {
            return spelling(type.getClassName()) + " " + spelling(member.name()) + ";";
        }
        String head = member.name().startsWith("<")
                ? member.name()
                : spelling(type.getReturnType().getClassName()) + " " + spelling(member.name());
        return Arrays.stream(type.getArgumentTypes())
                .map(parameter -> spelling(parameter.getClassName()))
                .collect(Collectors.joining(", ", head + "(", ");"));
    }

    /** Other languages than Java put signs into names that a rule can only match by a wildcard. */
    private static String spelling(String name) {
        String element = name.replaceFirst("(\\[])+$", "");
        return element.replaceAll("^-|[^\\p{L}\\p{Nd}_$.-]", "*") + name.substring(element.length());
    }
}
