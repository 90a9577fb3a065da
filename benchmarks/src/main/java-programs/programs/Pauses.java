package programs;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/**
 * Keeps so many megabytes of small linked objects alive and replaces them all at least once, among much short-lived
 * garbage. So many of the objects in each hundred get a weak reference. Prints the longest time, in microseconds, that
 * one short step took: the pause as an app's frame would feel it.
 */
public final class Pauses {
    /** With its array, about 100 bytes. */
    private record Item(Item next, long[] data) {}

    private static final int CHAINS_PER_MEGABYTE = 100;
    private static final int CHAIN_LENGTH = 100;

    private static Item chain(long mark) {
        Item item = null;
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            item = new Item(item, new long[] {mark, i, 0, 0, 0, 0, 0});
        }
        return item;
    }

    private static Object[] watch(Item chain, int count) {
        Object[] references = new Object[count];
        for (int i = 0; i < count; i++, chain = chain.next()) {
            references[i] = new WeakReference<>(chain);
        }
        return references;
    }

    public static void main(String[] arguments) {
        Item[] live = new Item[Integer.parseInt(arguments[0]) * CHAINS_PER_MEGABYTE];
        Object[] watching = new Object[live.length];
        int watched = Integer.parseInt(arguments[1]);
        for (int i = 0; i < live.length; i++) {
            live[i] = chain(i);
            watching[i] = watch(live[i], watched);
        }
        Dice dice = new Dice(13);
        long longest = 0;
        long before = System.nanoTime();
        for (int step = 0; step < Math.max(200_000, 10 * live.length); step++) {
            int slot = dice.below(live.length);
            Item fresh = chain(slot);
            if (live[slot].data()[0] != fresh.data()[0]) {
                throw new IllegalStateException("chain " + slot + " is damaged");
            }
            if (step % 8 == 0) {
                live[slot] = fresh;
                watching[slot] = watch(fresh, watched);
            }
            long now = System.nanoTime();
            longest = Math.max(longest, now - before);
            before = now;
        }
        Reference.reachabilityFence(watching);
        System.out.println(longest / 1000);
    }
}
