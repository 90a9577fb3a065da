package dev.winnow.translate.world;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.runtime.Contract;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one class. Each instance field lies at the first offset after the one before it that suits its size,
 * so a C struct that lists them in order has the same layout.
 */
public final class ObjectLayout {
    /** The collector's tables hold offsets in 16 bits. */
    private static final int MAX_SIZE = 0xFFFF;

    private final @Nullable ObjectLayout inherited;
    private final Field[] declared;
    private final List<Field> placed = new ArrayList<>();
    private int end;

    ObjectLayout(World world, ClassInfo type, @Nullable ObjectLayout inherited, boolean keepsAllFields) {
        this.inherited = inherited;
        this.end = inherited == null ? Contract.FIRST_FIELD_AT : inherited.end;
        List<FieldInfo> fields = type.fields();
        declared = new Field[fields.size()];
        List<Field> unplaced = new ArrayList<>();
        for (FieldInfo info : fields) {
            Field field = new Field(
                    world,
                    info,
                    !info.isStatic() && (keepsAllFields || Contract.fieldAt(type.name(), info.name()) != 0));
            declared[info.index()] = field;
            if (!field.isStatic() && !field.isDropped()) {
                unplaced.add(field);
            }
        }
        placePinned(type, unplaced);
        placeBySize(unplaced);
        if (type.name().equals(World.CLASS) && end > Contract.FIRST_FIELD_AT + 8 * Contract.CLASS_FIELD_WORDS) {
            throw new IllegalStateException("a class object has no room for the fields of " + type);
        }
        if (end > MAX_SIZE) {
            throw new BadInputException(type + ": an instance takes " + end + " bytes, and the limit is " + MAX_SIZE);
        }
    }

    /** The runtime knows where these lie. */
    private void placePinned(ClassInfo type, List<Field> fields) {
        Map<Integer, Field> pinned = new TreeMap<>();
        for (Field field : fields) {
            pinned.put(Contract.fieldAt(type.name(), field.info().name()), field);
        }
        pinned.remove(0);
        pinned.forEach((offset, field) -> {
            end = offset;
            place(field);
        });
    }

    /** Largest first, after one that fills the gap which the superclass leaves. */
    private void placeBySize(List<Field> fields) {
        for (Field field : fields) {
            if (field.offset == 0 && end % 8 != 0 && end % 8 <= 4 && Field.sizeOf(field.storage()) == 4) {
                place(field);
            }
        }
        for (int size = 8; size > 0; size /= 2) {
            for (Field field : fields) {
                if (field.offset == 0 && Field.sizeOf(field.storage()) == size) {
                    place(field);
                }
            }
        }
    }

    private void place(Field field) {
        int size = Field.sizeOf(field.storage());
        field.offset = (end + size - 1) & -size;
        end = field.offset + size;
        placed.add(field);
    }

    Field field(FieldInfo info) {
        return declared[info.index()];
    }

    /** The size of an instance in bytes. */
    public int size() {
        return (end + 7) & -8;
    }

    /** The fields that an instance has, inherited ones too, by offset. */
    public List<Field> instanceFields() {
        List<Field> fields = new ArrayList<>();
        for (ObjectLayout layout = this; layout != null; layout = layout.inherited) {
            fields.addAll(0, layout.placed);
        }
        return fields;
    }
}
