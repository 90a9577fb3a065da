package dev.winnow.cull.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.*;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ConstantsTest {
    /** Never rules out a way that some pair takes, and is exact while the sets hold only small constants. */
    @Test
    void jumpsAgreeWithComparingEveryPair() {
        Random random = new Random(1);
        int[] samples = {-1, 0, 1, 2, 60, 61, 62, 63, -2, Integer.MIN_VALUE};
        for (int round = 0; round < 20_000; round++) {
            int choices = random.nextBoolean() ? 6 : samples.length;
            int[] left = random.ints(random.nextInt(3), 0, choices)
                    .map(i -> samples[i])
                    .toArray();
            int[] right = random.ints(random.nextInt(3), 0, choices)
                    .map(i -> samples[i])
                    .toArray();
            int opcode = IF_ICMPEQ + random.nextInt(6);
            boolean taken = random.nextBoolean();
            boolean possible = Arrays.stream(left)
                    .anyMatch(a -> Arrays.stream(right).anyMatch(b -> compare(opcode, a, b) == taken));
            if (possible || choices == 6) {
                assertThat(Constants.mayJump(opcode, taken, setOf(left), setOf(right)))
                        .as("%d %s %s %b", opcode, Arrays.toString(left), Arrays.toString(right), taken)
                        .isEqualTo(possible);
            }
        }
    }

    @Test
    void aStoreThatMayTruncateGivesAnything() {
        assertThat(Constants.storedAs('Z', Constants.of(2))).isEqualTo(Constants.ANY);
        assertThat(Constants.storedAs('C', Constants.of(-1))).isEqualTo(Constants.ANY);
        assertThat(Constants.storedAs('B', Constants.of(256))).isEqualTo(Constants.ANY);
        assertThat(Constants.storedAs('B', Constants.of(-1))).isEqualTo(Constants.of(-1));
        assertThat(Constants.storedAs('Z', Constants.of(1))).isEqualTo(Constants.of(1));
    }

    @Test
    void oneLargeCaseDoesNotUseUpTheOtherLargeConstants() {
        assertThat(Constants.without(Constants.of(1000), 2000)).isEqualTo(Constants.of(1000));
        assertThat(Constants.without(Constants.of(3), 3)).isEqualTo(Constants.NONE);
    }

    private static long setOf(int[] constants) {
        return Arrays.stream(constants).mapToLong(Constants::of).reduce(0, (a, b) -> a | b);
    }

    private static boolean compare(int opcode, int a, int b) {
        return switch (opcode) {
            case IF_ICMPEQ -> a == b;
            case IF_ICMPNE -> a != b;
            case IF_ICMPLT -> a < b;
            case IF_ICMPGE -> a >= b;
            case IF_ICMPGT -> a > b;
            default -> a <= b;
        };
    }
}
