package java.lang;

/** A handle knows its process by id and time of start, since ids are used again. */
final class ProcessHandleImplPatch {
    private static final int NO_CHILD = -2;

    @Replaces
    private static long getCurrentPid0() {
        return Processes.current();
    }

    @Replaces
    private static int waitForProcessExit0(long process, boolean reaps) {
        int status = Processes.awaitExit((int) process, reaps);
        return status < 0 ? NO_CHILD : status;
    }

    /** Gives the time of start, or -1. */
    @Replaces
    private static long isAlive0(long process) {
        long[] facts = Processes.factsOf(process);
        return facts == null ? -1 : facts[Processes.STARTED];
    }

    @Replaces
    private static long parent0(long process, long started) {
        long[] facts = Processes.factsOf(process);
        return startedAt(facts, started) ? facts[Processes.PARENT] : -1;
    }

    @Replaces
    private static boolean destroy0(long process, long started, boolean forcibly) {
        return startedAt(Processes.factsOf(process), started) && Processes.end((int) process, forcibly);
    }

    private static boolean startedAt(long[] facts, long started) {
        return facts != null && (started == 0 || facts[Processes.STARTED] == started);
    }

    /** Counts the children of a process, or all for 0, and lists as many as there is room for. */
    @Replaces
    private static int getProcessPids0(long parent, long[] processes, long[] parents, long[] starts) {
        int count = 0;
        for (int process : Processes.all()) {
            long[] facts = Processes.factsOf(process);
            if (facts == null || parent != 0 && facts[Processes.PARENT] != parent) {
                continue;
            }
            if (count < processes.length) {
                processes[count] = process;
                starts[count] = facts[Processes.STARTED];
                if (parents != null) {
                    parents[count] = facts[Processes.PARENT];
                }
            }
            count++;
        }
        return count;
    }
}
