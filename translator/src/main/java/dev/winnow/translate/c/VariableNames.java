package dev.winnow.translate.c;

import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Variable;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The C names of a function's variables: Java's where there is one, with underscores added until C can take it. */
final class VariableNames {
    /** What a function, its macros, C, Objective-C or the system's headers may use. Macros are otherwise in capitals. */
    private static final Pattern TAKEN =
            Pattern.compile("[aprvx]\\d+|t|holds|region|from|handler|[^a-z].*|(wn|winnow)_.*|.*_\\w{6,}"
                    + "|asm|auto|extern|inline|register|restrict|signed|sizeof|struct|typedef|typeof|union|unsigned|const|goto"
                    + "|bool|true|false|nil|nullptr|linux|unix|errno|stdin|stdout|stderr|complex|noreturn|alignas|alignof"
                    + "|break|case|char|continue|default|do|double|else|enum|float|for|if|int|long|return|short|static|switch"
                    + "|void|volatile|while");

    private final String[] names;

    VariableNames(Graph graph) {
        names = new String[graph.variables().size()];
        Set<String> used = new HashSet<>();
        for (Variable variable : graph.variables()) {
            String java = variable.name();
            names[variable.id()] = java == null ? "x" + variable.id() : unused(java, used);
        }
    }

    private static String unused(String java, Set<String> used) {
        String name = java.replaceAll("\\W", "_");
        StringBuilder unique = new StringBuilder(TAKEN.matcher(name).matches() ? "java_" + name + "_" : name);
        while (!used.add(unique.toString())) {
            unique.append('_');
        }
        return unique.toString();
    }

    String of(Variable variable) {
        return names[variable.id()];
    }
}
