package dev.winnow.cull.report;

import dev.winnow.cull.explain.Findings;
import dev.winnow.cull.explain.OwnCode;
import dev.winnow.cull.explain.Places;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Puts each kept item down to the nearest class of the user's own among its first reasons, or else to their root. */
final class Keepers {
    /** Lines move, and a jar's name has its version. */
    private static final Pattern JAR_AND_LINE = Pattern.compile("^.*!/|:\\d+$");

    private Keepers() {}

    static Map<String, Amounts> of(Findings findings) {
        OwnCode own = findings.ownCode();
        Places places = findings.places();
        List<Mark> marks = findings.reachability().marks();
        String[] ofMark = new String[marks.size()];
        String[] below = new String[marks.size()];
        for (Mark mark : marks) {
            ofMark[mark.id()] = mark.reason() instanceof Reason.Root root
                    ? JAR_AND_LINE.matcher(places.of(root)).replaceAll("")
                    : below[cause(mark).id()];
            ClassInfo owner = mark.item().owner();
            below[mark.id()] = mark.kind() == Mark.Kind.LIVE && own.has(owner) ? outermost(owner) : ofMark[mark.id()];
        }
        Map<String, Amounts> keepers = new TreeMap<>();
        for (Mark mark : marks) {
            Item item = mark.item();
            if (mark.kind() == Mark.Kind.KEPT && item.isInput()) {
                Mark live = findings.reachability().mark(item, Mark.Kind.LIVE);
                Kind kind =
                        item instanceof ClassInfo ? Kind.CLASS : item instanceof MethodInfo ? Kind.METHOD : Kind.FIELD;
                keepers.merge(ofMark[(live != null ? live : mark).id()], Amounts.one(kind), Amounts::plus);
            }
        }
        return keepers;
    }

    /** Of an override's two reasons, the later is the one that it was waiting for. */
    private static Mark cause(Mark mark) {
        if (mark.reason() instanceof Reason.Dispatched both) {
            return both.call().id() > both.allocation().id() ? both.call() : both.allocation();
        }
        return mark.reason() instanceof Reason.UsedBy use ? use.user() : ((Reason.ImpliedBy) mark.reason()).cause();
    }

    private static String outermost(ClassInfo type) {
        String name = type.toString();
        int end = name.indexOf('$', name.lastIndexOf('.') + 2);
        return end < 0 ? name : name.substring(0, end);
    }
}
