package java.lang;

import jdk.internal.misc.Accounts;

/** The arguments and the processor time stay unknown. */
class ProcessHandleImpl$InfoPatch {
    @Existing
    String command;

    @Existing
    long startTime;

    @Existing
    String user;

    @Replaces
    private void info0(long process) {
        long[] facts = Processes.factsOf(process);
        if (facts != null) {
            command = Processes.executableOf((int) process);
            startTime = facts[Processes.STARTED];
            user = Accounts.nameOf((int) facts[Processes.USER], false);
        }
    }
}
