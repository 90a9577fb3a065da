package dev.winnow.symbols;

import static dev.winnow.symbols.Macro.CLOSE;
import static dev.winnow.symbols.Macro.COMMA;
import static dev.winnow.symbols.Macro.OPEN;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the identifiers that one use of a macro can paste together.
 *
 * <p>Which definitions are in force depends on includes and flags that only the build knows. So each occurrence of a
 * macro is expanded under each of its definitions, and also left as it is. The readings of a text form a graph in which
 * they share what follows the macro, so macros that merely stand side by side do not multiply the work.
 */
final class MacroExpander {
    /** Arguments that are nested deeper than this stay as written, which bounds the recursion. */
    private static final int MAX_NESTING = 200;
    /** Beyond this many readings of an argument, those that begin and end alike count as one. */
    private static final int MAX_EXACT_READINGS = 16;
    /** Beyond this many combinations of the arguments' readings, each is tried but not with each other. */
    private static final int MAX_COMBINATIONS = 512;

    private final Map<Integer, ? extends Collection<Macro>> definitions;
    private final IdentifierTable table;
    private final Allowance allowance;
    private final IntList pasted = new IntList();
    private final Map<IntBuffer, Argument> arguments = new HashMap<>();

    /** The macros whose expansion a token is part of, and which it therefore cannot invoke. */
    private record Enclosing(int macro, @Nullable Enclosing outer) {}

    private record Argument(@Nullable Enclosing enclosing, List<int[]> readings) {}

    /** Fully expanded tokens, as a list that shares its tail. The empty list has no {@code rest}. */
    private record Reading(int first, int last, @Nullable Reading rest) {}

    /** Tokens that are still to be expanded. The node that ends a text has no {@code next}. */
    private static final class Node {
        final int token;
        final @Nullable Node next;
        final @Nullable Enclosing enclosing;
        /** The texts that this one becomes when its first token is expanded. */
        @Nullable
        List<Node> rewrites;

        List<Reading> readings = List.of();
        boolean done;

        Node(int token, @Nullable Node next, @Nullable Enclosing enclosing) {
            this.token = token;
            this.next = next;
            this.enclosing = enclosing;
        }
    }

    MacroExpander(Map<Integer, ? extends Collection<Macro>> definitions, IdentifierTable table, Allowance allowance) {
        this.definitions = definitions;
        this.table = table;
        this.allowance = allowance;
    }

    /** Returns the identifiers that are pasted on the way, perhaps with repeats. */
    int[] pastedBy(int[] use) {
        pasted.clear();
        arguments.clear();
        expand(use, null, 0);
        return pasted.toArray();
    }

    /** Returns the readings of an argument, most expanded first. Those of the use itself, at depth 0, are not built. */
    private List<Reading> expand(int[] tokens, @Nullable Enclosing enclosing, int depth) {
        Node end = new Node(Macro.OTHER, null, null);
        end.readings = List.of(new Reading(Macro.OTHER, Macro.OTHER, null));
        Node start = prepend(tokens, end, enclosing);
        Deque<Node> pending = new ArrayDeque<>();
        pending.push(start);
        while (!pending.isEmpty()) {
            Node node = pending.getFirst();
            if (node.done || node.next == null) {
                pending.pop();
            } else if (node.rewrites == null) {
                node.rewrites = rewrite(node, node.next, depth);
                pending.push(node.next);
                for (int index = node.rewrites.size() - 1; index >= 0; index--) {
                    pending.push(node.rewrites.get(index));
                }
            } else {
                node.done = true;
                if (depth > 0) {
                    node.readings = readings(node.token, node.next, node.rewrites);
                }
            }
        }
        return start.readings;
    }

    private Node prepend(int[] tokens, Node rest, @Nullable Enclosing enclosing) {
        allowance.spend(tokens.length);
        Node first = rest;
        for (int index = tokens.length - 1; index >= 0; index--) {
            first = new Node(tokens[index], first, enclosing);
        }
        return first;
    }

    private List<Reading> readings(int token, Node next, List<Node> rewrites) {
        List<Reading> readings = new ArrayList<>(next.readings.size());
        for (Node rewrite : rewrites) {
            readings.addAll(rewrite.readings);
        }
        for (Reading rest : next.readings) {
            readings.add(new Reading(token, rest.rest() == null ? token : rest.last(), rest));
            if (!allowance.remains()) {
                return List.of(readings.get(0));
            }
        }
        allowance.spend(readings.size());
        if (readings.size() <= MAX_EXACT_READINGS || rewrites.isEmpty()) {
            return readings;
        }
        // Only the ends of an argument can be pasted.
        Set<Long> ends = new HashSet<>();
        List<Reading> distinct = new ArrayList<>();
        for (Reading reading : readings) {
            if (ends.add((long) reading.first() << 32 | (reading.last() & 0xFFFFFFFFL))) {
                distinct.add(reading);
            }
        }
        return distinct;
    }

