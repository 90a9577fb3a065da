package dev.winnow.endtoend.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.endtoend.library.ApiDriver.View;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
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
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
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
            StringJoiner.class,
            Vector.class,
            AtomicInteger.class,
            AtomicLong.class,
            AtomicBoolean.class,
            ByteArrayInputStream.class,
            ByteArrayOutputStream.class,
            StringReader.class,
            StringWriter.class);

    private static final List<View> VIEWS = List.of(
            new View(List.class, "Values.anyList().subList(1, 3)"),
            new View(List.class, "Arrays.asList(Values.anyObjects())"),
            new View(Optional.class, "Optional.ofNullable(Values.anyFunction().apply(Values.anyObject()))"),
            new View(Set.class, "new LinkedHashMap(Values.anyMap()).keySet()"),
            new View(NavigableMap.class, "new TreeMap(Values.anyMap()).subMap(8, true, 72, false)"),
            new View(NavigableMap.class, "Values.largeTree()"),
            new View(NavigableMap.class, "Values.largeTree().tailMap(16, false).descendingMap()"),
            new View(NavigableSet.class, "new TreeSet(Values.anySet()).descendingSet()"));

    /** Members whose results Java SE leaves open, or that differ for the reason given. */
    private static final List<String> UNSPECIFIED = List.of(
            ".*\\.(capacity|clone)\\(\\)",
            "Math\\.(a?sinh?|a?cosh?|a?tan[h2]?|pow|exp|expm1|log|log1[0p]|cbrt|hypot|random)\\(.*",
            ".*\\.(printStackTrace|getStackTrace)\\(.*",
            // Throwable's own methods are called on one class only.
            "(?!RuntimeException\\.)\\w*(Exception|Error)\\.(?!new|getMessage).*",
            "(Navigable)?(Set|Map)\\.(of|copyOf)\\(.*",
            "Random\\.new\\(\\)",
            "Collections\\.shuffle\\(List\\)",
            "(Arrays|Collections)\\.binarySearch.*",
            "BitSet\\.size.*",
            // For characters that are no surrogates, and for ranges that are empty or beyond the end.
            "Character\\.(highSurrogate|toCodePoint|offsetByCodePoints\\(Char|codePointCount\\(char).*",
            "ByteArrayInputStream\\.new\\(byte\\[],int,int\\)",
            "List\\.addAll\\(int.*",
            "StringWriter\\.new\\(int\\)",
            // These leave the elements in another order.
            "HashMap\\.putAll.*",
            "Hashtable\\.(forEach|replaceAll).*",
            // Its table's size, and so its order, differs between Java 17 and 25.
            "HashMap\\.new\\(Map\\)",
            "Hashtable\\.new\\(Map\\)",
            "PriorityQueue\\.(new\\(Collection|removeAll|removeIf|retainAll).*",
            // The library takes each half of a surrogate pair for a delimiter.
            "StringTokenizer\\.nextToken\\(String\\)",
            // The library declares it without implementing it.
            "Character\\.getDirectionality.*");

    /** Every public exception of the library joins the list. */
    private static List<Class<?>> subjects() throws ClassNotFoundException {
        List<Class<?>> subjects = new ArrayList<>(SUBJECTS);
        for (String name : ClassLibrary.names()) {
            if (name.matches(
                    ".*(?<!Match|VirtualMachine|URISyntax|PatternSyntax|IncompleteAnnotation)(Exception|Error)")) {
                subjects.add(Class.forName(name.replace('/', '.')));
            }
        }
        return subjects;
    }

    @Test
    void everyCallHasHotSpotsOutcome(@TempDir Path scratch) throws IOException, ClassNotFoundException {
        Path sources = TestProgram.resource("programs/api/src/app");
        String values = Files.readString(sources.resolve("Values.java"));
        ProgramToTranslate program = ProgramToTranslate.ofFiles(
                Map.of(
                        "src/app/Values.java", values,
                        "src/app/Subject.java", Files.readString(sources.resolve("Subject.java")),
                        "src/app/Main.java", new ApiDriver(values, UNSPECIFIED).source(subjects(), VIEWS)),
                scratch);
        String episodes = System.getProperty("winnow.episodes", "5");
        String[] expected = program.onHotSpot(episodes).output().split("episode of ");
        String[] actual =
                Run.of(program.build(Toolchain.CLANG_O0), episodes).output().split("episode of ");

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
