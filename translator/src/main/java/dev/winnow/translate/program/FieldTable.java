package dev.winnow.translate.program;

import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.List;
import org.objectweb.asm.Type;

/** The list in which {@code Vm.placeOf} looks a class's fields up. */
final class FieldTable {
    static final char ROLE = 'p';

    private FieldTable() {}

    static Fragment write(World world, Symbols symbols, JavaType type, List<Field> fields) {
        Fragment out = new Fragment().add("const struct winnow_field ");
        out.add(Symbols.name(ROLE, type)).add("[]={\n");
        for (Field field : fields) {
            out.add('{').add(CText.quoted(field.info().name())).add(',');
            JavaType declared = field.storage() == 'L'
                    ? world.find(Type.getType(field.info().descriptor()).getInternalName())
                    : null;
            if (field.storage() != 'L') {
                out.add('&').add(StaticData.primitiveClass(field.storage()));
            } else if (declared != null) {
                out.add('&').add(symbols.type(declared));
            } else {
                out.add('0');
            }
            if (field.isStatic()) {
                out.add(",&").add(symbols.field(field)).add(",0},\n");
            } else {
                out.add(",0,").add(field.offset()).add("},\n");
            }
        }
        return out.add("{0}};\n");
    }
}
