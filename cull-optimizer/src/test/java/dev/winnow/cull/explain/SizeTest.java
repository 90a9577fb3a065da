package dev.winnow.cull.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** An empty method is 1 byte of bytecode, and each static call adds 3. */
class SizeTest {
    @TempDir
    Path folder;

    private static List<String> rows(List<Size.Row> rows) {
        return rows.stream()
                .map(row -> row.name() + " " + row.weight().bytes() + "/"
                        + row.weight().methods())
                .toList();
    }

    @Test
    void aRowIsWhatOnlyItKeeps() {
        ProgramToCull program = new ProgramToCull(folder)
                .compile("""
                public class Main {
                    public static void main(String[] args) { shared(); }
                    static void shared() {}
                    static void scan() { shared(); lib.Decoder.decode(); }
                    static void twice() {}
                    static void ruled() { shared(); }
                }
                """, "package lib;\npublic class Decoder { public static void decode() {} }");
        program.write("native/Camera.m", "Main_twice__".getBytes(UTF_8));
        program.write("native/ui/Scanner.m", "\nMain_scan__ Main_twice__".getBytes(UTF_8));
        Path rules = program.write("keep.pro", "-keepclassmembers class Main { void ruled(); }".getBytes(UTF_8));
        Size size = new Size(program.cull(builder -> builder.rules(rules)).analysis(), 10, false);

        assertThat(size.total()).isEqualTo(new Weight(18, 6));
        assertThat(rows(size.roots()))
                .containsExactly(
                        "ui/Scanner.m:2 Main_scan__ 8/2",
                        "keep.pro:1 -keepclassmembers class Main { void ruled(); } 4/1",
                        "the main method 4/1",
                        "Camera.m:1 Main_twice__ 1/1");
        assertThat(rows(size.nativeFiles())).containsExactly("ui/Scanner.m 8/2");
        assertThat(size.rules()).containsExactly(size.roots().get(1));
        assertThat(rows(size.packages())).containsExactly("the unnamed package 18/6", "lib 1/1");
        assertThat(SizeText.of(size)).doesNotContain("~");
        assertThat(paths(size.tree()))
                .contains(
                        "ui/Scanner.m:2 Main_scan__;Main.scan();lib.Decoder.decode() 1",
                        "shared by several roots;the unnamed package;Main;Main.shared() 1");
        assertThat(size.tree().stream().mapToInt(SizeTree.Node::bytes).sum()).isEqualTo(18);
    }

    @Test
    void anOverrideCountsForTheRootThatCallsItAndForTheOneThatAllocates() {
        Analysis analysis = new ProgramToCull(folder)
                .compile("""
                        public class Main {
                            static Job job;
                            public static void main(String[] args) { job.run(); }
                            static void install() { job = new Heavy(); }
                        }
                        interface Job { void run(); }
                        class Heavy implements Job { public void run() { work(); } static void work() {} }
                        """)
                .addNative("Main_install__")
                .cull()
                .analysis();
        assertThat(new Size(analysis, 10, false).roots())
                .extracting(row -> row.name() + " " + row.weight().methods())
                .containsExactly("natives.m:1 Main_install__ 4", "the main method 4");
    }

    @Test
    void aPackageCanGoThoughItsInterfaceIsInitializedWithAnImplementor() {
        Analysis analysis = new ProgramToCull(folder)
                .compile(
                        "public class Main implements lib.Named { public static void main(String[] a) { new Main().name(); } }",
                        "package lib;\npublic interface Named { Object LOCK = new Object(); default void name() {} }")
                .cull()
                .analysis();
        assertThat(rows(new Size(analysis, 10, true).packages())).contains("lib 12/2");
    }

    @Test
    void aRootThatOnlyOpensABranchIsChargedForIt() {
        Analysis analysis = new ProgramToCull(folder)
                .compile("""
                        public class Main {
                            static boolean on;
                            public static void main(String[] args) { if (on) heavy(); }
                            static void enable() { on = true; }
                            static void heavy() {}
                        }
                        """)
                .addNative("Main_enable__")
                .cullClosedWorld()
                .analysis();
        assertThat(rows(new Size(analysis, 10, false).nativeFiles())).containsExactly("natives.m 6/2");
    }

    /** The graph of reasons has each rule's member keep its class, and so misses that the main method keeps them all. */
    @Test
    void aRootIsFoundThoughRulesSeemToKeepAllItsCode() {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                public class Main {
                    public static void main(String[] args) { Heavy.run(); }
                }
                class Heavy { static void run() { more(); more(); more(); } static void more() {} }
                class Light { static void a() {} static void b() {} static void c() {} }
                """);
        Path rules = program.write("keep.pro", """
                -keep class Light { void a(); }
                -keep class Light { void b(); }
                -keep class Light { void c(); }
                -keepclassmembers class Main { <methods>; }
                -keepclassmembers class Heavy { <methods>; }
                """.getBytes(UTF_8));
        Size size = new Size(program.cull(builder -> builder.rules(rules)).analysis(), 1, false);
        assertThat(size.roots()).extracting(Size.Row::name).containsExactly("the main method");
    }

    @Test
    void aRootMayBeAStringThatJniLooksUp() {
        Analysis analysis = new ProgramToCull(folder)
                .compile(
                        "public class Main { public static void main(String[] args) {} }",
                        "package app;\npublic class Found { static { System.out.println(); } }")
                .addNative("FindClass(env, \"app/Found\");")
                .cull()
                .analysis();
        assertThat(rows(new Size(analysis, 10, false).nativeFiles())).containsExactly("natives.m 7/1");
    }

    @Test
    void aLargeProgramSaysWhichRowsAreEstimates() {
        ClassWriter main = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        main.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Main", null, "java/lang/Object", null);
        int length = 20_000;
        for (int i = 0; i <= length; i++) {
            MethodVisitor method = main.visitMethod(Opcodes.ACC_STATIC, i == 0 ? "main" : "m" + i, "()V", null, null);
            if (i + 1 < length) {
                method.visitMethodInsn(Opcodes.INVOKESTATIC, "Main", "m" + (i + 1), "()V", false);
            }
            method.visitInsn(Opcodes.RETURN);
            method.visitMaxs(0, 0);
        }
        Analysis analysis = new ProgramToCull(folder)
                .addClass("Main", main.toByteArray())
                .addNative("Main_m20000__")
                .cull()
                .analysis();
        Size quick = new Size(analysis, 10, false);
        Size exact = new Size(analysis, 10, true);

        assertThat(rows(quick.roots()))
                .containsExactly("the main method 79997/20000", "natives.m:1 Main_m20000__ 1/1")
                .isEqualTo(rows(exact.roots()));
        assertThat(SizeText.of(quick)).contains(" 20,000  the main method", "~1  natives.m", "--exact");
        assertThat(SizeText.of(exact)).doesNotContain("~");
        List<SizeTree.Node> tree = quick.tree();
        assertThat(tree.stream().mapToLong(SizeTree.Node::bytes).sum())
                .isEqualTo(quick.total().bytes());
        assertThat(tree).allMatch(node -> node.parent() < 300, "is not nested 20,000 deep");
    }

    private static List<String> paths(List<SizeTree.Node> nodes) {
        List<String> paths = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (SizeTree.Node node : nodes) {
            paths.add((node.parent() == SizeTree.TOP ? "" : paths.get(node.parent()) + ";") + node.name());
            lines.add(paths.get(paths.size() - 1) + " " + node.bytes());
        }
        return lines;
    }
}
