package app;

import java.util.Arrays;

/** Prints what a piece of code gives or throws, without the name of the folder that the run works in. */
class Checks {
    interface Step {
        Object run() throws Exception;
    }

    interface Action {
        void run() throws Exception;
    }

    static String top;

    static void show(String what, Step step) {
        String text;
        try {
            text = Arrays.deepToString(new Object[] {step.run()});
        } catch (Exception e) {
            text = e.toString();
        }
        System.out.println(what + ": " + text.replace(top, "TOP"));
    }

    static void attempt(String what, Action action) {
        show(what, () -> {
            action.run();
            return "done";
        });
    }

    static Object[] all(Object... values) {
        return values;
    }
}
