package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A container makes and runs the classes that it finds under a package, which nothing names. */
class ClassPathScansTest {
    @TempDir
    Path folder;

    private ProgramToCull program;

    @BeforeEach
    void compileContainer() {
        program = new ProgramToCull(folder).compile("""
                package box;
                import java.lang.annotation.*;
                import java.nio.file.*;
                public class Box {
                    @Retention(RetentionPolicy.RUNTIME) public @interface Part { }
                    public static void start(Class<?> main) throws Exception { start(main.getPackageName()); }
                    public static void start(String from) throws Exception {
                        Path root = Path.of(System.getProperty("java.class.path").split(":")[0]);
                        for (Path file : Files.walk(root.resolve(from.replace('.', '/'))).sorted().toList()) {
                            String name = root.relativize(file).toString();
                            if (name.endsWith(".class")) {
                                Class<?> type = Class.forName(name.substring(0, name.length() - 6).replace('/', '.'));
                                if (Runnable.class.isAssignableFrom(type)) ((Runnable) type.getConstructor().newInstance()).run();
                            }
                        }
                    }
                    public static void write(Object bean) { }
                    static class Unused { void dead() { } }
                }""");
    }

    private void compileApplication(String partPackage, String annotation, String statement) {
        program.compile("""
                package %s;
                public class Job implements Runnable {
                    @box.Box.Part @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Own { }
                    %s public void run() { System.out.print("ran"); }
                }""".formatted(partPackage, annotation), """
                package com.shop;
                public class Main { public static void main(String[] args) throws Exception { %s } }""".formatted(statement));
    }

    private Path moveContainer() throws IOException {
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.move(program.classes().resolve("box"), library.resolve("box"));
        return library;
    }

    private Program.Builder packed() {
        Path jar = folder.resolve("all.jar");
        Run.tool("jar", "cf", jar.toString(), "-C", program.classes().toString(), ".")
                .succeeded();
        return Program.builder().input(jar).mainClass("com.shop.Main");
    }

    @Test
    void aScanFindsTheApplication() throws Exception {
        compileApplication("com.shop.jobs", "", "box.Box.start(Main.class);");
        Path culled = folder.resolve("culled");
        Jvm.assertDeadMethodsAreGone(Winnow.cull(packed().build(), culled).analysis());
        assertThat(Jvm.run("-cp", culled, "com.shop.Main")).isEqualTo("ran");
    }

    @Test
    void aScanFindsWhatLiesUnderANamedPackage() throws Exception {
        compileApplication("org.extra.deep.jobs", "", "box.Box.start(\"org.extra\");");
        Path culled = folder.resolve("culled");
        Jvm.assertDeadMethodsAreGone(Winnow.cull(packed().build(), culled).analysis());
        assertThat(Jvm.run("-cp", culled, "com.shop.Main")).isEqualTo("ran");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@box.Box.Part|Main.class", "@Own|Main.class", "|\"com.shop\"", "|Main.class.getPackageName()"})
    void aLibraryMayScanForItsAnnotationsOrUnderAPackage(String annotationAndStart) throws Exception {
        String[] parts = annotationAndStart.split("\\|");
        compileApplication("com.shop.jobs", parts[0], "box.Box.start(" + parts[1] + ");");
        Path library = moveContainer();
        Path culled = folder.resolve("culled");
        Winnow.cull(packed().library(library).build(), culled);
        assertThat(Jvm.run("-cp", culled + ":" + library, "com.shop.Main")).isEqualTo("ran");
    }

    /** The logging library is missing, so it is taken to scan under any package that the application names. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "box.Log.getLogger(Main.class);",
                "if (args.getClass().getName().startsWith(\"com.shop.\")) box.Log.getLogger(\"\");",
                "if (new Error().getStackTrace()[0].getClassName().contains(\"com.shop\")) box.Log.getLogger(\"\");",
                "box.Log.getLogger(\"com.shop\");",
                "box.Log.getLogger(\"com.shop.Main\");",
                "box.Log.getLogger(Main.class.getPackageName());",
                "if (Main.class.getPackage().getName().startsWith(\"java.\")) box.Log.getLogger(\"\");"
            })
    void textsAndAnnotationsThatNoScanUsesKeepNothing(String statement) throws IOException {
        program.compile("""
                package box;
                public class Log { public static void getLogger(Object name) { } public static void getLogger(Class<?> name) { } }""", """
                package com.shop;
                @org.jspecify.annotations.NullMarked class Unused { void dead() { } }
                class Appender { public void setSize(int size) { } }
                public class Main { public static void main(String[] args) { %s } static void dead() { } }""".formatted(statement), """
                package org.jspecify.annotations;
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                public @interface NullMarked { }""");
        program.write(
                "classes/logback.xml",
                "<logger name=\"com.shop\" level=\"info\"/><appender class=\"com.shop.Appender\"/>".getBytes(UTF_8));
        Files.move(program.classes().resolve("org"), moveContainer().resolve("org"));
        Culled culled = new Culled(Analysis.of(packed().build())).assertLive("com.shop.Appender.setSize(int)");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }

    @ParameterizedTest
    @CsvSource({"parcel.bytes(), false", "parcel.start(), true", "new box.Parcel().bytes(), true"})
    void readingFromAnArgumentStartsNoMissingLibrary(String call, boolean starts) throws IOException {
        program.compile("""
                package box;
                public class Parcel { public byte[] bytes() { return null; } public void start() { } }""", """
                public class Main {
                    static class Listener { @box.Box.Part void onEvent() { } }
                    static void read(box.Parcel parcel) { %s; }
                    public static void main(String[] args) { read((box.Parcel) System.getProperties().get("")); }
                }""".formatted(call));
        moveContainer();
        Culled culled = program.cull().assertLive("Main.read(box.Parcel)");
        if (starts) {
            culled.assertLive("Main$Listener.onEvent()");
        } else {
            culled.assertRemoved("Main$Listener");
        }
    }

    @Test
    void aMissingLibraryIsTakenToDoWhatAnUnreadOneMay() throws IOException {
        program.compile("""
                public class Main {
                    public static class Bean implements java.io.Serializable {
                        public int getSize() { return 0; }
                        Object readResolve() { return this; }
                        void dead() { }
                    }
                    static class Listener { @box.Box.Part void onEvent() { } }
                    public static void main(String[] args) { box.Box.write(new Bean()); }
                }""");
        moveContainer();
        Culled culled =
                program.cull().assertLive("Main$Bean.getSize()", "Main$Bean.readResolve()", "Main$Listener.onEvent()");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }
}
