package dev.winnow.cull.explain;

import dev.winnow.cull.message.Wording;
import java.util.List;

/** Words a {@link Size} as tables. */
public final class SizeText {
    private static final int WIDTH = 11;

    private final StringBuilder text = new StringBuilder();
    private boolean hasEstimates;

    private SizeText() {}

    public static String of(Size size) {
        SizeText tables = new SizeText();
        tables.text
                .append("Kept: " + Wording.count(size.total().methods(), "method") + ", with ")
                .append(Wording.count(size.total().bytes(), "byte"))
                .append(" of bytecode. Each row is what would go without it.\n");
        tables.table("root", size.roots(), false);
        tables.table("together", size.together(), false);
        tables.table("native file", size.nativeFiles(), false);
        tables.table("rule", size.rules(), false);
        tables.table("input", size.inputs(), true);
        tables.table("package", size.packages(), true);
        if (!size.reachedFirst().isEmpty()) {
            tables.text.append("\nGuesses and roots share code. Here it counts for the first that led to it.\n");
        }
        tables.table("reached first by", size.reachedFirst(), false);
        if (tables.hasEstimates) {
            tables.text.append("\n~ An estimate, which may be low. --exact marks again for every row.\n");
        }
        return tables.text.toString();
    }

    private void table(String heading, List<Size.Row> rows, boolean withOwn) {
        if (rows.isEmpty()) {
            return;
        }
        text.append('\n');
        line("bytes", "methods", withOwn ? "own bytes" : "", heading);
        for (Size.Row row : rows) {
            String sign = row.isExact() ? "" : "~";
            hasEstimates |= !row.isExact();
            line(
                    sign + Wording.number(row.weight().bytes()),
                    sign + Wording.number(row.weight().methods()),
                    row.subject() instanceof Size.Subject.Classes group
                            ? Wording.number(group.own().bytes())
                            : "",
                    Wording.printable(row.name()));
        }
    }

    private void line(String bytes, String methods, String own, String name) {
        text.append(Wording.rightAligned(bytes, WIDTH)).append(Wording.rightAligned(methods, WIDTH));
        text.append(own.isEmpty() ? "" : Wording.rightAligned(own, WIDTH));
        text.append("  ").append(name).append('\n');
    }
}
