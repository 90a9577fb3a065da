package dev.winnow.translate.c;

import dev.winnow.translate.ir.Position;
import dev.winnow.translate.world.Routine;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lays a function's statements out so that the C compiler takes each for its line of Java. Those of one Java line share
 * a line of C, which saves most {@code #line} directives. Inlined code counts as the line of its call, so that moving
 * a method changes only its own file.
 */
final class SourceLines {
    private static final int WIDTH = 140;

    /** Up to this many empty lines are shorter than a directive. */
    private static final int MAX_GAP = 2;

    /** gcc copies a file's name into its assembly without escaping it. */
    private static final Pattern UNSAFE_IN_ASSEMBLY = Pattern.compile("[\"\\\\\\p{Cntrl}]");

    private final Fragment out;
    private final int width;
    private int line;
    private int lineStart;

    /** Starts the function's first line. */
    SourceLines(Fragment out, Routine routine, int firstLine, boolean oneStatementEach) {
        this.out = out;
        width = oneStatementEach ? 0 : WIDTH;
        line = Math.max(firstLine, 1);
        String className = routine.owner().name();
        String file = routine.owner().info().sourceFile();
        String path =
                file == null ? className + ".class" : className.substring(0, className.lastIndexOf('/') + 1) + file;
        String shown = UNSAFE_IN_ASSEMBLY.matcher(path).replaceAll("_");
        out.add("#line ").add(line).add(' ').add(CText.quoted(shown)).add('\n');
        lineStart = out.length();
    }

    /** Precedes a statement. Without a position, that belongs to the line so far. */
    void begin(@Nullable Position position) {
        int wanted = position == null || position.outermostLine() < 1 ? line : position.outermostLine();
        if (wanted == line && out.length() - lineStart <= width) {
            out.add(out.length() > lineStart ? " " : "");
            return;
        }
        if (wanted > line && wanted <= line + 1 + MAX_GAP) {
            out.add("\n".repeat(wanted - line));
        } else {
            out.add("\n#line ").add(wanted).add('\n');
        }
        line = wanted;
        lineStart = out.add('\t').length();
    }
}
