package dev.winnow.translate;

import static dev.winnow.translate.Assembler.emit;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.Target;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Bytecode that javac does not write, beside HotSpot. */
class BytecodeTest {
    /** Each stack opcode with each of the stacks that it takes: I for an int, J for a long, the top last. */
    private static final String[][] SHUFFLES = {
        {"II"},
        {"III", "IJ"},
        {"I"},
        {"II"},
        {"III", "JI"},
        {"II", "J"},
        {"III", "IJ"},
        {"IIII", "IIJ", "JII", "JJ"},
        {"II"}
    };

    private final Assembler assembler = new Assembler();

    @TempDir
    Path scratch;

    @Test
    void rareOpcodesAndTangledControlFlowRunAsOnHotSpot() throws IOException {
        addShuffles();
        addSubroutines();
        addWideVariables();
        addNarrowing();
        addStoresIntoArraysOfUnknownKind();
        addComparisonsAsValues();
        addHandlerThatIsAlsoJumpedTo();
        addMonitorsLeftOutOfOrder();
        addInterfaceCallOnArray();
        for (int i = 0; i < Integer.getInteger("winnow.flows", 60); i++) {
            long seed = Long.getLong("winnow.seed", 0) + i;
            assembler.method("flow" + i, "(I)J", code -> new RandomFlow(code, seed).write());
            addCatching("flow" + i, "java/lang/ArithmeticException");
        }
        run(Toolchain.GCC_O2, Toolchain.CLANG_O2);
    }

    @Test
    void methodsAtTheLimitsOfTheFormatRunAsOnHotSpot() throws IOException {
        for (Extremes extreme : Extremes.values()) {
            extreme.addTo(assembler);
        }
        run(Toolchain.CLANG_O0);
    }

    @Test
    void aRecursionWithFramesLargerThanTheStacksMarginOverflowsAsUsual() throws IOException {
        assembler.method("recurse", "(I)J", code -> {
            code.visitVarInsn(ILOAD, 0);
            code.visitMethodInsn(INVOKESTATIC, Assembler.NAME, "recurse", "(I)J", false);
            for (int i = 0; i < 16_000; i++) {
                emit(code, DUP2, DUP2, LMUL, LADD);
            }
            code.visitInsn(LRETURN);
        });
        addCatching("recurse", "java/lang/StackOverflowError");
        run(Toolchain.CLANG_O2);
    }

