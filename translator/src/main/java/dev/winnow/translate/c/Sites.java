package dev.winnow.translate.c;

import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.NullUse;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Position;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the {@link TraceSite}s of one function. The calls on one line share theirs. */
final class Sites {
    private final List<TraceSite> numbered = new ArrayList<>();
    private final Map<Position, Integer> plain = new IdentityHashMap<>();

    Sites(Position entry) {
        add(entry, null);
    }

    int of(Node node) {
        Position position = Objects.requireNonNull(node.position());
        if (node.op() == Op.NULL_CHECK) {
            return add(position, node.nullUse().words());
        }
        if (node.op() == Op.CALL && node.routine().isRuntimeNative()) {
            return add(new Position(node.routine(), Position.IN_NATIVE_METHOD, position), null);
        }
        return plain.computeIfAbsent(position, unnumbered -> add(position, null));
    }

    private int add(Position position, NullUse.@Nullable Words nullUse) {
        if (numbered.size() == TraceSite.MAX_NUMBER) {
            return TraceSite.ENTRY;
        }
        numbered.add(new TraceSite(position, nullUse));
        return numbered.size();
    }

    List<TraceSite> all() {
        return numbered;
    }
}
