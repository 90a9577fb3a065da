package app;

import java.util.*;

/** All of this links without a warning. */
public class CloneAndCompare {
    static class History extends Vector<String> implements Cloneable {}

    interface Step { Object run() throws Exception; }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Exception e) {
            System.out.println(name + ": " + e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        show("subclass of Vector", () -> {
            History original = new History();
            original.add("original");
            ((History) original.clone()).set(0, "changed in the copy");
            return original;
        });
        show("Calendar", () -> Calendar.getInstance().clone() != null);
        show("LinkedList", () -> new LinkedList<String>().clone());
        show("TreeMap", () -> new TreeMap<String, String>().clone());
        show("TreeSet", () -> new TreeSet<String>().clone());
        show("Vector", () -> new Vector<String>().clone());
        show("Hashtable", () -> new Hashtable<String, String>().clone());
        show("BitSet", () -> new BitSet().clone());
        show("sorted Calendars", () -> new TreeSet<>(Arrays.asList(Calendar.getInstance(), Calendar.getInstance())).isEmpty());
        show("sorted URIs", () -> new TreeSet<>(Arrays.asList(new java.net.URI("b"), new java.net.URI("a"))));
    }
}
