package dev.winnow.translate.c;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Some C definitions, and the symbols that they use. */
public final class Fragment {
    private final StringBuilder text;
    private final List<Symbol> symbols = new ArrayList<>();

    public Fragment() {
        this(256);
    }

    Fragment(int capacity) {
        text = new StringBuilder(capacity);
    }

    /** A source file that declares what its fragments use, and so includes nothing else that is generated. */
    public static byte[] sourceFile(List<Fragment> fragments) {
        int length = 0;
        for (Fragment fragment : fragments) {
            length += fragment.text.length();
        }
        StringBuilder file = new StringBuilder(length + length / 2 + 100);
        file.append(CText.BANNER).append("#include \"winnow_code.h\"\n");
        Set<Symbol> declared = new HashSet<>(length / 64);
        for (Fragment fragment : fragments) {
            for (int i = 0; i < fragment.symbols.size(); i++) {
                if (declared.add(fragment.symbols.get(i))) {
                    file.append(fragment.symbols.get(i).declaration());
                }
            }
        }
        for (Fragment fragment : fragments) {
            file.append(fragment.text);
        }
        return file.toString().getBytes(StandardCharsets.UTF_8);
    }

    public Fragment add(String more) {
        text.append(more);
        return this;
    }

    public Fragment add(char more) {
        text.append(more);
        return this;
    }

    public Fragment add(int number) {
        text.append(number);
        return this;
    }

    public Fragment add(Symbol symbol) {
        symbols.add(symbol);
        return add(symbol.name());
    }

    /** With repeats. */
    public List<Symbol> symbols() {
        return symbols;
    }
}
