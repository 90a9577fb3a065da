package dev.winnow.cull.report;

import dev.winnow.cull.explain.MissingCode;
import dev.winnow.cull.explain.Need;
import dev.winnow.cull.output.OutputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison needs of a report, in a form that is small enough to commit. It has no line numbers, so it changes
 * only when what is kept, missing or guessed does. Each map is sorted.
 *
 * @param missing classes and members, but for the silenced ones
 * @param guessed the number of unresolved reflective calls, by {@link #siteName}
 * @param keepers see {@link Report#keepers}
 * @param packages what is kept of each package that has anything kept
 */
public record Summary(
        String target,
        String library,
        Counts classes,
        Counts methods,
        Counts fields,
        Map<String, Need> missing,
        Map<String, Integer> guessed,
        @Nullable Map<String, Amounts> keepers,
        Map<String, Amounts> packages)
        implements Baseline {
    static final int FORMAT = 2;

    private static final Pattern LAMBDA = Pattern.compile("lambda\\$([^.$]*)\\$[^.]*$");

    static Summary of(Report report) {
        Map<String, Need> missing = new TreeMap<>();
        for (Report.Missing one : report.missing()) {
            if (one.need() != Need.SILENCED) {
                missing.put(one.name(), one.need());
            }
        }
        Map<String, Integer> guessed = new TreeMap<>();
        for (Report.ReflectionSite site : report.unresolvedReflection()) {
            guessed.merge(siteName(site), 1, Integer::sum);
        }
        return new Summary(
                report.target(),
                report.library(),
                report.classes(),
                report.methods(),
                report.fields(),
                missing,
                guessed,
                report.keepers(),
                packages(report.entries()));
    }

    private static Map<String, Amounts> packages(List<Entry> entries) {
        Map<String, Amounts> packages = new TreeMap<>();
        for (Entry entry : entries) {
            if (entry.isKept()) {
                String className = entry.kind() == Kind.CLASS ? entry.name() : firstParts(entry.name());
                packages.merge(firstParts(className), Amounts.one(entry.kind()), Amounts::plus);
            }
        }
        return packages;
    }

    /** A member's class, or a class's package. */
    static String firstParts(String name) {
        return name.substring(0, Math.max(0, MissingCode.lastPart(name) - 1));
    }

    /** Such as {@code a.B.load: Class.forName}. A lambda counts as its method, since any edit may renumber it. */
    static String siteName(Report.ReflectionSite site) {
        String method = site.method().substring(0, (site.method() + "(").indexOf('('));
        return LAMBDA.matcher(method).replaceFirst("$1") + ": " + site.call();
    }

    @Override
    public Summary summary() {
        return this;
    }

    /** Writes the file whole or not at all. */
    public void write(Path file) {
        OutputFile.write(file, out -> ReportWriter.write(this, out));
    }

    public Counts counts(Kind kind) {
        return switch (kind) {
            case CLASS -> classes;
            case METHOD -> methods;
            case FIELD -> fields;
        };
    }
}
