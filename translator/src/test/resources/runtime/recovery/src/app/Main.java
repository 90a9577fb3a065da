// Fills the heap from a frame that the error then leaves, and needs half of it again.
package app;

import java.util.ArrayList;
import java.util.List;

public class Main {
    static final class Link {
        Link next;
        final long[] payload = new long[20];
    }

    static void fillList() {
        List<long[]> list = new ArrayList<>();
        while (true) {
            list.add(new long[100_000]);
        }
    }

    static void fillChain() {
        Link head = null;
        while (true) {
            Link link = new Link();
            link.next = head;
            head = link;
            if (head.payload.length == 1) {
                System.out.println(head.next);
            }
        }
    }

    static void allocateAgain() {
        try {
            List<byte[]> list = new ArrayList<>();
            for (int i = 0; i < 16; i++) {
                list.add(new byte[1_000_000]);
            }
            System.out.println(list.size());
        } catch (OutOfMemoryError e) {
            System.out.println("still full");
        }
    }

    public static void main(String[] arguments) {
        try {
            fillList();
        } catch (OutOfMemoryError e) {
            System.out.println("list is full");
        }
        allocateAgain();
        try {
            fillChain();
        } catch (OutOfMemoryError e) {
            System.out.println("chain is full");
        }
        allocateAgain();
    }
}
