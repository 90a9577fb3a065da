package dev.winnow.cull.reach;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.input.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** What stays because the JVM needs it to load, verify or link something else. Each class here has one such reason. */
class LinkingTest {
    @TempDir
    Path folder;

    @Test
    void keepsTheClassesOfSignaturesFramesAndEnclosingScopes() {
        new ProgramToCull(folder)
                .compile("""
                        class Thrown extends Exception { }
                        class InField { } class InMethod { } class InClass { } class InLaterParameter { }
                        class Generic<T> { class Member { } }
                        class Appended { } class InFullFrame { } class Element { }
                        class Host { static class Middle { static class Inner { } } }
                        class Unused { }
                        class Main extends java.util.ArrayList<InClass> {
                            java.util.List<InField> field;
                            static java.util.List<InMethod> use(String s, InLaterParameter p, Object o) throws Thrown {
                                return null;
                            }
                            static java.util.List<Generic<String>.Member> nested() { return null; }
                            public static void main(String[] args) throws Exception {
                                Appended appended = null;
                                if (args.length > 0) return;
                                InFullFrame a = null; Element[] b = null; int c = 0, d = 0;
                                if (args.length > 1) return;
                                use(null, null, args.length > 2 ? nested() : null);
                                System.out.println(Host.Middle.Inner.class.getCanonicalName());
                            }
                        }""")
                .cull()
                .assertKept("Thrown", "InField", "InMethod", "InClass", "InLaterParameter", "Generic$Member")
                .assertKept("Appended", "InFullFrame", "Element", "Host$Middle", "Host")
                .assertRemoved("Unused")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void dynamicConstantsAndHandlesKeepWhatTheyName() {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                import java.lang.invoke.MethodHandles;
                enum Color { RED }
                class Made { public String toString() { return "made"; } }
                class Shape { String name() { return "shape"; } }
                class Square extends Shape { String name() { return "square"; } }
                class Holder {
                    static final Object VALUE = "value".trim();
                    static Object field = "field";
                    static Object square(MethodHandles.Lookup lookup, String name, Class<?> type) { return new Square(); }
                }""");
        String lookup = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;";
        String object = "Ljava/lang/Object;";
        String bootstraps = "java/lang/invoke/ConstantBootstraps";
        Handle invoke =
                staticHandle(bootstraps, "invoke", lookup + "Ljava/lang/invoke/MethodHandle;[" + object + ")" + object);
        Object square = new ConstantDynamic("s", object, staticHandle("Holder", "square", lookup + ")" + object));
        Object[] constants = {
            new ConstantDynamic(
                    "RED", "LColor;", staticHandle(bootstraps, "enumConstant", lookup + ")Ljava/lang/Enum;")),
            new ConstantDynamic(
                    "VALUE",
                    object,
                    staticHandle(bootstraps, "getStaticFinal", lookup + "Ljava/lang/Class;)" + object),
                    Type.getObjectType("Holder")),
            new ConstantDynamic("a", object, invoke, new Handle(H_GETSTATIC, "Holder", "field", object, false)),
            new ConstantDynamic("b", object, invoke, new Handle(H_NEWINVOKESPECIAL, "Made", "<init>", "()V", false)),
            new ConstantDynamic(
                    "c",
                    object,
                    invoke,
                    new Handle(H_INVOKEVIRTUAL, "Shape", "name", "()Ljava/lang/String;", false),
                    square)
        };
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V11, ACC_PUBLIC | ACC_SUPER, "Main", null, "java/lang/Object", null);
        MethodVisitor main = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        for (Object constant : constants) {
            main.visitFieldInsn(GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
            main.visitLdcInsn(constant);
            main.visitMethodInsn(INVOKEVIRTUAL, "java/io/PrintStream", "println", "(" + object + ")V", false);
        }
        main.visitInsn(RETURN);
        main.visitMaxs(0, 0);
        program.addClass("Main", writer.toByteArray()).cull().assertPrintsSameAsOriginal();
    }

    private static Handle staticHandle(String owner, String name, String descriptor) {
        return new Handle(H_INVOKESTATIC, owner, name, descriptor, false);
    }

    @Test
    void eachReleaseOfAClassKeepsWhatItInherits() throws IOException {
        Path base = new ProgramToCull(folder.resolve("base")).compile("""
                        class Parent { void step() { } }
                        class Modern { void step() { } }
                        class Child extends Parent { }
                        class Moved extends Parent { }
                        class Main { public static void main(String[] args) { new Child().step(); new Moved(); } }""").classes();
        Path newer = new ProgramToCull(folder.resolve("newer")).compile("""
                        class Parent { } class Modern { }
                        class Child extends Parent { void step() { } }
                        class Moved extends Modern { }""").classes();
        Map<String, byte[]> files = TestFiles.files("META-INF/MANIFEST.MF", "Multi-Release: true\n");
        files.putAll(TestFiles.read(base));
        files.put("META-INF/versions/11/Child.class", Files.readAllBytes(newer.resolve("Child.class")));
        files.put("META-INF/versions/11/Moved.class", Files.readAllBytes(newer.resolve("Moved.class")));
        Path jar = TestFiles.jar(folder.resolve("app.jar"), files);
        new Culled(Analysis.of(Program.builder().input(jar).mainClass("Main").build()))
                .assertLive("Child.step()", "Parent.step()", "Modern.step()");
    }
}
