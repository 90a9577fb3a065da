package dev.winnow.endtoend.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.endtoend.Run;
import dev.winnow.endtoend.TestProgram;
import dev.winnow.endtoend.Toolchain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Stack;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls the library's members in random sequences, with random arguments, and compares each outcome with HotSpot's. */
class LibraryApiTest {
    private static final List<Class<?>> SUBJECTS = List.of(
            String.class,
            StringBuilder.class,
            StringBuffer.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Math.class,
            Arrays.class,
            Collections.class,
            Objects.class,
            ArrayList.class,
            LinkedList.class,
            Stack.class,
            ArrayDeque.class,
            PriorityQueue.class,
            HashMap.class,
            LinkedHashMap.class,
            TreeMap.class,
            Hashtable.class,
            HashSet.class,
            LinkedHashSet.class,
            TreeSet.class,
            BitSet.class,
            Random.class,
            StringTokenizer.class,
            AtomicInteger.class,
            ByteArrayInputStream.class,
            ByteArrayOutputStream.class,
            StringReader.class,
            StringWriter.class);

    /** Members whose results Java SE leaves open. */
    private static final List<String> UNSPECIFIED = List.of(
            ".*\\.(capacity|clone)\\(\\)",
            "Math\\.(sin|cos|tan|atan|pow)\\(.*",
            "Random\\.new\\(\\)",
            "Collections\\.shuffle\\(List\\)",
            "(Arrays|Collections)\\.binarySearch.*",
            "BitSet\\.size.*");

    @Test
    void everyCallHasHotSpotsOutcome(@TempDir Path scratch) throws IOException {
        Path sources = TestProgram.resource("programs/api/src/app");
        String values = Files.readString(sources.resolve("Values.java"));
        TestProgram program = TestProgram.ofFiles(
                Map.of(
                        "src/app/Values.java", values,
                        "src/app/Subject.java", Files.readString(sources.resolve("Subject.java")),
                        "src/app/Main.java", new ApiDriver(values, UNSPECIFIED).source(SUBJECTS)),
                scratch);
        String episodes = System.getProperty("winnow.episodes", "10");
        String[] expected = program.onHotSpot(episodes).output().split("episode of ");
        String[] actual = Run.of(program.build(Toolchain.CLANG_O0), episodes).output().split("episode of ");

        assertThat(actual).hasSameSizeAs(expected).hasSizeGreaterThan(1000);
        Map<String, String> firstDifferenceByMember = new TreeMap<>();
        for (int episode = 0; episode < expected.length; episode++) {
            String[] ours = actual[episode].split("\n");
            String[] theirs = expected[episode].split("\n");
            int line = Arrays.mismatch(ours, theirs);
            if (line >= 0) {
                firstDifferenceByMember.putIfAbsent(
                        theirs[line].substring(0, theirs[line].indexOf(' ')),
                        "\n   after " + theirs[line - 1] + "\n  winnow " + ours[line] + "\n HotSpot " + theirs[line]);
            }
        }
        assertThat(String.join("\n", firstDifferenceByMember.values())).isEmpty();
    }
}
