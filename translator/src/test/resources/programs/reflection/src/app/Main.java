package app;

import java.util.Arrays;
import java.util.concurrent.Callable;

public class Main {
    public static void main(String[] arguments) throws Throwable {
        Members.run();
        Types.run();
        Proxies.run();
        Handles.run();
        Streams.run();
    }

    static void print(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    /** HotSpot lists members in no set order. */
    static String sorted(Object[] values) {
        String[] texts = new String[values.length];
        Arrays.setAll(texts, i -> String.valueOf(values[i]));
        Arrays.sort(texts);
        return String.join("\n  ", texts);
    }

    static void attempt(Callable<?> action) {
        try {
            print(action.call());
        } catch (Exception | ExceptionInInitializerError e) {
            print(e, e.getCause());
        }
    }

    /** Where the message differs from JDK to JDK, or names an object. */
    static void kindOf(Callable<?> action) {
        try {
            print(action.call());
        } catch (Exception e) {
            print(e.getClass());
        }
    }
}
