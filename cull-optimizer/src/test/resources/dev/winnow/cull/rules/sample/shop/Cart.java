package shop;

import java.util.List;
import shop.model.Item;

public final class Cart implements Comparable<Cart> {
    public static final int LIMIT = 10;
    static long created = System.nanoTime();
    private volatile boolean open;
    protected transient List<Item> items;
    int[] counts;
    Item[][] shelves;

    public Cart() {}

    Cart(int size, String owner) {}

    public synchronized void add(Item item) {}

    @Keep
    public void add(Item item, int count) {}

    public static long total(String currency, int... prices) {
        return 0;
    }

    native double weigh(byte[] scale, char unit);

    @Override
    public int compareTo(Cart other) {
        return 0;
    }

    public static class Line {
        private Line(Cart cart) {}
    }

    protected enum State {
        OPEN,
        PAID
    }
}
