package dev.winnow.cull.report;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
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

        int total = 0;
        int kept = 0;
        for (ClassInfo type : reachability.graph().inputClasses()) {
            total += type.methodCount();
            if (reachability.isKept(type)) {
                for (MethodInfo method : type.methods()) {
                    kept += reachability.isKept(method) && !method.isAdded() ? 1 : 0;
                }
            }
        }
        return new Counts(total, kept);
    }

    public static Counts fields(Reachability reachability) {

        int total = 0;
        int kept = 0;
        for (ClassInfo type : reachability.graph().inputClasses()) {
            total += type.fieldCount();
            if (reachability.isKept(type)) {
                for (FieldInfo field : type.fields()) {
                    kept += reachability.isKept(field) && !field.isAdded() ? 1 : 0;
                }
            }
        }
        return new Counts(total, kept);
    }

    public int removed() {
        return total - kept;
    }
}
