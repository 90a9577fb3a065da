package java.lang;

import java.util.Arrays;
import jdk.internal.misc.Failures;

/** The system's calls on processes, which fail as {@link Failures} says. */
final class Processes {
    // The facts of a process. A time is in milliseconds since 1970, and 0 where it is not known.
    static final int PARENT = 0;
    static final int STARTED = 1;
    static final int USER = 2;

    private Processes() {}

    /** Null if there is no such process. */
    static long[] factsOf(long process) {
        long[] facts = new long[USER + 1];
        return process > 0 && process <= Integer.MAX_VALUE && describe((int) process, facts) ? facts : null;
    }

    static int[] all() {
        for (int room = 1024; ; room *= 2) {
            int[] processes = new int[room];
            int count = listAll(processes);
            if (count < room) {
                return Arrays.copyOf(processes, Math.max(count, 0));
            }
        }
    }

    /** Fills in the end to read and the end to write. */
    static int pipe(int[] ends) {
        int result = pipeOnce(ends);
        return Failures.reclaimedFor(result) ? pipeOnce(ends) : result;
    }

    private static native int pipeOnce(int[] ends);

    /**
     * Gives the child's id. Each text ends in a NUL.
     *
     * @param variables null for those of this process
     * @param folder null for that of this process
     * @param streams the descriptors that become the child's standard streams
     */
    static native int spawn(
            byte[] program,
            byte[] arguments,
            int argumentCount,
            byte[] variables,
            int variableCount,
            byte[] folder,
            int[] streams);

    /** Gives the status as a shell would. Unless the child is reaped, it can be asked for again. */
    static native int awaitExit(int child, boolean reaps);

    static native int current();

    static native boolean end(int process, boolean forcibly);

    static native String executableOf(int process);

    private static native boolean describe(int process, long[] facts);

    private static native int listAll(int[] processes);
}
