package dev.winnow.translate.c;

import dev.winnow.runtime.Contract;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.StaticImage;
import dev.winnow.translate.world.StaticObject;
import dev.winnow.translate.world.StaticValue;
import java.util.HexFormat;
import java.util.List;
import org.objectweb.asm.Type;

/** Values and objects that are known during translation, as C's constant expressions and static data. */
public final class StaticData {
    private StaticData() {}

    public static void value(Fragment out, Symbols symbols, ValueKind kind, StaticValue value) {
        if (value.reference() == null) {
            out.add(CText.constant(kind, value.bits()));
        } else {
            address(out.add("(wn_ref)"), symbols, value.reference());
        }
    }

    /** The runtime's class object of the primitive with this descriptor. */
    public static String primitiveClass(char descriptor) {
        return "winnow_class_" + Type.getType(String.valueOf(descriptor)).getClassName();
    }

    /** Writes the address of a reference as {@link StaticObject} describes them. */
    static void address(Fragment out, Symbols symbols, Object reference) {
        out.add('&');
        if (reference instanceof StaticObject object) {
            out.add(symbols.image(object.image())).add('[').add(object.place()).add(']');
        } else if (reference instanceof JavaType type) {
            out.add(symbols.type(type));
        } else if (reference instanceof Character primitive) {
            out.add(primitiveClass(primitive));
        } else {
            out.add(symbols.literal((String) reference));
        }
    }

    /** The definition of an image. It goes in a file without code, which would see the words under another type. */
    public static Fragment image(Symbols symbols, StaticImage image) {
        Fragment out = new Fragment().add("void *").add(symbols.image(image)).add("[]={\n");
        for (StaticObject object : image.objects()) {
            for (int word = 0; word < object.wordCount(); word++) {
                Object reference = object.reference(8 * word);
                long bits = object.bits(8 * word, 'J');
                if (reference != null) {
                    address(out, symbols, reference);
                } else if (8 * word == Contract.ARRAY_DATA_AT && object.type().isArray()) {
                    out.add(symbols.image(image)).add('+').add(object.place() + Contract.ARRAY_ELEMENTS_AT / 8);
                } else {
                    out.add(bits == 0 ? "0" : "(void*)0x" + Long.toHexString(bits) + "ull");
                }
                out.add(',');
            }
            out.add('\n');
        }
        return out.add("};\n");
    }

    /** Follows the definitions of the literals, in the same file. */
    public static Fragment literalList(String name, List<Symbol> literals) {
        Fragment out = new Fragment().add("const wn_ref ").add(name).add("[]={\n");
        for (Symbol literal : literals) {
            out.add("(wn_ref)&").add(literal.name()).add(",\n");
        }
        return out.add("0};\n");
    }

    public static Fragment literal(Symbol literal) {
        String text = (String) literal.subject();
        Fragment out = new Fragment(48 + text.length());
        out.add("WINNOW_LITERAL(")
                .add(literal.name())
                .add(',')
                .add(text.length())
                .add(",u\"");
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\' && unit != '?') {
                out.add(unit);
            } else if (unit < 0x200) {
                out.add('\\').add(unit >> 6).add(unit >> 3 & 7).add(unit & 7);
            } else {
                // Such an escape takes in all the digits that follow it.
                boolean digitFollows = i + 1 < text.length() && HexFormat.isHexDigit(text.charAt(i + 1));
                out.add("\\x").add(Integer.toHexString(unit)).add(digitFollows ? "\"u\"" : "");
            }
        }
        return out.add("\");\n");
    }
}
