package dev.winnow.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes {@code sun.nio.cs.CharsetTable} from the constants of the JDK's two providers of charsets. */
final class CharsetNames {
    static final String TABLE = "sun/nio/cs/CharsetTable";

    private CharsetNames() {}

    static byte[] table(Function<String, byte @Nullable []> jdk) {
        Map<String, String> rows = new TreeMap<>();
        List<String> classes =
                constants(jdk, "sun/nio/cs/StandardCharsets$Classes", "init").get(0);
        for (int i = 0; i < classes.size(); i += 2) {
            rows.put(classes.get(i), "sun.nio.cs." + classes.get(i + 1) + " " + classes.get(i));
        }
        List<String> aliases =
                constants(jdk, "sun/nio/cs/StandardCharsets$Aliases", "init").get(0);
        for (int i = 0; i < aliases.size(); i += 2) {
            rows.merge(aliases.get(i + 1), " " + aliases.get(i), String::concat);
        }
        // Each call registers a name, a class and the aliases.
        for (List<String> call : constants(jdk, "sun/nio/cs/ext/ExtendedCharsets", "<init>")) {
            if (call.size() > 1) {
                String type = "sun.nio.cs.ext." + call.remove(1);
                rows.put(call.get(0), type + " " + String.join(" ", call));
            }
        }
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, TABLE, null, "java/lang/Object", null);
        LongText.addGetter(
                writer.visitMethod(Opcodes.ACC_STATIC, "text", "()Ljava/lang/String;", null, null),
                String.join(" \n", rows.values()) + " \n");
        return writer.toByteArray();
    }

    /** The strings that a method loads, in a list for each stretch between its calls. */
    private static List<List<String>> constants(Function<String, byte @Nullable []> jdk, String type, String method) {
        List<List<String>> stretches = new ArrayList<>(List.of(new ArrayList<>()));
        MethodVisitor collector = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitLdcInsn(Object value) {
                stretches.get(stretches.size() - 1).add((String) value);
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                stretches.add(new ArrayList<>());
            }
        };
        byte[] classFile = jdk.apply(type);
        if (classFile != null) {
            new ClassReader(classFile)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                @Override
                                public @Nullable MethodVisitor visitMethod(
                                        int access, String name, String descriptor, String signature, String[] thrown) {
                                    return name.equals(method) ? collector : null;
                                }
                            },
                            ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }
        return stretches;
    }
}
