// Each collection that Java SE can clone gives a copy that changes on its own.
package app;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Hashtable;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;

public class CollectionClone {
    interface Step {
        String run();
    }

    static void show(String name, Step step) {
        try {
            System.out.println(name + " " + step.run());
        } catch (Exception e) {
            System.out.println(name + " " + e.getClass().getName());
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        show("tree map", () -> {
            TreeMap<String, Integer> map = new TreeMap<>();
            map.put("a", 1);
            Map<String, Integer> copy = (Map<String, Integer>) map.clone();
            copy.put("b", 2);
            return map + " " + copy;
        });
        show("vector", () -> {
            Vector<String> vector = new Vector<>(Arrays.asList("a"));
            List<String> copy = (List<String>) vector.clone();
            copy.set(0, "b");
            return vector + " " + copy;
        });
        show("linked list", () -> new LinkedList<>(Arrays.asList(1, 2)).clone().toString());
        show("tree set", () -> new TreeSet<>(Arrays.asList(2, 1)).clone().toString());
        show("hashtable", () -> new Hashtable<String, String>().clone().toString());
        show("bit set", () -> new BitSet().clone().toString());
        show("calendar", () -> "" + (Calendar.getInstance().clone() instanceof Calendar));
    }
}
