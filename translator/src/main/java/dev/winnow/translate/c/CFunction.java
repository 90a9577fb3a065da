package dev.winnow.translate.c;

import dev.winnow.translate.ir.Position;
import dev.winnow.translate.world.Routine;
import java.util.List;

/**
 * The C of a routine.
 *
 * @param sites in the order of their numbers
 * @param hasBodyApart whether the sites are those of a second function, as {@link LargeFunctions} explains
 */
public record CFunction(Fragment text, List<TraceSite> sites, boolean hasBodyApart) {
    /** One without bytecode. */
    public static CFunction of(Routine routine, Fragment text) {
        int line = routine.method().isNative() ? Position.IN_NATIVE_METHOD : Position.NO_LINE;
        return new CFunction(text, List.of(new TraceSite(new Position(routine, line, null), null)), false);
    }
}
