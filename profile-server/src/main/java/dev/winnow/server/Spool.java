package dev.winnow.server;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of the uploads that are under way, in the folder {@code incoming}. An upload's file of trees stays for as
 * long as the store may hold a part of it, so that a server that was killed knows what to take back.
 */
final class Spool implements Closeable {
    private static final Pattern OWN_FILE = Pattern.compile("([0-9a-f-]{36})\\.(jfr|trees)");

    private final Path folder;
    private final FileChannel lock;

    Spool(Path data) throws IOException {
        folder = Files.createDirectories(data.resolve("incoming"));
        lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException("another server is using " + data);
        }
    }

    Path recording(String uploadId) {
        return folder.resolve(uploadId + ".jfr");
    }

    Path trees(String uploadId) {
        return folder.resolve(uploadId + ".trees");
    }

    /** The ids of the uploads that have a file here. */
    List<String> uploadIds() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> OWN_FILE.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(name -> name.group(1))
                    .distinct()
                    .toList();
        }
    }

    void deleteRecording(String uploadId) throws IOException {
        // A mapped file would keep its space until the collector finds the mapping, so it is emptied first.
        Files.write(recording(uploadId), new byte[0]);
        Files.delete(recording(uploadId));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
