package dev.winnow.endtoend.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.endtoend.library.ApiDriver.View;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls the library's members in random sequences, with random arguments, and compares each outcome with HotSpot's. */
class LibraryApiTest {
    /** The classes whose values and methods are winnow's in large part. No member of these is passed over. */
    private static final List<Class<?>> CORE = List.of(
            String.class,
            StringBuilder.class,
            StringBuffer.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Math.class,
            Array.class,
            RuntimeException.class);

    /** The JDK's own code, on winnow's {@code Unsafe}, handles and arrays. */
    private static final List<Class<?>> OTHERS = List.of(
            Character.class,
            Objects.class,
            ArrayList.class,
            Random.class,
            StringJoiner.class,
            AtomicInteger.class,
            AtomicLong.class,
            AtomicBoolean.class,
            AtomicReference.class,
            AtomicLongArray.class,
            AtomicReferenceArray.class);

    private static final List<View> VIEWS = List.of(
            new View(Map.class, "new java.util.concurrent.ConcurrentHashMap(Values.anyMap())"),
            new View(NavigableMap.class, "new java.util.concurrent.ConcurrentSkipListMap(Values.anyMap())"));

    /** Members whose results Java SE leaves open, or that other tests compare. */
    private static final List<String> UNSPECIFIED = List.of(
            ".*\\.capacity\\(\\)",
            "Math\\.(a?sinh?|a?cosh?|a?tan[h2]?|pow|exp|expm1|log|log1[0p]|cbrt|hypot|random)\\(.*",
            ".*\\.(printStackTrace|getStackTrace|parallelStream)\\(.*",
            "(Navigable)?Map\\.(of|copyOf).*",
            "Random\\.(new\\(\\)|ints.*|longs.*|doubles.*|nextGaussian.*|nextExponential.*)",
            "Objects\\.toIdentityString.*");

    @Test
    void everyCallHasHotSpotsOutcome(@TempDir Path scratch) throws IOException {
        Path sources = TestProgram.resource("programs/api/src/app");
        String values = Files.readString(sources.resolve("Values.java"));
        ApiDriver driver = new ApiDriver(values, UNSPECIFIED);
        String main =
                driver.source(Stream.concat(CORE.stream(), OTHERS.stream()).toList(), VIEWS);
        assertThat(driver.withoutArguments())
                .noneMatch(member -> CORE.stream().anyMatch(type -> member.startsWith(type.getSimpleName() + ".")));
        ProgramToTranslate program = ProgramToTranslate.ofFiles(
                Map.of(
                        "src/app/Values.java", values,
                        "src/app/Subject.java", Files.readString(sources.resolve("Subject.java")),
                        "src/app/Main.java", main),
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
