package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.guess.Reaching.Route;
import dev.winnow.cull.reflect.trace.NamePattern;
import java.util.List;
import org.objectweb.asm.Type;

/** The members that code can call without knowing their names. */
final class Conventions {
    private static final List<String> READERS = List.of("get", "is");
    private static final List<String> WRITERS = List.of("set", "add", "with");

    private Conventions() {}

    static boolean covers(Member member, Route route) {
        if (!(member instanceof MethodInfo method)) {
            return route != Route.STRAY;
        }
        int parameters = Type.getArgumentCount(method.descriptor());
        if (route == Route.STRAY) {
            return !method.isStatic() && parameters <= 1 && isNamedLikeField(method);
        }
        if (method.isConstructor() || method.name().equals("main")) {
            return true;
        }
        if (method.isStatic()) {
            return method.descriptor().endsWith(")L" + method.owner().name() + ";");
        }
        return parameters == 0 && hasPrefix(method.name(), READERS) && route != Route.NAMED
                || parameters == 1 && hasPrefix(method.name(), WRITERS)
                || parameters <= 1 && isNamedLikeField(method);
    }

    private static boolean hasPrefix(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix) && name.length() > prefix.length()) {
                return true;
            }
        }
        return false;
    }

    /** A getter or setter that has a field of its name and type, as the accessor of a record and a method of a builder do. */
    private static boolean isNamedLikeField(MethodInfo method) {
        String descriptor = method.descriptor();
        int end = descriptor.lastIndexOf(')');
        String type = end == 1 ? descriptor.substring(2) : descriptor.substring(1, end);
        String name = method.name();
        int prefix = name.startsWith("is") ? 2 : name.startsWith("get") || name.startsWith("set") ? 3 : 0;
        return method.owner().field(name, type) != null
                || prefix > 0
                        && name.length() > prefix
                        && method.owner()
                                        .field(
                                                Character.toLowerCase(name.charAt(prefix)) + name.substring(prefix + 1),
                                                type)
                                != null;
    }

    /** Whether a pattern of names says more than the prefix of a property does. */
    static boolean isTelling(String pattern) {
        String known = NamePattern.blurred(pattern).replace(NamePattern.ANY, "");
        return NamePattern.letters(known) > 1
                && NamePattern.letters(known) == known.replace("_", "").length()
                && !READERS.contains(known)
                && !WRITERS.contains(known);
    }
}
