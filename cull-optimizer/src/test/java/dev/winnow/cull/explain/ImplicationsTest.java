package dev.winnow.cull.explain;

import static dev.winnow.cull.explain.Implications.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The oracle applies every rule again and again until nothing changes. */
class ImplicationsTest {
    private static Implications randomGraph(Random random) {
        Implications graph = new Implications();
        int facts = 5 + random.nextInt(80);
        int roots = 1 + random.nextInt(3);
        for (int fact = 0; fact < facts; fact++) {
            graph.addFact();
            int rules = fact < roots ? 0 : 1 + random.nextInt(2) * random.nextInt(3);
            for (int rule = 0; rule < rules; rule++) {
                int bound = rule == 0 ? fact : facts;
                graph.addRule(random.nextInt(bound), random.nextInt(4) == 0 ? random.nextInt(bound) : NONE);
            }
        }
        return graph;
    }

    private static BitSet lostWithout(Implications graph, boolean triggersOnly, int... absent) {
        BitSet lost = new BitSet();
        lost.set(0, graph.facts());
        for (int before = -1; before != lost.cardinality(); ) {
            before = lost.cardinality();
            for (int fact = 0; fact < graph.facts(); fact++) {
                boolean follows = graph.isRoot(fact);
                for (int rule = graph.firstRule(fact); rule < graph.endOfRules(fact); rule++) {
                    follows |= triggersOnly
                            ? !lost.get(graph.trigger(rule))
                            : !lost.get(graph.premise(rule))
                                    && (graph.condition(rule) == NONE || !lost.get(graph.condition(rule)));
                }
                lost.set(fact, !follows);
                Arrays.stream(absent).forEach(lost::set);
            }
        }
        return lost;
    }

    @Test
    void retractionLosesWhatDerivingAfreshLoses() {
        Random random = new Random(4);
        for (int i = 0; i < 200; i++) {
            Implications graph = randomGraph(random);
            Retraction retraction = new Retraction(graph);
            for (int query = 0; query < 10; query++) {
                int[] absent =
                        random.ints(1 + query % 3, 0, graph.facts()).distinct().toArray();
                assertThat(Arrays.stream(retraction.lostWithout(absent))
                                .sorted()
                                .toArray())
                        .isEqualTo(lostWithout(graph, false, absent).stream().toArray());
            }
        }
    }

    @Test
    void aFactDominatesWhatIsUnreachableWithoutIt() {
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            Implications graph = randomGraph(random);
            int[] dominators = Dominators.of(graph);
            for (int fact = 0; fact < graph.facts(); fact++) {
                BitSet below = new BitSet();
                below.set(fact);
                for (int other = fact + 1; other < graph.facts(); other++) {
                    below.set(other, dominators[other] != NONE && below.get(dominators[other]));
                }
                assertThat(below).isEqualTo(lostWithout(graph, true, fact));
            }
        }
    }
}
