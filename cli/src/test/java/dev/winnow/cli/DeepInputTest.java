package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_8;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** The sizes that docs/limits.md promises. */
@Timeout(120)
class DeepInputTest {
    private static final String OBJECT = "java/lang/Object";

    @TempDir
    Path classes;

    @TempDir
    Path out;

    @Test
    void aCallChainOfAHundredThousandMethods() throws IOException {
        for (int c = 0; c < 100; c++) {
            ClassWriter type = type("C" + c, 0, OBJECT);
            for (int m = 0; m < 1000; m++) {
                int next = (c * 1000 + m + 1) % 100_000;
                method(
                        type,
                        ACC_STATIC,
                        "m" + m,
                        code -> code.visitMethodInsn(INVOKESTATIC, "C" + next / 1000, "m" + next % 1000, "()V", false));
            }
            save("C" + c, type);
        }
        saveMain(code -> code.visitMethodInsn(INVOKESTATIC, "C0", "m0", "()V", false));
        assertKeepsAll(100_001);
    }

    /** Each interface extends the two before it, so the paths to the first are past counting. */
    @Test
    void hierarchiesAThousandDeep() throws IOException {
        for (int i = 0; i < 1000; i++) {
            String[] parents =
                    i == 0 ? new String[0] : i == 1 ? new String[] {"I0"} : new String[] {"I" + (i - 1), "I" + (i - 2)};
            ClassWriter face = type("I" + i, ACC_INTERFACE | ACC_ABSTRACT, OBJECT, parents);
            if (i == 0) {
                method(face, 0, "run", code -> {});
            }
            save("I" + i, face);
            String parent = i == 0 ? OBJECT : "C" + (i - 1);
            ClassWriter type = type("C" + i, 0, parent, "I" + i);
            method(type, 0, "<init>", code -> {
                code.visitVarInsn(ALOAD, 0);
                code.visitMethodInsn(INVOKESPECIAL, parent, "<init>", "()V", false);
            });
            save("C" + i, type);
        }
        saveMain(code -> {
            for (int i = 0; i < 1000; i++) {
                code.visitTypeInsn(NEW, "C" + i);
                code.visitInsn(DUP);
                code.visitMethodInsn(INVOKESPECIAL, "C" + i, "<init>", "()V", false);
                code.visitMethodInsn(INVOKEINTERFACE, "I" + i / 400 * 400, "run", "()V", true);
            }
        });
        assertKeepsAll(1002);
    }

    @Test
    void aMethodOf64KilobytesOfBranches() throws IOException {
        saveMain(code -> {
            Label previous = new Label();
            code.visitLabel(previous);
            for (int i = 0; i < 65_532 / 4; i++) {
                Label next = new Label();
                code.visitLabel(next);
                code.visitVarInsn(ALOAD, 0);
                code.visitJumpInsn(IFNULL, previous);
                previous = next;
            }
        });
        assertKeepsAll(1);
    }

    @Test
    void cyclicInheritanceIsRefused() throws IOException {
        save("A", type("A", 0, "B"));
        save("B", type("B", 0, "A"));
        saveMain(code -> code.visitMethodInsn(INVOKESTATIC, "A", "m", "()V", false));
        Run.winnow("cull", classes, "--main", "Main").refused(classes.toString(), "inherit");
    }

    @Test
    void annotationsNestedBeyondAnyStackAreRefused() throws IOException {
        ClassWriter main = main(code -> {});
        List<AnnotationVisitor> nest = new ArrayList<>(List.of(main.visitAnnotation("Ljava/lang/Deprecated;", true)));
        for (int depth = 0; depth < 200_000; depth++) {
            nest.add(nest.get(depth).visitArray("value"));
        }
        nest.forEach(AnnotationVisitor::visitEnd);
        save("Main", main);
        Run.winnow("cull", classes, "--main", "Main", "--out", out).refused("Main.class", "nest");
    }

    private void assertKeepsAll(int methods) {
        for (String target : List.of("jvm", "host")) {
            Run cull = Run.winnow("cull", classes, "--main", "Main", "--target", target, "--out", out.resolve("a.jar"));
            assertThat(cull.output()).containsPattern("methods +" + methods + " +" + methods + " +0");
        }
    }

    private static ClassWriter type(String name, int access, String parent, String... interfaces) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.visit(V1_8, ACC_PUBLIC | access, name, null, parent, interfaces);
        return type;
    }

    private static void method(ClassWriter type, int access, String name, Consumer<MethodVisitor> body) {
        String descriptor = name.equals("main") ? "([Ljava/lang/String;)V" : "()V";
        MethodVisitor code = type.visitMethod(ACC_PUBLIC | access, name, descriptor, null, null);
        body.accept(code);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private static ClassWriter main(Consumer<MethodVisitor> body) {
        ClassWriter main = type("Main", 0, OBJECT);
        method(main, ACC_STATIC, "main", body);
        return main;
    }

    private void saveMain(Consumer<MethodVisitor> body) throws IOException {
        save("Main", main(body));
    }

    private void save(String name, ClassWriter type) throws IOException {
        Files.write(classes.resolve(name + ".class"), type.toByteArray());
    }
}
