package dev.winnow.cull.explain;

import java.util.Arrays;

/**
 * Facts, numbered from 0, and the rules by which one or two facts imply another. A fact without rules is a root.
 *
 * <p>Invariant: facts are numbered in an order in which they can be derived, and the first rule of each has only
 * earlier facts as premises. So all facts hold, and the first rules form a proof of each.
 */
final class Implications {
    static final int NONE = -1;

    /** The rules of fact {@code f} are those from {@code firstRules[f]} up to {@code firstRules[f + 1]}. */
    private int[] firstRules = new int[64];

    private int[] premises = new int[64];
    private int[] conditions = new int[64];
    private int[] conclusions = new int[64];
    private int facts;
    private int rules;

    /** Adds a fact, to which the rules added next belong. */
    int addFact() {
        if (facts + 2 > firstRules.length) {
            firstRules = Arrays.copyOf(firstRules, 2 * facts);
        }
        firstRules[facts + 1] = rules;
        return facts++;
    }

    /** @param condition a second premise, or {@link #NONE} */
    void addRule(int premise, int condition) {
        if (rules == premises.length) {
            premises = Arrays.copyOf(premises, 2 * rules);
            conditions = Arrays.copyOf(conditions, 2 * rules);
            conclusions = Arrays.copyOf(conclusions, 2 * rules);
        }
        premises[rules] = premise;
        conditions[rules] = condition;
        conclusions[rules] = facts - 1;
        firstRules[facts] = ++rules;
    }

    int facts() {
        return facts;
    }

    boolean isRoot(int fact) {
        return firstRules[fact] == firstRules[fact + 1];
    }

    int firstRule(int fact) {
        return firstRules[fact];
    }

    int endOfRules(int fact) {
        return firstRules[fact + 1];
    }

    int premise(int rule) {
        return premises[rule];
    }

    int condition(int rule) {
        return conditions[rule];
    }

    int conclusion(int rule) {
        return conclusions[rule];
    }

    /** Of a rule's premises, the one that was derived last, and so set the rule off. */
    int trigger(int rule) {
        return Math.max(premises[rule], conditions[rule]);
    }

    /** For each fact, the rules that have it as a premise or a condition. */
    Grouping rulesByPremise() {
        int[] keys = Arrays.copyOf(premises, 2 * rules);
        System.arraycopy(conditions, 0, keys, rules, rules);
        int[] values = new int[2 * rules];
        for (int rule = 0; rule < rules; rule++) {
            values[rule] = rule;
            values[rules + rule] = rule;
        }
        return new Grouping(keys, values, facts);
    }

    /** For each fact, the facts whose first rule needs it. */
    Grouping dependents() {
        int[] keys = new int[2 * facts];
        int[] values = new int[2 * facts];
        for (int fact = 0; fact < facts; fact++) {
            keys[2 * fact] = isRoot(fact) ? NONE : premises[firstRules[fact]];
            keys[2 * fact + 1] = isRoot(fact) ? NONE : conditions[firstRules[fact]];
            values[2 * fact] = fact;
            values[2 * fact + 1] = fact;
        }
        return new Grouping(keys, values, facts);
    }

    /** Values sorted by key: those of key {@code k} are from {@code starts[k]} up to {@code starts[k + 1]}. */
    static final class Grouping {
        final int[] starts;
        final int[] values;

        private Grouping(int[] keys, int[] unsorted, int keyCount) {
            starts = new int[keyCount + 1];
            for (int key : keys) {
                if (key != NONE) {
                    starts[key]++;
                }
            }
            for (int key = 0; key < keyCount; key++) {
                starts[key + 1] += starts[key];
            }
            values = new int[starts[keyCount]];
            for (int i = keys.length - 1; i >= 0; i--) {
                if (keys[i] != NONE) {
                    values[--starts[keys[i]]] = unsorted[i];
                }
            }
        }
    }
}
