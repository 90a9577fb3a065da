package dev.winnow.cull.report;

import dev.winnow.cull.explain.Findings;
import dev.winnow.cull.output.OutputFile;
import java.nio.file.Path;
import java.util.List;

/**
 * What a cull kept and removed, and why. It holds no time and no path of this machine, and its lists are sorted, so
 * the same program gives the same bytes anywhere.
 *
 * @param target {@code jvm}, {@code host} or {@code ios}
 * @param library the classes that the program was culled against, such as {@code JDK 17}
 * @param entries each class, followed by its fields and its methods
 */
public record Report(
        String target,
        String library,
        Counts classes,
        Counts methods,
        Counts fields,
        List<MissingClass> missingClasses,
        List<ReflectionSite> unresolvedReflection,
        List<Entry> entries) {
    public static final int FORMAT = 1;

    /** A class that live code needs, and that neither the inputs nor the library have. */
    public record MissingClass(String name, List<String> neededBy) {
        public MissingClass {
            neededBy = List.copyOf(neededBy);
        }
    }

    /**
     * A reflective call on a name that may come from outside the inputs, and then needs a keep rule.
     *
     * @param location the source file and line, as far as the class file tells
     * @param unknown {@code class}, {@code member} or {@code class and member}
     */
    public record ReflectionSite(String method, String location, String call, String unknown) {}

    public Report {
        missingClasses = List.copyOf(missingClasses);
        unresolvedReflection = List.copyOf(unresolvedReflection);
        entries = List.copyOf(entries);
    }

    public static Report of(Findings findings) {
        return ReportBuilder.build(findings);
    }

    /** @throws dev.winnow.cull.message.BadInputException if the file is no report, or has a newer format */
    public static Report read(Path file) {
        return ReportReader.read(file);
    }

    /** Writes the file whole or not at all. */
    public void write(Path file) {
        OutputFile.write(file, new ReportWriter(this));
    }

    public Counts counts(Kind kind) {
        return switch (kind) {
            case CLASS -> classes;
            case METHOD -> methods;
            case FIELD -> fields;
        };
    }
}
