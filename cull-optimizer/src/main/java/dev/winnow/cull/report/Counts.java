package dev.winnow.cull.report;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Reachability;
import java.util.List;

/** How many of the inputs' classes, methods or fields there are, and how many of them are in the culled class files. */
public record Counts(int total, int kept) {
    public static Counts classes(Reachability reachability) {
        List<ClassInfo> classes = reachability.graph().inputClasses();
        int kept = 0;
        for (ClassInfo type : classes) {
            kept += reachability.isKept(type) ? 1 : 0;
        }
        return new Counts(classes.size(), kept);
    }

    public static Counts methods(Reachability reachability) {
        return of(reachability, true);
    }

    public static Counts fields(Reachability reachability) {
        return of(reachability, false);
    }

    private static Counts of(Reachability reachability, boolean methods) {
        int total = 0;
        int kept = 0;
        for (ClassInfo type : reachability.graph().inputClasses()) {
            total += methods ? type.methodCount() : type.fieldCount();
            for (Member member :
                    !reachability.isKept(type) ? List.<Member>of() : methods ? type.methods() : type.fields()) {
                kept += reachability.isKept(member) && !member.isAdded() ? 1 : 0;
            }
        }
        return new Counts(total, kept);
    }

    public int removed() {
        return total - kept;
    }
}