    @Test
    void aHierarchyOfAThousandClassesTranslates() throws IOException {
        assembler.shown("deepest", code -> {
            code.visitTypeInsn(NEW, "app/Level999");
            code.visitInsn(DUP);
            code.visitMethodInsn(INVOKESPECIAL, "app/Level999", "<init>", "()V", false);
            code.visitInsn(DUP);
            code.visitTypeInsn(INSTANCEOF, "app/Level500");
            code.visitInsn(SWAP);
            code.visitMethodInsn(INVOKEVIRTUAL, "app/Level999", "depth", "()I", false);
            emit(code, IADD, I2L, LRETURN);
        });
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    public static void main(String[] arguments) {
                        Assembled.load();
                        Assembled.run(arguments.length + 3);
                    }
                    static void show(String name, long result) { System.out.println(name + " " + result); }
                }
                class Assembled { static void load() {} static void run(int input) {} }
                """, scratch);
        // HotSpot loads superclasses recursively, so they are loaded from the top.
        assembler.method("load", "()V", code -> {
            for (int level = 0; level < 1000; level += 20) {
                code.visitTypeInsn(NEW, "app/Level" + level);
                code.visitMethodInsn(INVOKESPECIAL, "app/Level" + level, "<init>", "()V", false);
            }
            code.visitInsn(RETURN);
        });
        for (int level = 0; level < 1000; level++) {
            Files.write(program.classes().resolve("app/Level" + level + ".class"), level(level));
        }
        assembler.writeTo(program.classes());
        program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O0);
    }

    static Stream<Named<Consumer<MethodVisitor>>> invalidCode() {
        return Stream.of(
                Named.of("a variable that is never assigned", code -> {
                    code.visitVarInsn(LLOAD, 2);
                    code.visitInsn(LRETURN);
                }),
                Named.of("a variable that one path assigns", code -> {
                    Label end = new Label();
                    Label around = new Label();
                    code.visitVarInsn(ILOAD, 0);
                    code.visitJumpInsn(IFEQ, around);
                    code.visitInsn(LCONST_1);
                    code.visitVarInsn(LSTORE, 1);
                    code.visitLabel(end);
                    code.visitVarInsn(LLOAD, 1);
                    code.visitInsn(LRETURN);
                    code.visitLabel(around);
                    code.visitJumpInsn(GOTO, end);
                }),
                Named.of("a number as an array", code -> emit(code, ICONST_5, ARRAYLENGTH, I2L, LRETURN)),
                Named.of("a reference as a number", code -> emit(code, LCONST_1, ACONST_NULL, LSHL, LRETURN)),
                Named.of("half of a long", code -> emit(code, LCONST_1, DUP, LRETURN)),
                Named.of("no result", code -> emit(code, RETURN)),
                Named.of("a key twice", code -> {
                    Label end = new Label();
                    code.visitVarInsn(ILOAD, 0);
                    code.visitLookupSwitchInsn(end, new int[] {1, 1}, new Label[] {end, end});
                    code.visitLabel(end);
                    emit(code, LCONST_1, LRETURN);
                }));
    }

    @ParameterizedTest
    @MethodSource("invalidCode")
    void invalidBytecodeIsBadInput(Consumer<MethodVisitor> body) throws IOException {
        assembler.shown("wrong", body);
        assertRefused("Assembled.class", "wrong", "invalid bytecode");
    }

    @Test
    void subroutinesThatMultiplyWithoutEndAreRefused() throws IOException {
        assembler.shown("doubling", code -> {
            for (int depth = 0; depth < 60; depth++) {
                Label next = new Label();
                code.visitJumpInsn(JSR, next);
                code.visitJumpInsn(JSR, next);
                if (depth == 0) {
                    emit(code, LCONST_1, LRETURN);
                } else {
                    code.visitVarInsn(RET, depth);
                }
                code.visitLabel(next);
                code.visitVarInsn(ASTORE, depth + 1);
            }
            code.visitVarInsn(RET, 60);
        });
        assertRefused("Assembled.class", "doubling", "10000 copies");
    }

    private void assertRefused(String... words) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain(Assembler.MAIN, scratch);
        assembler.writeTo(program.classes());

        assertThatThrownBy(() -> Translator.translate(program.analyse(Target.HOST), Options.defaults()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
    }

    private static byte[] level(int level) {
        String name = "app/Level" + level;
        String superName = level == 0 ? "java/lang/Object" : "app/Level" + (level - 1);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_5, ACC_SUPER, name, null, superName, null);
        MethodVisitor code = writer.visitMethod(0, "<init>", "()V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, superName, "<init>", "()V", false);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
        code = writer.visitMethod(0, "depth", "()I", null, null);
        code.visitInsn(ICONST_1);
        if (level > 0) {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESPECIAL, superName, "depth", "()I", false);
            code.visitInsn(IADD);
        }
        code.visitInsn(IRETURN);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private void run(Toolchain... toolchains) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain(Assembler.MAIN, scratch);
        assembler.writeTo(program.classes());
        for (Toolchain toolchain : toolchains) {
            program.assertPrintsSameAsHotSpot(toolchain);
        }
    }

    private void addShuffles() {
        for (int opcode = POP; opcode <= SWAP; opcode++) {
            for (String before : SHUFFLES[opcode - POP]) {
                int shuffle = opcode;
                assembler.shown("shuffle" + opcode + before, code -> {
                    code.visitInsn(LCONST_0);
                    code.visitVarInsn(LSTORE, 1);
                    for (int i = 0; i < before.length(); i++) {
                        code.visitIincInsn(0, 1);
                        code.visitVarInsn(ILOAD, 0);
                        code.visitInsn(before.charAt(i) == 'J' ? I2L : NOP);
                    }
                    code.visitInsn(shuffle);
                    String after = stackAfter(shuffle, before);
                    for (int i = after.length() - 1; i >= 0; i--) {
                        code.visitInsn(after.charAt(i) == 'I' ? I2L : NOP);
                        code.visitVarInsn(LLOAD, 1);
                        code.visitLdcInsn(1000L);
                        emit(code, LMUL, LADD);
                        code.visitVarInsn(LSTORE, 1);
                    }
                    code.visitVarInsn(LLOAD, 1);
                    code.visitInsn(LRETURN);
                });
            }
        }
    }

    /** HotSpot's verifier checks this. */
    private static String stackAfter(int opcode, String before) {
        int top = opcode == POP2 || opcode >= DUP2 ? before.endsWith("J") ? 1 : 2 : 1;
        if (opcode <= POP2) {
            return before.substring(0, before.length() - top);
        }
        return opcode == SWAP ? before : before.substring(before.length() - top) + before;
    }

    /** One subroutine calls another, is called with a variable of two types, and is called from a handler. */
    private void addSubroutines() {
        assembler.shown("subroutines", code -> {
            Label start = new Label();
            Label end = new Label();
            Label handler = new Label();
            Label outer = new Label();
            Label inner = new Label();
            code.visitTryCatchBlock(start, end, handler, null);
            code.visitInsn(FCONST_2);
            code.visitVarInsn(FSTORE, 3);
            code.visitJumpInsn(JSR, outer);
            code.visitLabel(start);
            code.visitVarInsn(FLOAD, 3);
            code.visitInsn(F2I);
            code.visitVarInsn(ILOAD, 0);
            emit(code, ICONST_1, IAND, IDIV);
            code.visitVarInsn(ISTORE, 3);
            code.visitLabel(end);
            code.visitJumpInsn(JSR, outer);
            code.visitVarInsn(ILOAD, 0);
            code.visitVarInsn(ILOAD, 3);
            emit(code, IMUL, I2L, LRETURN);
            code.visitLabel(handler);
            code.visitInsn(POP);
            code.visitJumpInsn(JSR, outer);
            code.visitVarInsn(ILOAD, 0);
            emit(code, I2L, LRETURN);
            code.visitLabel(outer);
            code.visitVarInsn(ASTORE, 1);
            code.visitIincInsn(0, 10);
            code.visitJumpInsn(JSR, inner);
            code.visitVarInsn(RET, 1);
            code.visitLabel(inner);
            code.visitVarInsn(ASTORE, 300);
            code.visitIincInsn(0, 100);
            code.visitVarInsn(RET, 300);
        });
    }

    private void addWideVariables() {
        assembler.shown("wide", code -> {
            code.visitVarInsn(ILOAD, 0);
            code.visitVarInsn(ISTORE, 400);
            code.visitIincInsn(400, -30_000);
            code.visitVarInsn(ILOAD, 400);
            code.visitInsn(I2D);
            code.visitVarInsn(DSTORE, 399);
            code.visitVarInsn(DLOAD, 399);
            emit(code, D2L, LRETURN);
        });
    }

    /** The JVM cuts an int down when it is returned or stored as something smaller. */
    private void addNarrowing() {
        for (String type : new String[] {"Z", "B", "C", "S"}) {
            assembler.staticField("small" + type, type);
            assembler.method("cut" + type, "(I)" + type, code -> {
                code.visitVarInsn(ILOAD, 0);
                code.visitInsn(IRETURN);
            });
            assembler.shown("narrow" + type, code -> {
                code.visitVarInsn(ILOAD, 0);
                code.visitLdcInsn(0x12345);
                emit(code, IMUL, DUP);
                code.visitFieldInsn(PUTSTATIC, Assembler.NAME, "small" + type, type);
                code.visitMethodInsn(INVOKESTATIC, Assembler.NAME, "cut" + type, "(I)" + type, false);
                code.visitFieldInsn(GETSTATIC, Assembler.NAME, "small" + type, type);
                emit(code, ICONST_3, IMUL, IADD, I2L, LRETURN);
            });
        }
    }

    /** One opcode stores bytes and booleans, and keeps one bit of the latter. */
    private void addStoresIntoArraysOfUnknownKind() {
        for (String type : new String[] {"[Z", "[B"}) {
            assembler.staticField("array" + type.charAt(1), "Ljava/lang/Object;");
            assembler.shown("store" + type.charAt(1), code -> {
                code.visitInsn(ICONST_1);
                code.visitIntInsn(NEWARRAY, type.equals("[Z") ? T_BOOLEAN : T_BYTE);
                code.visitFieldInsn(PUTSTATIC, Assembler.NAME, "array" + type.charAt(1), "Ljava/lang/Object;");
                code.visitMethodInsn(
                        INVOKESTATIC, Assembler.NAME, "get" + type.charAt(1), "()Ljava/lang/Object;", false);
                code.visitTypeInsn(CHECKCAST, type);
                emit(code, ICONST_0, DUP2);
                code.visitVarInsn(ILOAD, 0);
                emit(code, BASTORE, BALOAD, I2L, LRETURN);
            });
            assembler.method("get" + type.charAt(1), "()Ljava/lang/Object;", code -> {
                code.visitFieldInsn(GETSTATIC, Assembler.NAME, "array" + type.charAt(1), "Ljava/lang/Object;");
                code.visitInsn(ARETURN);
            });
        }
    }

    /** An input of zero gives a NaN. javac pairs each comparison with only some of the branches. */
    private void addComparisonsAsValues() {
        for (int comparison = FCMPL; comparison <= DCMPG; comparison++) {
            for (int branch = IFEQ; branch <= IFLE; branch++) {
                int[] opcodes = comparison < DCMPL
                        ? new int[] {I2F, DUP, DUP, FMUL, FDIV, FCONST_1, comparison, DUP}
                        : new int[] {I2D, DUP2, DUP2, DMUL, DDIV, DCONST_1, comparison, DUP};
                int jump = branch;
                assembler.shown("compare" + comparison + "_" + branch, code -> {
                    Label taken = new Label();
                    code.visitVarInsn(ILOAD, 0);
                    emit(code, opcodes);
                    code.visitJumpInsn(jump, taken);
                    emit(code, ICONST_5, IADD);
                    code.visitLabel(taken);
                    emit(code, I2L, LRETURN);
                });
            }
        }
    }

    private void addHandlerThatIsAlsoJumpedTo() {
        assembler.shown("sharedHandler", code -> {
            Label start = new Label();
            Label handler = new Label();
            code.visitTryCatchBlock(start, handler, handler, null);
            code.visitLabel(start);
            code.visitInsn(ICONST_5);
            code.visitVarInsn(ILOAD, 0);
            code.visitInsn(IDIV);
            code.visitVarInsn(ISTORE, 0);
            code.visitInsn(ACONST_NULL);
            code.visitLabel(handler);
            code.visitTypeInsn(INSTANCEOF, "java/lang/ArithmeticException");
            code.visitVarInsn(ILOAD, 0);
            emit(code, ISUB, I2L, LRETURN);
        });
    }

    private void addMonitorsLeftOutOfOrder() {
        assembler.shown("monitors", code -> {
            for (int opcode : new int[] {MONITORENTER, MONITOREXIT}) {
                for (String lock : new String[] {"first", "second"}) {
                    code.visitLdcInsn(lock);
                    code.visitInsn(opcode);
                    code.visitLdcInsn("second");
                    if (lock.equals("first") == (opcode == MONITOREXIT)) {
                        code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Object", "notify", "()V", false);
                    } else {
                        code.visitInsn(POP);
                    }
                }
            }
            emit(code, LCONST_1, LRETURN);
        });
    }

    /** From version 18 on, javac names the interface in a call of one of Object's methods. */
    private void addInterfaceCallOnArray() {
        assembler.shown("arrayAsInterface", code -> {
            Label text = new Label();
            code.visitLdcInsn("text");
            code.visitVarInsn(ILOAD, 0);
            code.visitJumpInsn(IFEQ, text);
            emit(code, POP, ICONST_3);
            code.visitIntInsn(NEWARRAY, T_INT);
            code.visitLabel(text);
            code.visitTypeInsn(CHECKCAST, "java/io/Serializable");
            code.visitLdcInsn("text");
            code.visitMethodInsn(INVOKEINTERFACE, "java/io/Serializable", "equals", "(Ljava/lang/Object;)Z", true);
            emit(code, I2L, LRETURN);
        });
    }

    private void addCatching(String name, String exception) {
        assembler.shown(name + "Caught", code -> {
            Label start = new Label();
            Label handler = new Label();
            code.visitTryCatchBlock(start, handler, handler, exception);
            code.visitLabel(start);
            code.visitVarInsn(ILOAD, 0);
            code.visitMethodInsn(INVOKESTATIC, Assembler.NAME, name, "(I)J", false);
            code.visitInsn(LRETURN);
            code.visitLabel(handler);
            emit(code, POP, LCONST_0, LRETURN);
        });
    }
}
