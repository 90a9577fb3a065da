package dev.winnow.translate.c;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Some C definitions in UTF-8, and the symbols that they use. */
public final class Fragment {
    private static final int MAX_INT_DIGITS = 10;

    private final ArrayList<Symbol> symbols = new ArrayList<>();
    private byte[] bytes;
    private int length;

    public Fragment() {
        this(256);
    }

    Fragment(int capacity) {
        bytes = new byte[capacity];
    }

    /** A source file that declares what its fragments use, and so includes nothing else that is generated. */
    public static byte[] sourceFile(List<Fragment> fragments) {
        int codeLength = 0;
        for (Fragment fragment : fragments) {
            codeLength += fragment.length;
        }
        Fragment head = new Fragment(100 + codeLength / 4).add(CText.BANNER).add("#include \"winnow_code.h\"\n");
        Set<Symbol> declared = new HashSet<>(codeLength / 64);
        Map<String, Fragment> lists = new LinkedHashMap<>();
        for (Fragment fragment : fragments) {
            for (Symbol symbol : fragment.symbols) {
                if (declared.add(symbol)) {
                    declare(symbol, head, lists);
                }
            }
        }
        lists.values().forEach(list -> head.add(Arrays.copyOf(list.bytes, list.length))
                .add(";\n"));
        byte[] file = Arrays.copyOf(head.bytes, head.length + codeLength);
        int end = head.length;
        for (Fragment fragment : fragments) {
            System.arraycopy(fragment.bytes, 0, file, end, fragment.length);
            end += fragment.length;
        }
        return file;
    }

    private static void declare(Symbol symbol, Fragment head, Map<String, Fragment> listsByType) {
        String type = symbol.type();
        if (type == null) {
            head.add(symbol.declaration());
        } else {
            Fragment list = listsByType.computeIfAbsent(type, key -> new Fragment());
            list.add(list.length == 0 ? type + " " : ",\n").add(symbol.encodedName());
        }
    }

    public Fragment add(String text) {
        byte[] target = reserve(text.length());
        int end = length;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= 0x80) {
                return add(text.getBytes(StandardCharsets.UTF_8));
            }
            target[end++] = (byte) letter;
        }
        length = end;
        return this;
    }

    public Fragment add(char ascii) {
        reserve(1)[length++] = (byte) ascii;
        return this;
    }

    /** The number is not negative. */
    public Fragment add(int number) {
        byte[] target = reserve(MAX_INT_DIGITS);
        for (int rest = number; rest >= 10; rest /= 10) {
            length++;
        }
        int at = length++;
        int rest = number;
        do {
            target[at--] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        return this;
    }

    public Fragment add(Symbol symbol) {
        symbols.add(symbol);
        return add(symbol.encodedName());
    }

    /** Adds a string literal of just these bytes, which compiles many times as fast as a list of numbers. */
    public Fragment addQuoted(byte[] data) {
        add('"');
        for (int i = 0; i < data.length; i++) {
            int unit = data[i] & 0xFF;
            if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\' && unit != '?') {
                add((char) unit);
            } else {
                boolean precedesDigit = i + 1 < data.length && data[i + 1] >= '0' && data[i + 1] <= '7';
                add('\\');
                for (int shift = precedesDigit || unit > 63 ? 6 : unit > 7 ? 3 : 0; shift >= 0; shift -= 3) {
                    add((char) ('0' + (unit >> shift & 7)));
                }
            }
        }
        return add('"');
    }

    private Fragment add(byte[] text) {
        System.arraycopy(text, 0, reserve(text.length), length, text.length);
        length += text.length;
        return this;
    }

    private byte[] reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
        return bytes;
    }

    void dropNewline() {
        length -= bytes[length - 1] == '\n' ? 1 : 0;
    }

    /** Gives back the spare room, for a fragment that will be kept. */
    Fragment trim() {
        bytes = Arrays.copyOf(bytes, length);
        symbols.trimToSize();
        return this;
    }

    /** In bytes. */
    public int length() {
        return length;
    }

    /** With repeats. */
    public List<Symbol> symbols() {
        return symbols;
    }
}
