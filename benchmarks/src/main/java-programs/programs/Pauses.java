package programs;

/**
 * Keeps 50 MB of small linked objects alive and replaces them all several times over, among much short-lived garbage.
 * Prints the longest time, in microseconds, that one short step took: the pause as an app's frame would feel it.
 */
public final class Pauses {
    /** With its array, about 100 bytes. */
    private record Item(Item next, long[] data) {}

    private static final int CHAINS = 5_000;
    private static final int CHAIN_LENGTH = 100;

    private static Item chain(long mark) {
        Item item = null;
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            item = new Item(item, new long[] {mark, i, 0, 0, 0, 0, 0});
        }
        return item;
    }

    public static void main(String[] arguments) {
        Item[] live = new Item[CHAINS];
        for (int i = 0; i < live.length; i++) {
            live[i] = chain(i);
        }
        Dice dice = new Dice(13);
        long longest = 0;
        long before = System.nanoTime();
        for (int step = 0; step < 200_000; step++) {
            int slot = dice.below(live.length);
            Item fresh = chain(slot);
            if (live[slot].data()[0] != fresh.data()[0]) {
                throw new IllegalStateException("chain " + slot + " is damaged");
            }
            if (step % 8 == 0) {
                live[slot] = fresh;
            }
            long now = System.nanoTime();
            longest = Math.max(longest, now - before);
            before = now;
        }
        System.out.println(longest / 1000);
    }
}
