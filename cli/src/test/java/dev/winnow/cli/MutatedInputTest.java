package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.lang.annotation.AnnotationFormatError;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.net.URL;
import java.net.URLClassLoader;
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
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Damaged input is culled or refused by name, and is never a fault. A refusal of a class file counts only if HotSpot or
 * ASM finds it bad too. -Dwinnow.mutations=N runs more rounds, from -Dwinnow.seed.
 */
class MutatedInputTest {
    private static final int ROUNDS = Integer.getInteger("winnow.mutations", 300);
    private static final int FIRST = Integer.getInteger("winnow.seed", 0);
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
        Path source = Files.writeString(folder.resolve("Extras.java"), """
                package com.example;

                import java.lang.annotation.*;
                import java.util.*;

                @Retention(RetentionPolicy.RUNTIME)
                @interface Tag { Class<?>[] value() default Cart.class; Size size() default Size.SMALL; }

                sealed interface Shape<T extends Item> permits Box {}

                record Box(@Tag long width, List<Size> sizes) implements Shape<Size>, java.io.Serializable {}

                @Tag(value = {Box.class, int[].class}, size = Size.LARGE)
                class Extras {
                    @Tag static final int LIMIT = 3;
                    static Cart unset;

                    @Tag static Object run(@Tag String name, long width) throws Exception {
                        Runnable task = (Runnable & java.io.Serializable) () -> System.out.println(name + width);
                        if (unset != null) { unset.deadMethod(); }
                        Object local = new Object() { public String toString() { return "" + new Box(width, null); } };
                        return switch (name) {
                            case "tags" -> Extras.class.getAnnotations();
                            case "method" -> local.getClass().getEnclosingMethod();
                            case "total" -> Class.forName("com.example.Cart").getDeclaredMethod(name).invoke(task);
                            default -> new int[LIMIT][2];
                        };
                    }
                }
                """);
        Run.tool("javac", "-g", "--release", 17, "-cp", classes, "-d", classes, source)
                .succeeded();
        Files.writeString(folder.resolve("rules.pro"), """
                -keep class com.example.Extras
                -keepclassmembers class * { @com.example.Tag *; }
                -whyareyoukeeping class com.example.** { *; }
                -printusage
                """);
        try (Stream<Path> files = Files.list(classes.resolve("com/example"))) {
            classFiles = files.sorted().toList();
        }
    }

    @Test
    void classFiles() throws IOException {
        for (int seed = FIRST; seed < FIRST + 3 * ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            Path file = classFiles.get(random.nextInt(classFiles.size()));
            byte[] original = Files.readAllBytes(file);
            // Most of a class file is text, where damage does least.
            int from = seed % 3 == 0 ? 0 : new ClassReader(original).header;
            Files.write(file, mutate(original, from, random));
            String refusal = cull(seed, classes, String.valueOf(file.getFileName()));
            if (refusal.contains("cannot read this class file")
                    && !refusal.contains("invokedynamic")
                    && isSound(file)) {
                failures.add("seed " + seed + " is sound: " + refusal);
            }
            if (seed % 5 == 0) {
                cullWithLibrary(seed, file);
            }
            Files.write(file, original);
        }
        assertOnlyRefusals();
    }

    @Test
    void anInvalidInitializerThatIsMarkedNative() throws IOException {
        Path file = classes.resolve("com/example/Size.class");
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, 0);
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>")) {
                method.access |= Opcodes.ACC_NATIVE;
                method.instructions.insert(new InsnNode(Opcodes.POP));
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        Files.write(file, writer.toByteArray());

        assertThat(cull(1, classes, "Size.class")).contains("<clinit> has invalid bytecode");
    }

    @Test
    void jars() throws IOException {
        byte[] original = Files.readAllBytes(folder.resolve("app.jar"));
        for (int seed = FIRST; seed < FIRST + ROUNDS; seed++) {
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
        for (int seed = FIRST; seed < FIRST + ROUNDS; seed++) {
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

    /** HotSpot looks into an invokedynamic only when it runs, so this says nothing about those. */
    private boolean isSound(Path file) throws IOException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
            ClassNode node = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(node, ClassReader.EXPAND_FRAMES);
            node.accept(new ClassWriter(0));
            Class<?> type = Class.forName(
                    "com.example." + String.valueOf(file.getFileName()).replace(".class", ""), false, loader);
            // Listing the methods links the class, and so verifies it.
            List<Executable> methods = new ArrayList<>(List.of(type.getDeclaredMethods()));
            methods.addAll(List.of(type.getDeclaredConstructors()));
            methods.forEach(Executable::getParameterAnnotations);
            List<AnnotatedElement> elements = new ArrayList<>(methods);
            elements.addAll(List.of(type.getDeclaredFields()));
            elements.add(type);
            elements.forEach(AnnotatedElement::getAnnotations);
            return true;
        } catch (LinkageError | AnnotationFormatError | ClassNotFoundException | RuntimeException e) {
            return false;
        }
    }

    /** The class is one that winnow does not cull, and reads for what it names. */
    private void cullWithLibrary(int seed, Path file) throws IOException {
        Path library = folder.resolve("library");
        Path moved = library.resolve(classes.relativize(file));
        Files.createDirectories(library.resolve("com/example"));
        Files.move(file, moved);
        cull(seed, classes, String.valueOf(file.getFileName()), "--library", library);
        Files.move(moved, file);
    }

    /** Gives the refusal, or nothing. */
    private String cull(int seed, Path input, String culprit, Object... options) {
        Object[] words = {
            "cull",
            input,
            "--main",
            SampleProject.MAIN,
            "--native",
            folder.resolve("native"),
            options,
            "--rules",
            folder.resolve("rules.pro"),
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
            return outcome.err();
        } else if (outcome.status() != Command.DONE) {
            failures.add("seed " + seed + ", " + culprit + ": " + outcome.err());
        }
        return "";
    }

    private void assertOnlyRefusals() {
        assertThat(String.join("", failures)).isEmpty();
        assertThat(refusals).isPositive();
    }
}
