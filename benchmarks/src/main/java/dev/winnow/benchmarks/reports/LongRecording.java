package dev.winnow.benchmarks.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;

/** Records real lock waits, from 4,096 distinct stacks of 27 frames. It is given the file and the number of waits. */
public final class LongRecording {
    static final int EVENTS = 2_000_000;
    private static final int BRANCHES = 12;
    static final int STACKS = 1 << BRANCHES;

    private LongRecording() {}

    public static void main(String[] arguments) throws IOException {
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ThreadPark").withStackTrace().withoutThreshold();
            recording.start();
            int events = Integer.parseInt(arguments[1]);
            for (int path = 0; path < events; path++) {
                descend(path, BRANCHES);
            }
            recording.stop();
            recording.dump(Path.of(arguments[0]));
        }
    }

    private static void descend(int path, int branches) {
        if (branches == 0) {
            // With the permit already given, the wait ends at once.
            LockSupport.unpark(Thread.currentThread());
            LockSupport.parkNanos(LongRecording.class, 1);
        } else if (path % 2 == 0) {
            left(path / 2, branches - 1);
        } else {
            right(path / 2, branches - 1);
        }
    }

    private static void left(int path, int branches) {
        descend(path, branches);
    }

    private static void right(int path, int branches) {
        descend(path, branches);
    }
}
