package app;

import java.io.Serializable;
import java.util.*;

/** Kotlin makes these casts and array stores by itself, for listOf(vector, "x") or if (c) table else "none". */
public class MarkerInterfaces {
    public static void main(String[] args) {
        Object[] values = {new Vector<Object>(), new Hashtable<Object, Object>(), new TreeSet<Object>(), new Stack<Object>(),
            Arrays.asList("a"), Collections.emptyList(), Collections.emptyMap(), Collections.singletonList("a")};
        for (Object value : values) {
            try {
                Serializable same = (Serializable) value;
                System.out.println("ok " + same);
            } catch (ClassCastException e) {
                System.out.println("ClassCastException " + value);
            }
        }
    }
}
