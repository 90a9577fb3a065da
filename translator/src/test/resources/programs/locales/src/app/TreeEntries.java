// An entry of a sorted map writes to its own key, while the iterator removes others.
package app;

import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;

public class TreeEntries {
    public static void main(String[] args) {
        // Small amounts are folded into the entry before them.
        TreeMap<String, Integer> amounts = new TreeMap<>();
        String[] names = {"ash", "birch", "cedar", "elm", "fir"};
        int[] values = {50, 1, 70, 2, 90};
        for (int i = 0; i < names.length; i++) {
            amounts.put(names[i], values[i]);
        }
        Map.Entry<String, Integer> previous = null;
        for (Iterator<Map.Entry<String, Integer>> all = amounts.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<String, Integer> entry = all.next();
            int value = entry.getValue();
            if (value < 10) {
                all.remove();
                previous.setValue(previous.getValue() + value);
            } else {
                previous = entry;
            }
        }
        System.out.println(amounts);
    }
}
