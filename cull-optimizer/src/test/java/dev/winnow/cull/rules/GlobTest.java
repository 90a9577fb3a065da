package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.winnow.cull.message.BadInputException;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GlobTest {
    private static NameFilter filter(String text) {
        return new PatternParser(new RuleScanner("rules.pro", text)).classFilter();
    }

    private static Captures recordingAll() {
        BitSet all = new BitSet();
        all.set(1, 20);
        return new Captures(all);
    }

    @Test
    void matchesAndCapturesAsAReluctantRegularExpression() {
        SplittableRandom random = new SplittableRandom(5);
        int matched = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder glob = new StringBuilder();
            StringBuilder regex = new StringBuilder();
            int wildcards = 0;
            for (int left = 1 + random.nextInt(7); left > 0; left--) {
                int kind = random.nextInt(glob.toString().endsWith("*") ? 5 : 8);
                String number = String.valueOf(1 + random.nextInt(Math.max(1, wildcards)));
                kind = kind == 4 && wildcards == 0 ? 0 : kind;
                glob.append(List.of("a", "b", ".", "?", "<" + number + ">", "*", "*", "**")
                        .get(kind));
                regex.append(List.of("a", "b", "/", "([^/])", "\\" + number, "([^/]*?)", "([^/]*?)", "(.*?)")
                        .get(kind));
                wildcards += kind == 3 || kind > 4 ? 1 : 0;
            }
            NameFilter filter = filter(glob.toString());
            Pattern oracle = Pattern.compile(regex.toString());
            for (int i = 0; i < 30; i++) {
                StringBuilder name = new StringBuilder();
                random.ints(random.nextInt(9), 0, 5).forEach(letter -> name.append("aabb/".charAt(letter)));
                Matcher expected = oracle.matcher(name);
                Captures captures = recordingAll();
                boolean matches = expected.matches();
                assertEquals(matches, filter.accepts(name.toString(), captures), glob + " on " + name);
                for (int group = 1; matches && group <= wildcards; group++) {
                    assertEquals(expected.group(group), captures.text(group), glob + " on " + name);
                }
                matched += matches ? 1 : 0;
            }
        }
        assertThat(matched).isGreaterThan(5000);
    }

    /** Plain backtracking would try more than 10^100 ways here. */
    @Test
    void manyStarsDoNotBlowUp() {
        String name = "a".repeat(60_000);
        assertThat(filter("*a**a".repeat(40) + "*b*").accepts(name, Captures.NONE))
                .isFalse();
        assertThat(filter("*a**a".repeat(40) + "*b*").accepts(name + "b", Captures.NONE))
                .isTrue();
    }

    @Test
    void aNameThatRepeatsItsOwnWildcardHasALimit() {
        NameFilter filter = filter("\n" + "*a".repeat(12) + "<1>b*");
        assertThatThrownBy(() -> filter.accepts("a".repeat(100), recordingAll()))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("rules.pro:2: a name that repeats its own wildcard");
    }
}
