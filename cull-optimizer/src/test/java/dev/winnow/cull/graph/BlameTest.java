package dev.winnow.cull.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class BlameTest {
    private final RuntimeException failure = new IllegalStateException("a bug");

    @Test
    void noClassOfTheJdkIsBlamed() throws IOException {
        for (Path file : classesUnder("java/lang")) {
            assertThat(new ClassData(Files.readAllBytes(file), file::toString).blame(failure))
                    .isSameAs(failure);
        }
    }

    @Test
    void aClassThatDoesNotVerifyIsBlamed() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, 0, "Bad", null, ClassGraph.OBJECT, null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "underflow", "()I", null, null);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(1, 0);

        assertThat(new ClassData(writer.toByteArray(), () -> "Bad.class").blame(failure))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Bad.class", "underflow has invalid bytecode");
    }

    /** Where the JDK's method handles are inputs, their calls pass other arguments than the methods declare. */
    @Test
    void aSignaturePolymorphicCallIsValid(@TempDir Path folder) throws IOException {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                import java.lang.invoke.*;
                public class Main {
                    static VarHandle count;
                    static MethodHandle task;
                    public static void main(String[] args) throws Throwable {
                        task.invokeExact();
                        if ((int) count.get() == 7 && count.compareAndSet(args, 1L, 2L)) { seven(); }
                    }
                    static void seven() {}
                }""");
        for (String name : List.of("java/lang/invoke/MethodHandle", "java/lang/invoke/VarHandle")) {
            program.addClass(name, Files.readAllBytes(Path.of(URI.create("jrt:/java.base/" + name + ".class"))));
        }

        program.cull()
                .assertLive("Main.seven()")
                .assertKept("java.lang.invoke.MethodHandle.invokeExact(java.lang.Object[])");
    }

    private static List<Path> classesUnder(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(URI.create("jrt:/java.base/" + folder)))) {
            List<Path> classes =
                    files.filter(file -> file.toString().endsWith(".class")).toList();
            assertThat(classes).isNotEmpty();
            return classes;
        }
    }
}
