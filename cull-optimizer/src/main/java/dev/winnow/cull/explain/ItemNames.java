package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.rules.ItemPattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the items that a user names: as winnow prints them, as the report has them, or by a ProGuard pattern. */
public final class ItemNames {
    private ItemNames() {}

    /**
     * At least one item. A member's name stands for all its overloads, and for what the class inherits if it declares
     * none of that name.
     *
     * @throws BadInputException with the closest names, if there is none
     */
    public static List<Item> find(ClassGraph graph, String name) {
        List<Item> items = isPattern(name) ? ItemPattern.parse(name).matches(graph) : findLiteral(graph, name);
        if (items.isEmpty()) {
            throw new BadInputException(
                    isPattern(name)
                            ? "nothing in the program matches " + name
                            : "the program has no class or member " + name + suggestion(graph, name));
        }
        return items;
    }

    private static boolean isPattern(String name) {
        return withoutParameters(name).strip().matches("(?s).*[?!,{ ].*")
                || name.contains("*")
                || name.contains("%")
                || name.contains("...");
    }

    private static List<Item> findLiteral(ClassGraph graph, String typed) {
        String name = withoutParameters(typed).strip().replace('#', '.');
        ClassInfo type = typed.contains("(") ? null : findClass(graph, name);
        if (type != null) {
            return List.of(type);
        }
        int dot = name.lastIndexOf('.');
        ClassInfo owner = dot < 0 ? null : findClass(graph, name.substring(0, dot));
        List<Item> found = new ArrayList<>();
        for (ClassInfo declarer : owner == null ? List.<ClassInfo>of() : owner.supertypes()) {
            for (Member member : declarer.members()) {
                if (member.name().equals(name.substring(dot + 1)) && hasParameters(member, typed)) {
                    found.add(member);
                }
            }
            if (!found.isEmpty() || name.endsWith("init>")) {
                break;
            }
        }
        return found;
    }

    /** A nested class may be written with a dot, as in source. */
    private static @Nullable ClassInfo findClass(ClassGraph graph, String name) {
        StringBuilder internalName = new StringBuilder(name.replace('.', '/'));
        ClassInfo type = graph.find(internalName.toString());
        for (int slash; type == null && (slash = internalName.lastIndexOf("/")) >= 0; ) {
            internalName.setCharAt(slash, '$');
            type = graph.find(internalName.toString());
        }
        return type;
    }

    /** Drops the parameters, and the type that the report puts after a colon. */
    private static String withoutParameters(String name) {
        int end = name.contains("(") ? name.indexOf('(') : name.indexOf(':');
        return end < 0 ? name : name.substring(0, end);
    }

    /** A parameter's type may be given without its package. */
    private static boolean hasParameters(Member member, String typed) {
        if (!typed.contains("(")) {
            return true;
        }
        if (!(member instanceof MethodInfo)) {
            return false;
        }
        String[] wanted = parameters(typed);
        String[] actual = parameters(member.toString());
        boolean same = wanted.length == actual.length;
        for (int i = 0; same && i < wanted.length; i++) {
            same = actual[i].equals(wanted[i]) || actual[i].endsWith("." + wanted[i]);
        }
        return same;
    }

    private static String[] parameters(String method) {
        int start = method.lastIndexOf('(') + 1;
        int end = method.indexOf(')', start);
        return method.substring(start, end < 0 ? method.length() : end)
                .replace(" ", "")
                .replace('$', '.')
                .split(",");
    }

    /** Looks among the classes, and among the members of the classes that the name's first part may mean. */
    private static String suggestion(ClassGraph graph, String typed) {
        String name = withoutParameters(typed);
        List<Item> overloads = findLiteral(graph, name);
        if (!overloads.isEmpty()) {
            return "; it has "
                    + Wording.list(overloads.stream().map(Item::toString).toList());
        }
        List<String> candidates = new ArrayList<>(
                graph.inputClasses().stream().map(Item::toString).toList());
        int dot = name.lastIndexOf('.');
        for (String close : Suggestions.closest(dot < 0 ? "" : name.substring(0, dot), List.copyOf(candidates))) {
            ClassInfo owner = findClass(graph, close);
            for (Member member : owner == null ? List.<Member>of() : owner.members()) {
                candidates.add(close + "." + member.name());
            }
        }
        return Suggestions.didYouMean(name, candidates);
    }
}
