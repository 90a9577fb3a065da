import java.io.IOException;

/** The Java half of a program whose Objective-C half does what the iOS port does. Each line of output is a check. */
public class Bridge {
    static final String TEXT = "caf\u00e9 \u65e5\u672c \ud83d\ude00";
    static final int THREADS = 4;
    static final int ROUNDS = 1500;

    static volatile boolean done;

    static native String repeat(String text);

    static native int utf16Length(String text);

    static native byte[] reverse(byte[] bytes);

    static native String join(String[] parts);

    static native void fill(String[] parts);

    static native void fail(String message) throws IOException;

    static native int callParse(String digits);

    /** Makes a string with a peer and drops it; returns whether the string has retained the peer. */
    static native boolean dropStringWithPeer();

    static native boolean isPeerReleased();

    /** Blocks, without yielding, until its own threads have called back; returns how many answers were right. */
    static native int runThreads(int threads, int rounds);

    static String greet(String name, int[] numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return name + ":" + sum;
    }

    static int[] squares(int count) {
        int[] squares = new int[count];
        for (int i = 0; i < count; i++) {
            squares[i] = i * i;
        }
        return squares;
    }

    static int parse(String digits) {
        return Integer.parseInt(digits);
    }

    static String caughtFromNative(String message) {
        try {
            fail(message);
            return "nothing thrown";
        } catch (IOException e) {
            return e.getMessage();
        }
    }

    public static void main(String[] arguments) throws Exception {
        Thread collector = new Thread(new Runnable() {
            public void run() {
                while (!done) {
                    squares(1000);
                    System.gc();
                }
            }
        });
        collector.start();
        Thread dropper = new Thread(new Runnable() {
            public void run() {
                System.out.println("peer retained " + dropStringWithPeer());
            }
        });
        dropper.start();
        dropper.join();

        System.out.println("string " + repeat(TEXT).equals(TEXT + TEXT) + " " + utf16Length(TEXT));
        System.out.println("substring " + repeat("unseen".substring(2, 5)));
        System.out.println("empty [" + repeat("") + "] " + repeat(null));
        byte[] reversed = reverse(new byte[] {1, -2, 3});
        System.out.println("bytes " + reversed[0] + " " + reversed[1] + " " + reversed[2]);
        String[] parts = new String[3];
        fill(parts);
        System.gc();
        System.out.println("strings " + join(parts));
        System.out.println("native throws " + caughtFromNative("disk full"));
        try {
            System.out.println("parsed " + callParse("42"));
            callParse("x");
        } catch (NumberFormatException e) {
            System.out.println("Java throws through native code");
        }
        System.out.println("threads " + runThreads(THREADS, ROUNDS) + " of " + THREADS * ROUNDS);
        for (int i = 0; i < 6000 && !isPeerReleased(); i++) {
            Thread.sleep(10);
        }
        System.out.println("peer released " + isPeerReleased());
        done = true;
        collector.join();
    }
}
