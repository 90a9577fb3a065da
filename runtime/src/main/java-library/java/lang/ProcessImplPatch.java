package java.lang;

import java.io.IOException;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;

final class ProcessImplPatch {
    private static final int NEW_PIPE = -1;

    /** @param streams for each standard stream a descriptor, or a new pipe. They become this side's ends of the pipes. */
    @Replaces
    private int forkAndExec(
            int mechanism,
            byte[] helper,
            byte[] program,
            byte[] arguments,
            int argumentCount,
            byte[] variables,
            int variableCount,
            byte[] folder,
            int[] streams,
            boolean joinsErrors)
            throws IOException {
        int[] childs = streams.clone();
        int[] childsEnds = {NEW_PIPE, NEW_PIPE, NEW_PIPE};
        int result = 0;
        for (int i = 0; i < streams.length; i++) {
            streams[i] = NEW_PIPE;
            int[] ends = new int[2];
            if (result == 0 && childs[i] == NEW_PIPE && (result = Processes.pipe(ends)) == 0) {
                childs[i] = childsEnds[i] = ends[i == 0 ? 0 : 1];
                streams[i] = ends[i == 0 ? 1 : 0];
            }
        }
        if (result == 0) {
            childs[2] = joinsErrors ? childs[1] : childs[2];
            result = Processes.spawn(program, arguments, argumentCount, variables, variableCount, folder, childs);
        }
        closeAll(childsEnds);
        if (result < 0) {
            closeAll(streams);
            throw new IOException(
                    SystemPatch.isAtLeast21()
                            ? "Exec failed, error: " + -result + " (" + Failures.describe(result) + ") "
                            : "error=" + -result + ", " + Failures.describe(result));
        }
        return result;
    }

    private static void closeAll(int[] ends) {
        for (int end : ends) {
            if (end != NEW_PIPE) {
                Descriptors.close(end);
            }
        }
    }
}
