// Corners of the language and the library, each of which prints one line.
package app;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.ListIterator;
import java.util.Map;

public class Main {
    record Primitives(boolean z, byte b, char c, short s, int i, long l, float f, double d, Object o) {}

    sealed interface Token permits Sign, Pair {}

    enum Sign implements Token { PLUS, MINUS }

    record Pair(int weight, Token rest) implements Token {}

    static class In$ner {}

    /** The shared components become switches over each primitive type. */
    static String match(Object value) {
        return switch (value) {
            case Primitives(boolean z, byte b, char c, short s, int i, long l, float f, double d, String o) when !z -> "first";
            case Primitives(boolean z, byte b, char c, short s, int i, long l, float f, double d, String o) when l == 1 -> "second";
            case Primitives(var z, var b, var c, var s, var i, var l, var f, var d, Integer o) -> "third " + d;
            default -> "none";
        };
    }

    static String match(Token token) {
        return switch (token) {
            case Sign.PLUS -> "+";
            case Sign.MINUS -> "-";
            case Pair(int a, Pair(var b, Sign sign)) when a > b -> "falling " + sign;
            case Pair(int a, _) -> "pair " + a;
        };
    }

    static void patterns() {
        for (int i = 0; i < 4; i++) {
            System.out.println(match(new Primitives(i > 0, (byte) i, 'c', (short) 1, i, i, 2f, i, i == 3 ? 1 : "s")));
            System.out.println(match(i == 0 ? Sign.MINUS : new Pair(i, new Pair(2, Sign.PLUS))));
        }
    }

    static void names() {
        record Lo$cal(int a$b) {}
        Class<?>[] types = {
            In$ner.class, Top$Level.class, Top$Level[].class, Top$1.class, Lo$cal.class, Pair.class, Map.Entry.class,
            new Object() {}.getClass()
        };
        for (Class<?> type : types) {
            System.out.println(type.getSimpleName() + " " + type.getCanonicalName() + " " + type.isAnonymousClass());
        }
    }

    static void causes() {
        Throwable cause = new Error("cause");
        Throwable[] all = {
            new IllegalStateException("state", cause), new IllegalStateException(cause),
            new IllegalArgumentException("argument", cause), new IllegalArgumentException(cause),
            new UnsupportedOperationException("operation", cause), new UnsupportedOperationException(cause)
        };
        for (Throwable thrown : all) {
            System.out.println(thrown + " " + (thrown.getCause() == cause));
        }
    }

    static void removeEvens(Iterator<Integer> numbers) {
        while (numbers.hasNext()) {
            if (numbers.next() % 2 == 0) {
                numbers.remove();
                try {
                    numbers.remove();
                } catch (IllegalStateException e) {
                    System.out.print("once ");
                }
            }
        }
    }

    static void removals() {
        LinkedList<Integer> list = new LinkedList<>(Arrays.asList(0, 1, 2, 4, 5, 6));
        removeEvens(list.iterator());
        list.addAll(Arrays.asList(8, 9, 10));
        list.addFirst(12);
        removeEvens(list.descendingIterator());
        ListIterator<Integer> back = list.listIterator(2);
        back.previous();
        back.remove();
        System.out.println(list + " " + back.nextIndex() + " " + back.next() + " " + list.remove((Object) 1) + list);

        Map<Integer, Integer> map = new LinkedHashMap<>();
        for (int key : new int[] {6, 5, 4, 2, 1, 0}) {
            map.put(key, key);
        }
        removeEvens(map.keySet().iterator());
        map.put(4, 7);
        System.out.println(map + " " + map.size() + " " + map.get(6));
    }

    public static void main(String[] arguments) {
        patterns();
        names();
        causes();
        removals();
    }
}

class Top$Level {}

class Top$1 {}
