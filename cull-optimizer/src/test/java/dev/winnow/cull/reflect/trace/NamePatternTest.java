package dev.winnow.cull.reflect.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class NamePatternTest {
    @Test
    void matchesAsARegularExpressionDoes() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String pattern = word(random, "ab" + NamePattern.ANY);
            String name = word(random, "ab");
            assertThat(NamePattern.matches(pattern, name))
                    .as("%s, %s", pattern, name)
                    .isEqualTo(name.matches(pattern.replace(NamePattern.ANY, ".*")));
        }
    }

    private static String word(Random random, String letters) {
        StringBuilder word = new StringBuilder();
        for (int left = random.nextInt(7); left > 0; left--) {
            word.append(letters.charAt(random.nextInt(letters.length())));
        }
        return word.toString();
    }
}
