package dev.winnow.cull.report;

import dev.winnow.cull.explain.MissingCode;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.report.Gate.Increase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Words a {@link Gate} for a terminal, or as Markdown for a pull request. */
public final class DiffText {
    /** With both limits the text fits in a pull request's comment. */
    private static final int SHORT_LIST = 20;

    private final Gate diff;
    private final boolean markdown;
    private final int limit;
    private final StringBuilder text = new StringBuilder();

    private DiffText(Gate diff, boolean markdown, boolean everything) {
        this.diff = diff;
        this.markdown = markdown;
        this.limit = everything ? Integer.MAX_VALUE : SHORT_LIST;
    }

    /** @param everything whether long lists are given in full */
    public static String of(Gate diff, boolean markdown, boolean everything) {
        DiffText text = new DiffText(diff, markdown, everything);
        text.counts();
        text.settings();
        text.missing();
        text.guesses();
        ReportDiff items = diff.items;
        if (items == null) {
            text.packages();
        } else {
            text.growth(items.newlyKept());
            text.section("Newly removed", items.newlyRemoved());
            text.section("Kept before, and no longer in the inputs", items.keptButGone());
            text.section("Dead code that came or went, and methods that gained or lost a body", items.otherChanges());
        }
        return text.text.toString();
    }

    /** The line that says whether the comparison passes, and why. */
    public static String verdict(Gate diff, Tolerance tolerance, boolean exact) {
        if (!diff.newlyMissing.isEmpty()) {
            long members =
                    diff.newlyMissing.stream().filter(Report.Missing::isMember).count();
            return "Failed: " + MissingCode.amount(diff.newlyMissing.size() - members, members) + " newly missing.";
        }
        if (diff.hasSameItems()) {
            return diff.newlyGuessed.isEmpty() ? "No change." : "Passed: no more is kept than before.";
        }
        if (exact) {
            return "Failed: the reports differ.";
        }
        List<String> growth = new ArrayList<>();
        List<Kind> beyond = diff.grewBeyond(tolerance);
        for (Kind kind : beyond.isEmpty() ? diff.grewBeyond(Tolerance.NONE) : beyond) {
            int more = diff.after.counts(kind).kept() - diff.before.counts(kind).kept();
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
            Counts before = diff.before.counts(kind);
            Counts after = diff.after.counts(kind);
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
        difference("libraries", diff.before.library(), diff.after.library());
        difference("targets", diff.before.target(), diff.after.target());
    }

    private void difference(String what, String before, String after) {
        if (!before.equals(after)) {
            text.append("\nThe reports have different " + what + ": " + code(before) + " before, " + code(after)
                    + " now.\n");
        }
    }

    private void missing() {
        list("Newly missing", diff.newlyMissing, missing -> {
            List<String> users = missing.neededBy();
            return code(missing.name())
                    + (users.isEmpty() ? "" : ", needed by " + code(users.get(0)))
                    + (users.size() > 1 ? " and " + Wording.number(users.size() - 1L) + " more" : "");
        });
    }

    private void guesses() {
        list("Newly guessed: reflection that may need a keep rule", diff.newlyGuessed, this::code);
    }

    private void packages() {
        List<Increase> grown = Gate.increases(diff.before.packages(), diff.after.packages());
        // Code that is only reached by another way than before is no news.
        if (!grown.isEmpty()) {
            list(
                    "Newly kept",
                    Gate.increases(diff.before.keepers(), diff.after.keepers()),
                    keeper -> code(keeper.name()) + " keeps " + amounts(keeper.amounts(), " more "));
        }
        list("Packages that grew", grown, one -> packageName(one) + ": " + amounts(one.amounts(), " more "));
        list(
                "Packages that shrank",
                Gate.increases(diff.after.packages(), diff.before.packages()),
                one -> packageName(one) + ": " + amounts(one.amounts(), " fewer "));
    }

    private String packageName(Increase increase) {
        return increase.name().isEmpty() ? "the unnamed package" : code(increase.name());
    }

    private void growth(List<ReportDiff.Growth> groups) {
        if (groups.isEmpty()) {
            return;
        }
        heading("Newly kept");
        for (ReportDiff.Growth group : groups.subList(0, Math.min(limit, groups.size()))) {
            bullet(1, code(group.cause()) + " keeps " + amounts(count(group.entries()), " more "));
            bullets(2, group.entries(), entry -> code(entry.name()));
        }
        if (groups.size() > limit) {
            bullet(1, "and " + Wording.count(groups.size() - limit, "smaller cause"));
        }
    }

    private void section(String title, List<Entry> entries) {
        list(title + ": " + amounts(count(entries), " "), entries, entry -> code(entry.name()));
    }

    private <T> void list(String title, List<T> elements, Function<T, String> line) {
        if (!elements.isEmpty()) {
            heading(title);
            bullets(1, elements, line);
        }
    }

    private <T> void bullets(int level, List<T> elements, Function<T, String> line) {
        for (T element : elements.subList(0, Math.min(limit, elements.size()))) {
            bullet(level, line.apply(element));
        }
        if (elements.size() > limit) {
            bullet(level, "and " + Wording.number(elements.size() - limit) + " more");
        }
    }

    private static Amounts count(List<Entry> entries) {
        return entries.stream().map(entry -> Amounts.one(entry.kind())).reduce(Amounts.NONE, Amounts::plus);
    }

    private static String amounts(Amounts numbers, String between) {
        List<String> amounts = new ArrayList<>();
        for (Kind kind : List.of(Kind.METHOD, Kind.CLASS, Kind.FIELD)) {
            int count = numbers.of(kind);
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
