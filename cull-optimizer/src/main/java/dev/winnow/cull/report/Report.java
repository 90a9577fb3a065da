package dev.winnow.cull.report;

import dev.winnow.cull.explain.Findings;
import dev.winnow.cull.explain.Need;
import dev.winnow.cull.output.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a cull kept and removed, and why. It holds no time and no path of this machine, and its lists are sorted, so
 * the same program gives the same bytes anywhere.
 *
 * @param target {@code jvm}, {@code host} or {@code ios}
 * @param library the classes that the program was culled against, such as {@code JDK 17}
 * @param missingMembers null in a report of 0.1.0, which did not look for them
 * @param keepers how much each of the user's own classes, or else a root, is the first to reach; null in a report of 0.1.0
 * @param entries each class, followed by its fields and its methods
 */
public record Report(
        String target,
        String library,
        Counts classes,
        Counts methods,
        Counts fields,
        List<Missing> missingClasses,
        @Nullable List<Missing> missingMembers,
        List<ReflectionSite> unresolvedReflection,
        @Nullable Map<String, Amounts> keepers,
        List<Entry> entries)
        implements Baseline {
    static final int FORMAT = 1;

    /** A class or member that live code needs, and that neither the inputs nor the library have. */
    public record Missing(String name, Need need, List<String> neededBy) {
        public Missing {
            neededBy = List.copyOf(neededBy);
        }

        boolean isMember() {
            return name.contains(":");
        }
    }

    /**
     * A reflective call on a name that may come from outside the inputs, and then needs a keep rule.
     *
     * @param location the source file and line, as far as the class file tells
     * @param unknown {@code class}, {@code member} or {@code class and member}
     */
    public record ReflectionSite(String method, String location, String call, String unknown, List<String> guesses) {
        public ReflectionSite {
            guesses = List.copyOf(guesses);
        }
    }

    public Report {
        missingClasses = List.copyOf(missingClasses);
        unresolvedReflection = List.copyOf(unresolvedReflection);
        entries = List.copyOf(entries);
    }

    public static Report of(Findings findings) {
        return ReportBuilder.build(findings);
    }

    /** The classes, and then the members. */
    List<Missing> missing() {
        List<Missing> missing = new ArrayList<>(missingClasses);
        if (missingMembers != null) {
            missing.addAll(missingMembers);
        }
        return missing;
    }

    @Override
    public Summary summary() {
        return Summary.of(this);
    }

    /** Writes the file whole or not at all. */
    public void write(Path file) {
        OutputFile.write(file, out -> ReportWriter.write(this, out));
    }
}
