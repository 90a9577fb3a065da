package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.rules.KeepRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The classes and members that the inputs' live code needs and nothing defines, and the words for them. */
public final class MissingCode {
    private static final int LONG_LIST = 20;
    private static final int SHORT_LIST = 3;

    /**
     * @param name a class's name, or a member's with its class and type
     * @param users those with the greatest need first, and among them the nearest to a root
     */
    public record Gap(String name, boolean isClass, Need need, List<Item> users) {}

    private record User(Item item, Need need, int distance) {}

    private final Reachability reachability;
    private final KeepRules rules;
    private final OwnCode own;
    private final BiPredicate<String, Item> counts;
    private final List<Gap> gaps = new ArrayList<>();

    /** @param counts given the internal name of the class that is missing or lacks a member, and what needs it */
    public MissingCode(Reachability reachability, KeepRules rules, OwnCode own, BiPredicate<String, Item> counts) {
        this.reachability = reachability;
        this.rules = rules;
        this.own = own;
        this.counts = counts;
        reachability.missing().forEach((name, users) -> add(name.replace('/', '.'), true, users));
        reachability.missingMembers().forEach((name, users) -> add(name, false, users));
    }

    /** Where the last part of a class's or a member's name starts, after its package or class and the dot. */
    public static int lastPart(String name) {
        int end = name.indexOf('(') >= 0 ? name.indexOf('(') : name.indexOf(':');
        return name.lastIndexOf('.', end < 0 ? name.length() : end) + 1;
    }

    private static String classOf(String name, boolean isClass) {
        return isClass ? name : name.substring(0, Math.max(0, lastPart(name) - 1));
    }

    private void add(String name, boolean isClass, Set<Item> items) {
        String className = classOf(name, isClass).replace('.', '/');
        boolean isSilenced = rules.silences(className);
        List<User> users = new ArrayList<>();
        for (Item written : items) {
            Item item = inInputs(written);
            if (item != null && counts.test(className, item)) {
                Need need = isSilenced || rules.silences(item.owner().name())
                        ? Need.SILENCED
                        : own.has(item.owner()) ? Need.OWN : Need.DEPENDENCY;
                users.add(new User(item, need, distance(item)));
            }
        }
        if (!users.isEmpty()) {
            users.sort(Comparator.comparing(User::need).reversed().thenComparingInt(User::distance));
            Set<Item> distinct = new LinkedHashSet<>();
            users.forEach(user -> distinct.add(user.item()));
            gaps.add(new Gap(name, isClass, users.get(0).need(), List.copyOf(distinct)));
        }
    }

    /** For a lambda's class, the method that makes it. What a platform's library lacks is no fault of the program. */
    private @Nullable Item inInputs(Item user) {
        Item item = user;
        Mark mark = reachability.mark(user.owner(), Mark.Kind.KEPT);
        while (mark != null && item.owner().origin() == ClassInfo.Origin.SYNTHETIC) {
            mark = mark.reason() instanceof Reason.UsedBy use
                    ? use.user()
                    : mark.reason() instanceof Reason.ImpliedBy implied ? implied.cause() : null;
            item = mark == null ? item : mark.item();
        }
        return item.isInput() ? item : null;
    }

    private int distance(Item user) {
        Mark live = user instanceof MethodInfo ? reachability.mark(user, Mark.Kind.LIVE) : null;
        return Objects.requireNonNull(live != null ? live : reachability.mark(user, Mark.Kind.KEPT))
                .id();
    }

    /** The classes and then the members, each sorted by name. */
    public List<Gap> gaps() {
        return gaps;
    }

    /** One warning for the user's own code, and then a short one for the dependencies. */
    public List<String> warnings(boolean withMembers) {
        List<String> warnings = new ArrayList<>();
        List<Gap> ofOwnCode = select(Need.OWN, withMembers);
        if (!ofOwnCode.isEmpty()) {
            warnings.add("live code needs " + describe(ofOwnCode, LONG_LIST));
        }
        List<Gap> ofDependencies = select(Need.DEPENDENCY, withMembers);
        if (!ofDependencies.isEmpty()) {
            warnings.add("dependencies may need " + describe(ofDependencies, SHORT_LIST));
        }
        return warnings;
    }

    /** Why a build stops that allows nothing to be missing; null if nothing is. */
    public @Nullable String objection(boolean withMembers) {
        List<Gap> all = select(Need.OWN, withMembers);
        all.addAll(select(Need.DEPENDENCY, withMembers));
        return all.isEmpty()
                ? null
                : "live code needs " + describe(all, LONG_LIST)
                        + "\n  add the library that has it or, if that code never runs, the rule: -dontwarn "
                        + classOf(all.get(0).name(), all.get(0).isClass());
    }

    /** What lies nearest to a root comes first, since it is the likeliest to run. */
    private List<Gap> select(Need need, boolean withMembers) {
        List<Gap> selected = new ArrayList<>(gaps);
        selected.removeIf(gap -> gap.need() != need || !(withMembers || gap.isClass()));
        selected.sort(Comparator.comparingInt(gap -> distance(gap.users().get(0))));
        return selected;
    }

    private static String describe(List<Gap> gaps, int limit) {
        int classes = 0;
        for (Gap gap : gaps) {
            classes += gap.isClass() ? 1 : 0;
        }
        StringBuilder text = new StringBuilder(amount(classes, gaps.size() - classes));
        text.append(" that no input or library has:");
        for (Gap gap : gaps.subList(0, Math.min(limit, gaps.size()))) {
            text.append("\n  ").append(Wording.printable(gap.name())).append(", needed by ");
            text.append(Wording.printable(gap.users().get(0).toString()));
            if (gap.users().size() > 1) {
                text.append(" and ").append(gap.users().size() - 1).append(" more");
            }
        }
        if (gaps.size() > limit) {
            text.append("\n  and ").append(Wording.number(gaps.size() - limit)).append(" more, which the report lists");
        }
        return text.toString();
    }

    /** Such as {@code 2 classes and 1 member}. */
    public static String amount(long classes, long members) {
        List<String> amounts = new ArrayList<>();
        if (classes > 0) {
            amounts.add(Wording.number(classes) + (classes == 1 ? " class" : " classes"));
        }
        if (members > 0) {
            amounts.add(Wording.count(members, "member"));
        }
        return Wording.list(amounts);
    }
}
