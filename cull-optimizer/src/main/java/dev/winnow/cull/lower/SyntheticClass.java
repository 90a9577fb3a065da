package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassGraph;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A class under construction. No JVM loads it, so it needs no stack map frames and may ignore access rules. */
final class SyntheticClass {
    static final String ENTRY_POINT = "call";

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final List<MethodVisitor> methods = new ArrayList<>();

    SyntheticClass(String name, String... interfaces) {
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
        writer.visit(Opcodes.V1_5, access, name, null, ClassGraph.OBJECT, interfaces);
    }

    /** The static method that takes the call site's place. */
    MethodVisitor entryPoint(String descriptor) {
        return method(Opcodes.ACC_STATIC, ENTRY_POINT, descriptor);
    }

    MethodVisitor method(int access, String name, String descriptor) {
        MethodVisitor method = writer.visitMethod(access | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
        method.visitCode();
        methods.add(method);
        return method;
    }

    void field(int access, String name, String descriptor) {
        writer.visitField(access | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
    }

    byte[] finish() {
        for (MethodVisitor method : methods) {
            method.visitMaxs(0, 0);
        }
        return writer.toByteArray();
    }
}
