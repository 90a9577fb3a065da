package dev.winnow.translate.abi;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One function or variable under ParparVM's name. The headers and the entry points are both written from these, so a
 * header declares nothing that does not link.
 *
 * @param namedUnder the class in the symbol, whose header declares it
 */
record Export(
        Form form,
        String symbol,
        ClassInfo namedUnder,
        @Nullable Member member) {
    enum Form {
        CALL,
        VIRTUAL_CALL,
        /** A native method that the application defines under this name. */
        NATIVE,
        /** A macro for the method's plain name under its own class. */
        ALIAS,
        GET,
        SET,
        /** The variable of a static field. */
        STORAGE,
        NEW,
        NEW_INSTANCE,
        NEW_ARRAY,
        STATIC_INITIALIZER
    }

    MethodInfo method() {
        return (MethodInfo) Objects.requireNonNull(member);
    }

    FieldInfo field() {
        return (FieldInfo) Objects.requireNonNull(member);
    }
}
