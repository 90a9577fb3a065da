package dev.winnow.cull.report;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reachability;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** How many of the inputs' classes, methods or fields there are, and how many of them are in the culled class files. */
public record Counts(int total, int kept) {
    public static Counts classes(Reachability reachability) {
        List<ClassInfo> classes = reachability.graph().inputClasses();
        return new Counts(classes.size(), (int)
                classes.stream().filter(reachability::isKept).count());
    }

    public static Counts methods(Reachability reachability) {
        return of(reachability, ClassInfo::methodCount, ClassInfo::methods);
    }

    public static Counts fields(Reachability reachability) {
        return of(reachability, ClassInfo::fieldCount, ClassInfo::fields);
    }

    private static Counts of(
            Reachability reachability,
            ToIntFunction<ClassInfo> count,
            Function<ClassInfo, List<? extends Member>> members) {
        int total = 0;
        int kept = 0;
        for (ClassInfo type : reachability.graph().inputClasses()) {
            total += count.applyAsInt(type);
            for (Member member : reachability.isKept(type) ? members.apply(type) : List.<Member>of()) {
                kept += reachability.isKept(member) && !member.isAdded() ? 1 : 0;
            }
        }
        return new Counts(total, kept);
    }

    public int removed() {
        return total - kept;
    }
}
