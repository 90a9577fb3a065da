package dev.winnow.cull.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.trim.LiveCode;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Code that today's javac does not write. */
class UnusualBytecodeTest {
    @TempDir
    Path folder;

    private ProgramToCull withMain(int version, Consumer<MethodVisitor> body) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(version, ACC_PUBLIC | ACC_SUPER, "Main", null, "java/lang/Object", null);
        MethodVisitor main = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        body.accept(main);
        main.visitMaxs(0, 0);
        return new ProgramToCull(folder).addClass("Main", writer.toByteArray()).compile("""
                import java.lang.invoke.*;
                class Say {
                    static byte narrow;
                    static void zero() { System.out.println("zero"); }
                    static void other() { System.out.println("other"); }
                    static CallSite link(MethodHandles.Lookup lookup, String name, MethodType type, MethodHandle target) {
                        return new ConstantCallSite(target);
                    }
                }""");
    }

    private static void sayWhetherZeroAndReturn(MethodVisitor code) {
        Label other = new Label();
        code.visitJumpInsn(IFNE, other);
        code.visitMethodInsn(INVOKESTATIC, "Say", "zero", "()V", false);
        code.visitInsn(RETURN);
        code.visitLabel(other);
        code.visitMethodInsn(INVOKESTATIC, "Say", "other", "()V", false);
        code.visitInsn(RETURN);
    }

    @Test
    void aSubroutineChangesALocalVariable() {
        withMain(V1_1, code -> {
                    Label subroutine = new Label();
                    code.visitInsn(ICONST_0);
                    code.visitVarInsn(ISTORE, 1);
                    code.visitJumpInsn(JSR, subroutine);
                    code.visitVarInsn(ILOAD, 1);
                    sayWhetherZeroAndReturn(code);
                    code.visitLabel(subroutine);
                    code.visitVarInsn(ASTORE, 300);
                    code.visitIincInsn(1, 1000);
                    code.visitVarInsn(RET, 300);
                    code.visitMethodInsn(INVOKESTATIC, "Say", "unreachable", "()V", false);
                    code.visitInsn(RETURN);
                })
                .cullClosedWorld()
                .assertPrintsSameAsOriginal();
    }

    @Test
    void aNarrowFieldTruncatesItsConstant() {
        withMain(V1_5, code -> {
                    code.visitIntInsn(SIPUSH, 257);
                    code.visitFieldInsn(PUTSTATIC, "Say", "narrow", "B");
                    code.visitFieldInsn(GETSTATIC, "Say", "narrow", "B");
                    sayWhetherZeroAndReturn(code);
                })
                .cullClosedWorld()
                .assertPrintsSameAsOriginal();
    }

    @Test
    void anArrayAnswersACallThroughItsInterfaces() {
        Culled culled = withMain(V1_5, code -> {
                    code.visitVarInsn(ALOAD, 0);
                    code.visitMethodInsn(INVOKEINTERFACE, "java/lang/Cloneable", "hashCode", "()I", true);
                    code.visitInsn(RETURN);
                })
                .cullClosedWorld();
        ClassGraph graph = culled.analysis().graph();
        MethodInfo hashCode = graph.find(ClassGraph.OBJECT).method("hashCode", "()I");
        assertThat(culled.analysis().reachability().targets(graph.find("java/lang/Cloneable"), hashCode))
                .contains(hashCode);
    }

    @Test
    void aCallOnAnInterfaceThatNothingImplementsFailsAsOnTheJvm() {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                interface Shape { void scale(long by, int times); }
                class Square implements Shape { public void scale(long by, int times) {} }
                class Main {
                    static void scale(Shape shape) {
                        try {
                            shape.scale(2, 3);
                        } catch (IncompatibleClassChangeError e) {
                            System.out.println("not a shape");
                        } catch (NullPointerException e) {
                            System.out.println("null");
                        }
                    }
                    public static void main(String[] args) { scale(new Square()); scale(null); }
                }""");
        program.compile("class Square {}").cullClosedWorld().assertPrintsSameAsOriginal();
    }

    @Test
    void aParenthesisInAClassNameDoesNotChangeAResultsType() {
        Culled culled = withMain(V1_5, code -> code.visitInsn(RETURN))
                .addClass("Odd", classWith("([LA)J;I)LB)V;"))
                .cull();
        assertThat(((ClassInfo) culled.item("Odd")).methods().get(0).typeInitial())
                .isEqualTo('L');
    }

    private static byte[] classWith(String descriptor) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(V1_8, ACC_SUPER, "Odd", null, "java/lang/Object", null);
        writer.visitMethod(ACC_NATIVE, "odd", descriptor, null, null);
        return writer.toByteArray();
    }

    @Test
    void aFullMethodStillFitsWhenItsConstantsWouldMove() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.newConst("early");
        writer.visit(V1_8, ACC_PUBLIC | ACC_SUPER, "Main", null, "java/lang/Object", null);
        for (int i = 0; i < 300; i++) {
            writer.visitField(ACC_PUBLIC, "field" + i, "I", null, null);
        }
        writer.visitField(ACC_STATIC, "dead", "I", null, null);
        MethodVisitor main = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        for (int i = 0; i < 21_843; i++) {
            main.visitLdcInsn("early");
            main.visitInsn(POP);
        }
        main.visitMethodInsn(INVOKESTATIC, "Say", "zero", "()V", false);
        main.visitInsn(RETURN);
        main.visitMaxs(0, 0);
        withMain(V1_8, code -> code.visitInsn(RETURN))
                .addClass("Main", writer.toByteArray())
                .cull()
                .assertRemoved("Main.dead")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void everyStackShuffleMovesTheRightConstant() {
        int[][] shuffles = {{SWAP, 0}, {DUP, 1}, {DUP_X1, 1}, {DUP_X2, 1}, {DUP2, 2}, {DUP2_X1, 2}, {DUP2_X2, 2}};
        withMain(V1_5, code -> {
                    for (int[] shuffle : shuffles) {
                        for (int constant = 1; constant <= 4; constant++) {
                            code.visitInsn(ICONST_0 + constant);
                        }
                        code.visitInsn(shuffle[0]);
                        for (int left = 4 + shuffle[1]; left > 0; left--) {
                            sayConstant(code);
                        }
                    }
                    code.visitInsn(RETURN);
                })
                .cullClosedWorld()
                .assertPrintsSameAsOriginal();
    }

    /** A switch whose other cases are cut out, so that a wrongly tracked constant makes it throw. */
    private static void sayConstant(MethodVisitor code) {
        Label end = new Label();
        Label[] cases = {new Label(), new Label(), new Label(), new Label()};
        code.visitTableSwitchInsn(1, 4, end, cases);
        for (int i = 0; i < cases.length; i++) {
            code.visitLabel(cases[i]);
            code.visitMethodInsn(INVOKESTATIC, "Say", i % 2 == 0 ? "zero" : "other", "()V", false);
            code.visitJumpInsn(GOTO, end);
        }
        code.visitLabel(end);
    }

    @Test
    void anUnknownBootstrapMayCallItsHandlesAndCannotBeTranslated() {
        String link = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
                + "Ljava/lang/invoke/MethodHandle;)Ljava/lang/invoke/CallSite;";
        ProgramToCull program = withMain(V1_8, code -> {
            Handle bootstrap = new Handle(H_INVOKESTATIC, "Say", "link", link, false);
            code.visitInvokeDynamicInsn(
                    "run", "()V", bootstrap, new Handle(H_INVOKESTATIC, "Say", "zero", "()V", false));
            code.visitLdcInsn(new Handle(H_INVOKESTATIC, "Say", "other", "()V", false));
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invokeExact", "()V", false);
            code.visitInsn(RETURN);
        });
        program.cull().assertPrintsSameAsOriginal();

        var forC = program.cull(builder -> builder.target(Target.HOST));
        assertThatThrownBy(() -> LiveCode.of(forC.analysis().reachability(), (ClassInfo) forC.item("Main")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Main.main", "Say.link");
    }
}
