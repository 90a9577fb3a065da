package dev.winnow.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Whatever the JVM takes as a name stays text in C, and takes the place of nothing there. */
class NamesTest {
    private static final List<String> CLASSES = List.of(
            "odd/caf\u00e9 \"au\" 'lait'",
            "odd*/after",
            "odd??/trigraph",
            "odd/line\nbreak\\",
            "odd/format %s \ud83d\ude00",
            "odd/1st",
            "odd/Case",
            "odd/CASE",
            "odd/a$b",
            "odd/a_b",
            "odd/" + "long".repeat(16_000),
            "NULL",
            "int",
            "stdio",
            "winnow",
            "Winnow/Code",
            "cn1/class_method_index");
    private static final List<String> MEMBERS =
            List.of("d\u00e9j\u00e0 \"vu\"", "*\\\n", "nul\0l", "errno", "value", "-");

    @Test
    void everyNameTranslatesAndComesBack(@TempDir Path scratch) throws IOException {
        Assembler assembler = new Assembler();
        Path jar = scratch.resolve("odd.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : CLASSES) {
                out.putNextEntry(new ZipEntry(name + ".class"));
                out.write(classNamed(name));
                assembler.shown("use" + CLASSES.indexOf(name), code -> use(name, code));
            }
        }
        ProgramToTranslate program = ProgramToTranslate.ofFiles(
                Map.of("src/app/Main.java", Assembler.MAIN, "native/n.c", """
                #include <stdio.h>
                #include "cn1_globals.h"
                /* winnow, Winnow_Code and cn1_class_method_index are classes too. */
                int unused(void) { return puts(NULL != getThreadLocalData() ? "yes" : "no"); }
                """), scratch, jar);
        assembler.writeTo(program.classes());

        program.assertPrintsSameAsHotSpot(Toolchain.DEBUG);
        program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O0);
        assertThat(Translator.translate(program.analyse(Target.HOST), Options.defaults())
                        .files()
                        .keySet())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z0-9_]{1,200}\\.[ch]"));
    }

    private static byte[] classNamed(String name) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_5, ACC_PUBLIC | ACC_SUPER, name, null, "java/lang/Object", null);
        writer.visitSource("*/ ??/\n\".java", null);
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
        writer.visitMethod(ACC_PUBLIC | ACC_STATIC | ACC_NATIVE, "absent", "()V", null, null);
        for (String member : MEMBERS) {
            writer.visitField(ACC_PUBLIC, member, "I", null, null);
            code = writer.visitMethod(ACC_PUBLIC, member, "(I)I", null, null);
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ILOAD, 1);
            code.visitFieldInsn(PUTFIELD, name, member, "I");
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(GETFIELD, name, member, "I");
            code.visitIntInsn(SIPUSH, CLASSES.indexOf(name) * 10 + MEMBERS.indexOf(member));
            Assembler.emit(code, IADD, IRETURN);
            code.visitMaxs(0, 0);
        }
        return writer.toByteArray();
    }

    /** Calls each method, and once the native one has failed to link, adds the hash of the class's name. */
    private static void use(String name, MethodVisitor code) {
        Label start = new Label();
        Label handler = new Label();
        code.visitTryCatchBlock(start, handler, handler, "java/lang/UnsatisfiedLinkError");
        code.visitTypeInsn(NEW, name);
        code.visitInsn(DUP);
        code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
        code.visitVarInsn(ASTORE, 1);
        for (String member : MEMBERS) {
            code.visitVarInsn(ALOAD, 1);
            code.visitVarInsn(ILOAD, 0);
            code.visitMethodInsn(INVOKEVIRTUAL, name, member, "(I)I", false);
            code.visitVarInsn(ISTORE, 0);
        }
        code.visitLabel(start);
        code.visitMethodInsn(INVOKESTATIC, name, "absent", "()V", false);
        Assembler.emit(code, LCONST_0, LRETURN);
        code.visitLabel(handler);
        code.visitVarInsn(ALOAD, 1);
        code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;", false);
        code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Class", "getName", "()Ljava/lang/String;", false);
        code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/String", "hashCode", "()I", false);
        code.visitVarInsn(ILOAD, 0);
        Assembler.emit(code, IADD, I2L, LRETURN);
    }
}
