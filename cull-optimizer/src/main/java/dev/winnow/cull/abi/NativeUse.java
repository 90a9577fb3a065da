package dev.winnow.cull.abi;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.symbols.Location;
import org.jspecify.annotations.Nullable;

/**
 * A Java-side symbol that stands inside an identifier of the native text.
 *
 * @param namedUnder the class in the symbol, which declares or inherits the member
 * @param location the first mention
 */
public record NativeUse(
        Kind kind,
        String symbol,
        ClassInfo namedUnder,
        @Nullable Member member,
        Location location) {
    public enum Kind {
        /** The class's mangled name, alone or in any longer symbol: its header, struct, class object or id. */
        CLASS,
        NEW,
        NEW_INSTANCE,
        NEW_ARRAY,
        STATIC_INITIALIZER,
        /** A method's plain name: a direct call, or the definition of a native method. Abstract methods dispatch. */
        CALL,
        VIRTUAL_CALL,
        /** An instance field's accessor or struct member. */
        FIELD,
        /** A static field's getter, setter or storage; there is one use for each that is named. */
        STATIC_FIELD
    }
}
