package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Damaged input is culled or refused by name, and is never a fault. -Dwinnow.mutations=N runs more rounds. */
class MutatedInputTest {
    private static final int ROUNDS = Integer.getInteger("winnow.mutations", 300);
    private static final Duration HANG = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    private final List<String> failures = new ArrayList<>();
    private Path classes;
    private List<Path> classFiles;
    private int refusals;

    @BeforeEach
    void layOut() throws IOException {
        classes = SampleProject.layOut(folder).resolve("classes");
        try (Stream<Path> files = Files.list(classes.resolve("com/example"))) {
            classFiles = files.sorted().toList();
        }
    }

    @Test
    void classFiles() throws IOException {
        for (int seed = 0; seed < 3 * ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            Path file = classFiles.get(random.nextInt(classFiles.size()));
            byte[] original = Files.readAllBytes(file);
            // Most of a class file is text, where damage does least.
            int from = seed % 3 == 0 ? 0 : new ClassReader(original).header;
            Files.write(file, mutate(original, from, random));
            cull(seed, classes, String.valueOf(file.getFileName()));
            Files.write(file, original);
        }
        assertOnlyRefusals();
    }

    @Test
    void jars() throws IOException {
        byte[] original = Files.readAllBytes(folder.resolve("app.jar"));
        for (int seed = 0; seed < ROUNDS; seed++) {
            int from = seed % 2 == 0 ? 0 : original.length - 800;
            Path jar = Files.write(folder.resolve(seed + ".jar"), mutate(original, from, new Random(seed * 7919L)));
            cull(seed, jar, jar.toString());
            Files.delete(jar);
        }
        assertOnlyRefusals();
    }

    @Test
    void hierarchies() throws IOException {
        List<byte[]> originals = new ArrayList<>();
        List<String> names = new ArrayList<>(List.of("java/lang/String", "java/util/List", "Absent", "[I"));
        for (Path file : classFiles) {
            originals.add(Files.readAllBytes(file));
            names.add(new ClassReader(Files.readAllBytes(file)).getClassName());
        }
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            for (int i = 0; i < originals.size(); i++) {
                ClassNode type = new ClassNode();
                new ClassReader(originals.get(i)).accept(type, 0);
                String other = names.get(random.nextInt(names.size()));
                switch (random.nextInt(16)) {
                    case 0, 1 -> type.superName = other;
                    case 2, 3 -> type.interfaces.add(other);
                    case 4 -> type.superName = null;
                    case 5 -> type.access ^= Opcodes.ACC_INTERFACE;
                    case 6 -> type.nestHostClass = other;
                    case 7 -> type.visitInnerClass(type.name, other, "Inner", 0);
                    case 8 -> type.outerClass = other;
                    default -> {}
                }
                ClassWriter writer = new ClassWriter(0);
                type.accept(writer);
                Files.write(classFiles.get(i), writer.toByteArray());
            }
            cull(seed, classes, classes.toString());
        }
        assertOnlyRefusals();
    }

    private static byte[] mutate(byte[] original, int from, Random random) {
        if (random.nextInt(20) == 0) {
            return Arrays.copyOf(original, random.nextInt(original.length));
        }
        byte[] bytes = original.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = from + random.nextInt(bytes.length - from);
            int[] choices = {0, 0xFF, 0x7F, bytes[at] + 1, bytes[at] - 1, random.nextInt(40), random.nextInt(256)};
            bytes[at] = (byte) choices[random.nextInt(choices.length)];
        }
        return bytes;
    }

    private void cull(int seed, Path input, String culprit) {
        Object[] words = {
            "cull",
            input,
            "--main",
            SampleProject.MAIN,
            "--native",
            folder.resolve("native"),
            "--target",
            seed % 4 == 0 ? "host" : "jvm",
            "--out",
            folder.resolve("out.jar"),
            "--report",
            folder.resolve("report.json")
        };
        Run outcome = assertTimeoutPreemptively(HANG, () -> Run.winnow(words), "seed " + seed);
        boolean named = outcome.err().contains(culprit) || outcome.err().contains("the main class");
        if (outcome.status() == Command.BAD_INPUT && named) {
            refusals++;
        } else if (outcome.status() != Command.DONE) {
            failures.add("seed " + seed + ", " + culprit + ": " + outcome.err());
        }
    }

    private void assertOnlyRefusals() {
        assertThat(String.join("", failures)).isEmpty();
        assertThat(refusals).isPositive();
    }
}
