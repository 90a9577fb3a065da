package dev.winnow.benchmarks.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/** The peer of {@code winnow flame --lock}: reads every event with the JDK's reader into a tree, and prints the total. */
public final class RecordingFileTree {
    private final Map<String, RecordingFileTree> children = new HashMap<>();
    private long nanos;

    private RecordingFileTree() {}

    public static void main(String[] arguments) throws IOException {
        RecordingFileTree root = new RecordingFileTree();
        try (RecordingFile file = new RecordingFile(Path.of(arguments[0]))) {
            while (file.hasMoreEvents()) {
                RecordedEvent event = file.readEvent();
                if (event.getEventType().getName().equals("jdk.ThreadPark")) {
                    root.insert(
                            event.getStackTrace().getFrames(),
                            event.getDuration().toNanos());
                }
            }
        }
        System.out.println(root.nanos);
    }

    private void insert(List<RecordedFrame> frames, long duration) {
        RecordingFileTree node = this;
        nanos += duration;
        for (int i = frames.size() - 1; i >= 0; i--) {
            RecordedMethod method = frames.get(i).getMethod();
            node = node.children.computeIfAbsent(
                    method.getType().getName() + "." + method.getName(), name -> new RecordingFileTree());
            node.nanos += duration;
        }
    }
}
