package dev.winnow.translate.c;

import dev.winnow.translate.ir.NullUse;
import dev.winnow.translate.ir.Position;
import org.jspecify.annotations.Nullable;

/**
 * A place in a function that a stack trace can show. The call there is followed by an instruction that does nothing and
 * holds the site's number, so a trace costs no time until it is taken. The first site is the function's entry.
 *
 * @param nullUse for a null check
 */
public record TraceSite(Position position, NullUse.@Nullable Words nullUse) {
    static final int ENTRY = 1;

    /** A number has 16 bits in arm64's instruction. Later sites of a function that has more count as its entry. */
    static final int MAX_NUMBER = 0xFFFF;
}