    private List<Node> rewrite(Node name, Node afterName, int depth) {
        Collection<Macro> macros = definitions.get(name.token);
        if (macros == null || !allowance.remains() || isEnclosedByItself(name)) {
            return List.of();
        }
        List<Node> rewrites = new ArrayList<>();
        for (Macro macro : macros) {
            if (!allowance.remains()) {
                break;
            }
            allowance.spend(1);
            List<int[]> written = new ArrayList<>();
            Node last = macro.parameterCount() == Macro.OBJECT_LIKE ? name : readArguments(macro, afterName, written);
            if (last != null && last.next != null) {
                Enclosing enclosing = new Enclosing(name.token, last.enclosing);
                for (int[] replacement : replacements(macro, written, last.enclosing, depth)) {
                    rewrites.add(prepend(replacement, last.next, enclosing));
                }
            }
        }
        return rewrites;
    }

    private boolean isEnclosedByItself(Node name) {
        for (Enclosing enclosing = name.enclosing; enclosing != null; enclosing = enclosing.outer()) {
            allowance.spend(1);
            if (enclosing.macro() == name.token) {
                return true;
            }
        }
        return false;
    }

    /** Adds one argument for each parameter, and returns the closing parenthesis, or null if they do not fit. */
    private @Nullable Node readArguments(Macro macro, Node open, List<int[]> written) {
        if (open.token != OPEN) {
            return null;
        }
        int count = macro.parameterCount();
        IntList argument = new IntList();
        int depth = 0;
        Node node = open.next;
        for (; node != null && (node.token != CLOSE || depth > 0); node = node.next) {
            allowance.spend(1);
            if (node.token == COMMA && depth == 0 && !(macro.isVariadic() && written.size() == count - 1)) {
                written.add(argument.toArray());
                argument.clear();
            } else {
                depth += node.token == OPEN ? 1 : node.token == CLOSE ? -1 : 0;
                argument.add(node.token);
            }
        }
        if (count > 0 || argument.size() > 0) {
            written.add(argument.toArray());
        }
        if (macro.isVariadic() && written.size() == count - 1) {
            written.add(new int[0]);
        }
        return written.size() == count ? node : null;
    }

    private List<int[]> replacements(Macro macro, List<int[]> written, @Nullable Enclosing enclosing, int depth) {
        MacroCall call = new MacroCall(macro, written, table, pasted, allowance);
        boolean[] expanded = call.expandedParameters();
        List<List<int[]>> choices = new ArrayList<>();
        for (int parameter = 0; parameter < expanded.length; parameter++) {
            int[] tokens = written.get(parameter);
            choices.add(expanded[parameter] ? expandArgument(tokens, enclosing, depth + 1) : List.of(tokens));
        }
        List<int[]> replacements = new ArrayList<>();
        for (int[][] combination : combinations(choices)) {
            replacements.add(call.substitute(combination));
        }
        return replacements;
    }

    private List<int[]> expandArgument(int[] tokens, @Nullable Enclosing enclosing, int depth) {
        if (depth > MAX_NESTING) {
            return List.of(tokens);
        }
        Argument known = arguments.get(IntBuffer.wrap(tokens));
        if (known != null && known.enclosing() == enclosing) {
            return known.readings();
        }
        Set<IntBuffer> seen = new HashSet<>();
        List<int[]> readings = new ArrayList<>();
        for (Reading reading : expand(tokens, enclosing, depth)) {
            IntList flat = new IntList();
            for (Reading part = reading; part.rest() != null; part = part.rest()) {
                flat.add(part.first());
            }
            int[] expanded = flat.toArray();
            if (seen.add(IntBuffer.wrap(expanded))) {
                readings.add(expanded);
            }
            allowance.spend(expanded.length);
            if (!allowance.remains()) {
                break;
            }
        }
        if (seen.add(IntBuffer.wrap(tokens))) {
            readings.add(tokens);
        }
        arguments.put(IntBuffer.wrap(tokens), new Argument(enclosing, readings));
        return readings;
    }

    /** Returns ways to pick one reading for each argument. */
    private List<int[][]> combinations(List<List<int[]>> choices) {
        int[][] mostExpanded = new int[choices.size()][];
        int[][] leastExpanded = new int[choices.size()][];
        for (int parameter = 0; parameter < mostExpanded.length; parameter++) {
            List<int[]> readings = choices.get(parameter);
            mostExpanded[parameter] = readings.get(0);
            leastExpanded[parameter] = readings.get(readings.size() - 1);
        }
        List<int[][]> combinations = new ArrayList<>();
        combinations.add(mostExpanded);
        for (int parameter = 0; parameter < mostExpanded.length; parameter++) {
            List<int[]> readings = choices.get(parameter);
            boolean exhaustive = (long) combinations.size() * readings.size() <= MAX_COMBINATIONS;
            List<int[][]> bases = exhaustive ? List.copyOf(combinations) : List.of(mostExpanded, leastExpanded);
            for (int[] reading : readings) {
                for (int[][] base : bases) {
                    if (!Arrays.equals(base[parameter], reading) && allowance.remains()) {
                        allowance.spend(base.length);
                        int[][] combination = base.clone();
                        combination[parameter] = reading;
                        combinations.add(combination);
                    }
                }
            }
        }
        return combinations;
    }
}
