package dev.winnow.cull.graph;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Resolution, selection and initialisation beside HotSpot, on hierarchies that only separate compilation can make: any
 * visibility in any package, abstract and conflicting defaults, static and private methods in the way.
 */
class RandomHierarchyTest {
    private static final int HIERARCHIES = Integer.getInteger("winnow.hierarchies", 150);
    private static final int INTERFACES = 4;
    private static final int CLASSES = 5;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void culledHierarchiesBehaveAsBefore(boolean closedWorld) {
        Random random = new Random(closedWorld ? 1 : 2);
        ProgramToCull program = new ProgramToCull(folder);
        ClassWriter main = begin(ACC_PUBLIC, "Main", "java/lang/Object", List.of());
        MethodVisitor code = main.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        for (int i = 0; i < HIERARCHIES; i++) {
            for (String caller : new Hierarchy(random, "H" + i, program).generate()) {
                code.visitMethodInsn(INVOKESTATIC, caller, "run", "()V", false);
            }
        }
        end(code);
        program.addClass("Main", main.toByteArray());
        (closedWorld ? program.cullClosedWorld() : program.cull()).assertPrintsSameAsOriginal();
    }

    private static ClassWriter begin(int access, String name, String superclass, List<String> interfaces) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(V11, access, name, null, superclass, interfaces.toArray(new String[0]));
        return writer;
    }

    private static void print(MethodVisitor code, String text) {
        code.visitFieldInsn(GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
        code.visitLdcInsn(text);
        code.visitMethodInsn(INVOKEVIRTUAL, "java/io/PrintStream", "println", "(Ljava/lang/String;)V", false);
    }

    private static void end(MethodVisitor code) {
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private static final class Hierarchy {
        private final Random random;
        private final String prefix;
        private final ProgramToCull program;
        private final List<String> names = new ArrayList<>();
        private final List<List<String>> supertypes = new ArrayList<>();

        /** HotSpot 17 crashes on some hierarchies that have both default and package-private methods. */
        private final boolean usesInterfaces;

        Hierarchy(Random random, String prefix, ProgramToCull program) {
            this.usesInterfaces = random.nextBoolean();
            this.random = random;
            this.prefix = prefix;
            this.program = program;
        }

        List<String> generate() {
            for (int i = 0; i < INTERFACES + CLASSES; i++) {
                addType(i);
            }
            return List.of(addCaller("a"), addCaller("b"));
        }

        private void addType(int index) {
            boolean isInterface = index < INTERFACES;
            String name = (random.nextBoolean() ? "a/" : "b/") + prefix + "T" + index;
            List<String> inherited = new ArrayList<>(List.of(name));
            List<String> interfaces = new ArrayList<>();
            for (int i = 0; i < Math.min(index, INTERFACES); i++) {
                if (usesInterfaces && random.nextInt(3) == 0) {
                    interfaces.add(names.get(i));
                    inherited.addAll(supertypes.get(i));
                }
            }
            String superclass = "java/lang/Object";
            if (index > INTERFACES) {
                int parent = Math.max(INTERFACES, index - 1 - random.nextInt(4) / 3);
                superclass = names.get(parent);
                inherited.addAll(supertypes.get(parent));
            }
            names.add(name);
            supertypes.add(inherited);

            int access = ACC_PUBLIC | (isInterface ? ACC_INTERFACE | ACC_ABSTRACT : ACC_SUPER);
            ClassWriter writer = begin(access, name, superclass, interfaces);
            MethodVisitor initializer = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
            print(initializer, "initialize " + name);
            end(initializer);
            if (!isInterface) {
                MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
                constructor.visitVarInsn(ALOAD, 0);
                constructor.visitMethodInsn(INVOKESPECIAL, superclass, "<init>", "()V", false);
                end(constructor);
            }
            if (random.nextInt(5) < 3) {
                addMethod(writer, name, isInterface, inherited.subList(1, inherited.size()), interfaces);
            }
            program.addClass(name, writer.toByteArray());
        }

        private void addMethod(
                ClassWriter writer, String name, boolean isInterface, List<String> inherited, List<String> direct) {
            int[] ofInterface = {ACC_PUBLIC, ACC_PUBLIC, ACC_PUBLIC | ACC_ABSTRACT, ACC_PUBLIC | ACC_STATIC, ACC_PRIVATE
            };
            int usual = usesInterfaces ? ACC_PUBLIC : 0;
            int[] ofClass = {usual, usual, usual, ACC_PUBLIC, ACC_PRIVATE, ACC_PUBLIC | ACC_STATIC, usual | ACC_ABSTRACT
            };
            int[] choices = isInterface ? ofInterface : ofClass;
            int access = choices[random.nextInt(choices.length)];
            MethodVisitor code = writer.visitMethod(access, "m", "()V", null, null);
            if ((access & ACC_ABSTRACT) != 0) {
                return;
            }
            print(code, name + ".m");
            if ((access & ACC_STATIC) == 0 && !inherited.isEmpty() && random.nextInt(3) == 0) {
                String named = inherited.get(random.nextInt(inherited.size()));
                boolean namesInterface = names.indexOf(named) < INTERFACES;
                if (!namesInterface || direct.contains(named)) {
                    code.visitVarInsn(ALOAD, 0);
                    code.visitMethodInsn(INVOKESPECIAL, named, "m", "()V", namesInterface);
                }
            }
            end(code);
        }

        private String addCaller(String inPackage) {
            String name = inPackage + "/" + prefix + "Caller";
            int receiver = INTERFACES + random.nextInt(CLASSES);
            String named = supertypes
                    .get(receiver)
                    .get(random.nextInt(supertypes.get(receiver).size()));
            boolean namesInterface = names.indexOf(named) < INTERFACES;
            ClassWriter writer = begin(ACC_PUBLIC, name, "java/lang/Object", List.of());
            MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()V", null, null);
            Label start = new Label();
            Label failed = new Label();
            code.visitTryCatchBlock(start, failed, failed, "java/lang/IncompatibleClassChangeError");
            code.visitLabel(start);
            code.visitTypeInsn(NEW, names.get(receiver));
            code.visitInsn(DUP);
            code.visitMethodInsn(INVOKESPECIAL, names.get(receiver), "<init>", "()V", false);
            code.visitMethodInsn(namesInterface ? INVOKEINTERFACE : INVOKEVIRTUAL, named, "m", "()V", namesInterface);
            code.visitInsn(RETURN);
            code.visitLabel(failed);
            // The message tells the JVM's own errors from that of a removed body.
            code.visitFieldInsn(GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
            code.visitInsn(SWAP);
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Object", "toString", "()Ljava/lang/String;", false);
            code.visitInsn(ICONST_0);
            code.visitIntInsn(BIPUSH, 34);
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/String", "substring", "(II)Ljava/lang/String;", false);
            code.visitMethodInsn(INVOKEVIRTUAL, "java/io/PrintStream", "println", "(Ljava/lang/String;)V", false);
            end(code);
            program.addClass(name, writer.toByteArray());
            return name;
        }
    }
}
