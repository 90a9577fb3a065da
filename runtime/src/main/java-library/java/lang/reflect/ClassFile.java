package java.lang.reflect;

/** Reads a class file (JVMS 4) that has no code. A table or an attribute is known by its offset, and is absent if that is 0. */
public final class ClassFile {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;

    private final byte[] bytes;
    private final int[] constants;
    private final String[] texts;
    final int interfaces;
    final int[] fields;
    final int[] methods;
    final int attributes;

    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        constants = new int[u2(8)];
        texts = new String[constants.length];
        int at = 10;
        for (int i = 1; i < constants.length; i++) {
            int tag = bytes[at++];
            constants[i] = at;
            boolean isWide = tag == LONG || tag == DOUBLE;
            at += tag == UTF8 ? 2 + u2(at) : tag == CLASS ? 2 : isWide ? 8 : 4;
            i += isWide ? 1 : 0;
        }
        interfaces = at + 6;
        at = interfaces + 2 + 2 * u2(interfaces);
        fields = new int[u2(at)];
        at = findEntries(at, 6, fields);
        methods = new int[u2(at)];
        attributes = findEntries(at, 6, methods);
    }

    /** Fills in where the entries of a table start, each of which ends in attributes. Gives the table's end. */
    int findEntries(int table, int bytesBeforeAttributes, int[] starts) {
        int at = table + 2;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = at;
            at += bytesBeforeAttributes + 2;
            for (int left = u2(at - 2); left > 0; left--) {
                at += 6 + s4(at + 2);
            }
        }
        return at;
    }

    int u1(int at) {
        return bytes[at] & 0xff;
    }

    int u2(int at) {
        return u1(at) << 8 | u1(at + 1);
    }

    private int s4(int at) {
        return u2(at) << 16 | u2(at + 2);
    }

    public int intConstant(int index) {
        return s4(constants[index]);
    }

    public long longConstant(int index) {
        return (long) intConstant(index) << 32 | s4(constants[index] + 4) & 0xffffffffL;
    }

    public String textConstant(int index) {
        String text = texts[index];
        if (text == null && index != 0) {
            int at = constants[index] + 2;
            char[] units = new char[u2(at - 2)];
            int count = 0;
            for (int end = at + units.length; at < end; count++) {
                int unit = u1(at++);
                int more = unit < 0x80 ? 0 : unit < 0xe0 ? 1 : 2;
                for (unit &= more == 0 ? 0x7f : 0x3f >> more; more > 0; more--) {
                    unit = unit << 6 | u1(at++) & 0x3f;
                }
                units[count] = (char) unit;
            }
            texts[index] = text = new String(units, 0, count);
        }
        return text;
    }

    /** The text whose index stands at the offset; null if either is 0. */
    String textAt(int at) {
        return at == 0 ? null : textConstant(u2(at));
    }

    /** The same for a part of a constant that refers to texts: a class, or a name and a type. */
    String partAt(int at, int part) {
        return u2(at) == 0 ? null : textAt(constants[u2(at)] + 2 * part);
    }

    /** The offset of the contents of an attribute in that table. */
    int attribute(int table, String name) {
        for (int left = u2(table), at = table + 2; left > 0; left--, at += 6 + s4(at + 2)) {
            if (textAt(at).equals(name)) {
                return at + 6;
            }
        }
        return 0;
    }

    byte[] contents(int table, String attribute) {
        int at = attribute(table, attribute);
        byte[] contents = at == 0 ? null : new byte[s4(at - 4)];
        if (contents != null) {
            System.arraycopy(bytes, at, contents, 0, contents.length);
        }
        return contents;
    }
}
