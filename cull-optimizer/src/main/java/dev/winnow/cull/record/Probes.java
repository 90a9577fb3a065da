package dev.winnow.cull.record;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Adds the calls that report to the {@link Recorder}. They add no member and no branch, so reflection, serialization
 * and the verifier see the class as it was.
 */
final class Probes extends ClassVisitor {
    /** The JDK's classes that get probes. Its other reflection, from serialization to proxies, goes through these. */
    static final List<String> JDK_CLASSES = List.of(
            "java/lang/Class",
            "java/lang/invoke/MethodHandles$Lookup",
            "java/lang/ClassLoader",
            "java/lang/Module",
            "jdk/internal/loader/NativeLibraries",
            "java/lang/ProcessImpl");

    static final String ENTERED = "entered";
    static final String RESULTS = "results";
    static final String ARGUMENTS = "arguments";
    static final String COMMANDS = "commands";

    /** Has a field for each listener. Every class loader and module can see this package. */
    private static final String LISTENERS = "java/lang/$WinnowRecorder";

    private static final String INT_CONSUMER = "java/util/function/IntConsumer";
    private static final String CONSUMER = "java/util/function/Consumer";
    private static final String FUNCTION = "java/util/function/Function";

    private static final Pattern REPORTS_RESULT = Pattern.compile("java/lang/Class\\.(forName|resolveName"
            + "|get(Declared|Enclosing)?(Method|Field|Constructor)s?|get(Declared)?Classes"
            + "|getNestMembers|getPermittedSubclasses|getRecordComponents)");
    private static final Pattern REPORTS_ARGUMENTS = Pattern.compile(
            ".*\\$Lookup\\.(bind|defineHiddenClass.*"
                    + "|find(Virtual|Static|Special|Constructor|(Static)?(Getter|Setter|VarHandle)))|.*NativeLibraries\\.loadLibrary");

    /** In any class, since a loader may override them. */
    private static final Set<String> GETS_RESOURCE = Set.of("getResource", "getResources", "getResourceAsStream");

    private static final int MAX_ARGUMENTS = 3;
    private static final int STACK = 5;

    private final @Nullable Recorder recorder;
    private String owner = "";

    /** @param recorder null for a class of {@link #JDK_CLASSES} */
    Probes(ClassVisitor out, @Nullable Recorder recorder) {
        super(Opcodes.ASM9, out);
        this.recorder = recorder;
    }

    static byte[] listenersClass() {
        ClassWriter type = new ClassWriter(0);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, LISTENERS, null, "java/lang/Object", null);
        for (String field : List.of(ENTERED, RESULTS, ARGUMENTS, COMMANDS)) {
            type.visitField(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, field, descriptorOf(field), null, null);
        }
        return type.toByteArray();
    }

    private static String descriptorOf(String listener) {
        return "L" + (listener.equals(ENTERED) ? INT_CONSUMER : listener.equals(COMMANDS) ? FUNCTION : CONSUMER) + ";";
    }

    @Override
    public void visit(
            int version,
            int access,
            String name,
            @Nullable String signature,
            @Nullable String superName,
            String @Nullable [] interfaces) {
        owner = name;
        super.visit(version, access, name, signature, superName, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        String jdkMethod = recorder == null ? owner + "." + name : "";
        boolean reportsResult = REPORTS_RESULT.matcher(jdkMethod).matches();
        boolean reportsArguments = REPORTS_ARGUMENTS.matcher(jdkMethod).matches()
                || GETS_RESOURCE.contains(name)
                        && descriptor.startsWith("(Ljava/lang/String;)")
                        && !owner.equals("java/lang/Class");
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitCode() {
                super.visitCode();
                if (recorder != null) {
                    mv.visitFieldInsn(Opcodes.GETSTATIC, LISTENERS, ENTERED, descriptorOf(ENTERED));
                    mv.visitLdcInsn(recorder.await(new RunEvent(RunEvent.Kind.RAN, owner, name, descriptor)));
                    mv.visitMethodInsn(Opcodes.INVOKEINTERFACE, INT_CONSUMER, "accept", "(I)V", true);
                }
                if (reportsArguments && (access & Opcodes.ACC_STATIC) == 0) {
                    pushLeadingObjects(mv, Type.getArgumentTypes(descriptor));
                    report(mv, ARGUMENTS);
                }
                if (jdkMethod.equals("java/lang/ProcessImpl.start") && descriptor.startsWith("([Ljava/lang/String;")) {
                    replaceCommand(mv);
                }
            }

            @Override
            public void visitInsn(int opcode) {
                if (reportsResult && opcode == Opcodes.ARETURN) {
                    mv.visitInsn(Opcodes.DUP);
                    report(mv, RESULTS);
                }
                super.visitInsn(opcode);
            }

            /** The JVM too calls {@code loadClass}, to link. So the program's calls are probed, and not the method. */
            @Override
            public void visitMethodInsn(int opcode, String type, String callee, String types, boolean ofInterface) {
                super.visitMethodInsn(opcode, type, callee, types, ofInterface);
                if (recorder != null
                        && callee.equals("loadClass")
                        && !name.matches("(load|find)Class")
                        && types.endsWith(")Ljava/lang/Class;")) {
                    mv.visitInsn(Opcodes.DUP);
                    report(mv, RESULTS);
                }
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                super.visitMaxs(Math.max(STACK, stack + 2), locals);
            }
        };
    }

    /** As an array, the first parameters of an instance method that are objects. */
    private static void pushLeadingObjects(MethodVisitor code, Type[] parameters) {
        int count = 0;
        while (count < Math.min(MAX_ARGUMENTS, parameters.length) && parameters[count].getSort() >= Type.ARRAY) {
            count++;
        }
        code.visitInsn(Opcodes.ICONST_0 + count);
        code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        for (int i = 0; i < count; i++) {
            code.visitInsn(Opcodes.DUP);
            code.visitInsn(Opcodes.ICONST_0 + i);
            code.visitVarInsn(Opcodes.ALOAD, i + 1);
            code.visitInsn(Opcodes.AASTORE);
        }
    }

    private static void replaceCommand(MethodVisitor code) {
        code.visitFieldInsn(Opcodes.GETSTATIC, LISTENERS, COMMANDS, descriptorOf(COMMANDS));
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(
                Opcodes.INVOKEINTERFACE, FUNCTION, "apply", "(Ljava/lang/Object;)Ljava/lang/Object;", true);
        code.visitTypeInsn(Opcodes.CHECKCAST, "[Ljava/lang/String;");
        code.visitVarInsn(Opcodes.ASTORE, 0);
    }

    /** Takes an object from the stack. */
    private static void report(MethodVisitor code, String listener) {
        code.visitFieldInsn(Opcodes.GETSTATIC, LISTENERS, listener, descriptorOf(listener));
        code.visitInsn(Opcodes.SWAP);
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, CONSUMER, "accept", "(Ljava/lang/Object;)V", true);
    }
}
