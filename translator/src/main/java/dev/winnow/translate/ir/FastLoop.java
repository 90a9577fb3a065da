package dev.winnow.translate.ir;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A counted loop that is written twice: as it is, and without the checks that one test on entry can stand in for.
 *
 * @param blocks in order, starting with the header, which leaves the loop unless {@code counter < limit}
 * @param inclusive whether that test is {@code <=}
 * @param increment the counter's next value, which is the counter plus {@code step}
 * @param invariants in order, the values and checks that are the same in every round; they move into the test
 * @param ranges the element accesses and bounds checks whose index follows the counter
 */
public record FastLoop(
        List<Block> blocks,
        Node counter,
        Node limit,
        boolean inclusive,
        Node increment,
        Node step,
        Set<Node> invariants,
        Map<Node, Offset> ranges) {

    /** What an index differs from the counter by. All these values are the same in every round. */
    public record Offset(List<Node> added, List<Node> subtracted) {}

    public Block header() {
        return blocks.get(0);
    }
}
