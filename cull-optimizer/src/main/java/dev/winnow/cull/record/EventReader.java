package dev.winnow.cull.record;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads what the recorder wrote. */
public final class EventReader {
    private EventReader() {}

    /**
     * The file of each JVM, sorted.
     *
     * @throws BadInputException if there is none
     */
    public static List<Path> filesIn(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(
                            file -> String.valueOf(file.getFileName()).matches("[^.].*\\" + RunEvent.FILE_ENDING))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new BadInputException(folder + " holds no recorded run; start the program with the option that"
                        + " 'winnow record' prints");
            }
            return files;
        } catch (IOException e) {
            throw FileFailures.cannotRead(folder, e);
        }
    }

    /** In the order in which they happened. */
    public static void read(Path file, Consumer<RunEvent> events) {
        RunEvent.Kind[] kinds = RunEvent.Kind.values();
        try (InputStream packed = Files.newInputStream(file);
                DataInputStream in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(packed)))) {
            if (!in.readUTF().equals(RunEvent.HEADER)) {
                throw new ZipException("its header is wrong");
            }
            while (true) {
                int kind = in.readUnsignedByte();
                if (kind >= kinds.length) {
                    throw new ZipException("an event is of no known kind");
                }
                events.accept(new RunEvent(kinds[kind], in.readUTF(), in.readUTF(), in.readUTF()));
            }
        } catch (EOFException e) {
            // A JVM can end at any moment, so this is how every file ends.
        } catch (ZipException | UTFDataFormatException e) {
            throw new BadInputException(
                    file + " is damaged, or no recording of this release of winnow: " + e.getMessage(), e);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }
}
