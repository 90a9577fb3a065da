package app;

/** Java uses each member in one way only, which is all that the cull and the optimiser get to see. */
public class Bell {
    private static int rings;
    private static Runnable listener;

    private final String name;
    private boolean muted;
    private Object owner = new StringBuilder("Java");

    Bell() {
        this("plain");
    }

    Bell(String name) {
        this.name = name;
    }

    static native void ring(Bell loud, Runnable task);

    private static void onResult(int code) {
        System.out.println(code == 1 ? "result 1" : "other result " + code);
    }

    static void neverCalled() {}

    String sound() {
        return "ding";
    }

    void describe() {
        System.out.println(name + (muted ? " muted " : " ") + owner + (rings == 0 ? "" : " " + rings));
        if (listener != null) {
            listener.run();
        }
    }

    static class Quiet extends Bell {
        @Override
        String sound() {
            return "quiet " + super.sound();
        }
    }

    static class Loud extends Bell {
        @Override
        String sound() {
            return "DONG";
        }
    }

    public static void main(String[] arguments) {
        onResult(1);
        Quiet quiet = new Quiet();
        System.out.println(quiet.sound());
        quiet.describe();
        Runnable task = () -> System.out.println("heard");
        task.run();
        ring(new Loud(), task);
    }
}
