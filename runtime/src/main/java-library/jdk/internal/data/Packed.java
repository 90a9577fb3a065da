package jdk.internal.data;

import java.util.ArrayList;

/**
 * Reads a bundle's contents from a text. A value is a mark, and a character that is 32 more than a number: {@code $} and
 * the length of the string that follows; {@code [}, <code>{</code> or {@code #} and the length of an array of strings,
 * objects or arrays, whose elements follow; {@code =} and the position of an earlier value.
 */
public final class Packed {
    private final String text;
    private final ArrayList<Object> values = new ArrayList<>();
    private int next;

    private Packed(String text) {
        this.text = text;
    }

    public static Object[][] contents(String text) {
        return (Object[][]) new Packed(text).read();
    }

    private Object read() {
        char mark = text.charAt(next++);
        int number = text.charAt(next++) - ' ';
        if (mark == '=') {
            return values.get(number);
        }
        if (mark == '$') {
            String string = text.substring(next, next += number);
            values.add(string);
            return string;
        }
        Object[] array = mark == '[' ? new String[number] : mark == '#' ? new Object[number][] : new Object[number];
        values.add(array);
        for (int i = 0; i < number; i++) {
            array[i] = read();
        }
        return array;
    }
}
