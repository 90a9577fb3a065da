package dev.winnow.translate.ir;

import dev.winnow.translate.world.Routine;
import org.jspecify.annotations.Nullable;

/**
 * The place in the Java source that a node comes from.
 *
 * @param line {@link #NO_LINE} if the class file has none
 * @param caller the call that the routine was inlined at, if it was
 */
public record Position(Routine routine, int line, @Nullable Position caller) {
    // As StackTraceElement has them.
    public static final int NO_LINE = -1;
    public static final int IN_NATIVE_METHOD = -2;

    /** The line in the method whose graph this is. */
    public int outermostLine() {
        Position outermost = this;
        while (outermost.caller != null) {
            outermost = outermost.caller;
        }
        return outermost.line;
    }
}
