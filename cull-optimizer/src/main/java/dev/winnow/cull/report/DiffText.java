package dev.winnow.cull.report;

import dev.winnow.cull.message.Wording;
import java.util.ArrayList;
import java.util.List;

/** Words a {@link ReportDiff} for a terminal, or as Markdown for a pull request. */
public final class DiffText {
    /** With both limits the text fits in a pull request's comment. */
    private static final int SHORT_LIST = 20;

    private final ReportDiff diff;
    private final boolean markdown;
    private final int limit;
    private final StringBuilder text = new StringBuilder();

    private DiffText(ReportDiff diff, boolean markdown, boolean everything) {
        this.diff = diff;
        this.markdown = markdown;
        this.limit = everything ? Integer.MAX_VALUE : SHORT_LIST;
    }

    /** @param everything whether long lists are given in full */
    public static String of(ReportDiff diff, boolean markdown, boolean everything) {
        DiffText text = new DiffText(diff, markdown, everything);
        text.counts();
        text.settings();
        text.growth();
        text.section("Newly removed", diff.newlyRemoved());
        text.section("Kept before, and no longer in the inputs", diff.keptButGone());
        text.section("Dead code that came or went, and methods that gained or lost a body", diff.otherChanges());
        return text.text.toString();
    }

    /** The line that says whether the comparison passes, and why. */
    public static String verdict(ReportDiff diff, Tolerance tolerance, boolean exact) {
        if (diff.isEmpty()) {
            return "No change.";
        }
        if (exact) {
            return "Failed: the reports differ.";
        }
        List<String> growth = new ArrayList<>();
        List<Kind> beyond = diff.grewBeyond(tolerance);
        for (Kind kind : beyond.isEmpty() ? diff.grewBeyond(Tolerance.NONE) : beyond) {
            int more = diff.after().counts(kind).kept()
                    - diff.before().counts(kind).kept();
            growth.add(Wording.number(more) + " more " + kind.noun(more));
        }
        if (growth.isEmpty()) {
            return "Passed: no more is kept than before.";
        }
        String kept = Wording.list(growth) + " kept";
        if (beyond.isEmpty()) {
            return "Passed: " + kept + ", within the tolerance of " + tolerance + ".";
        }
        return "Failed: " + kept + (tolerance == Tolerance.NONE ? "." : ", beyond the tolerance of " + tolerance + ".");
    }

    private void counts() {
        row("", "kept before", "kept now", "change", "removed before", "removed now", "change");
        if (markdown) {
            row("---", "--:", "--:", "--:", "--:", "--:", "--:");
        }
        for (Kind kind : Kind.values()) {
            Counts before = diff.before().counts(kind);
            Counts after = diff.after().counts(kind);
            row(
                    kind.plural,
                    Wording.number(before.kept()),
                    Wording.number(after.kept()),
                    signed(after.kept() - before.kept()),
                    Wording.number(before.removed()),
                    Wording.number(after.removed()),
                    signed(after.removed() - before.removed()));
        }
    }

    private void row(String... cells) {
        if (markdown) {
            text.append("| ").append(String.join(" | ", cells)).append(" |\n");
            return;
        }
        int[] widths = {7, 13, 10, 9, 16, 13, 9};
        text.append(cells[0]).append(" ".repeat(widths[0] - cells[0].length()));
        for (int i = 1; i < cells.length; i++) {
            text.append(Wording.rightAligned(cells[i], widths[i]));
        }
        text.append('\n');
    }

    private static String signed(int change) {
        return (change > 0 ? "+" : "") + Wording.number(change);
    }

    private void settings() {
        difference("libraries", diff.before().library(), diff.after().library());
        difference("targets", diff.before().target(), diff.after().target());
    }

    private void difference(String what, String before, String after) {
        if (!before.equals(after)) {
            text.append("\nThe reports have different " + what + ": " + code(before) + " before, " + code(after)
                    + " now.\n");
        }
    }

    private void growth() {
        List<ReportDiff.Growth> groups = diff.newlyKept();
        if (groups.isEmpty()) {
            return;
        }
        heading("Newly kept");
        for (ReportDiff.Growth group : groups.subList(0, Math.min(limit, groups.size()))) {
            bullet(1, code(group.cause()) + " keeps " + amounts(group.entries(), " more "));
            entries(2, group.entries());
        }
        if (groups.size() > limit) {
            bullet(1, "and " + Wording.count(groups.size() - limit, "smaller cause"));
        }
    }

    private void section(String title, List<Entry> entries) {
        if (!entries.isEmpty()) {
            heading(title + ": " + amounts(entries, " "));
            entries(1, entries);
        }
    }

    private void entries(int level, List<Entry> entries) {
        for (Entry entry : entries.subList(0, Math.min(limit, entries.size()))) {
            bullet(level, code(entry.name()));
        }
        if (entries.size() > limit) {
            bullet(level, "and " + Wording.number(entries.size() - limit) + " more");
        }
    }

    private static String amounts(List<Entry> entries, String between) {
        List<String> amounts = new ArrayList<>();
        for (Kind kind : List.of(Kind.METHOD, Kind.CLASS, Kind.FIELD)) {
            long count = entries.stream().filter(entry -> entry.kind() == kind).count();
            if (count > 0) {
                amounts.add(Wording.number(count) + between + kind.noun(count));
            }
        }
        return Wording.list(amounts);
    }

    private void heading(String title) {
        text.append(markdown ? "\n**" + title + "**\n\n" : "\n" + title + "\n");
    }

    private void bullet(int level, String line) {
        text.append(markdown ? "  ".repeat(level - 1) + "- " : "  ".repeat(level))
                .append(line)
                .append('\n');
    }

    /** A name as inert text. In Markdown that is a code span, fenced by more backticks than the name has in a row. */
    private String code(String name) {
        String printable = Wording.printable(name);
        if (!markdown) {
            return printable;
        }
        String fence = "`";
        while (printable.contains(fence)) {
            fence = fence.repeat(2);
        }
        return fence.length() == 1 ? fence + printable + fence : fence + " " + printable + " " + fence;
    }
}
