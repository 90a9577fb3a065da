package dev.winnow.runtime;

import static dev.winnow.runtime.Patch.EXISTING;
import static dev.winnow.runtime.Patch.REMOVED;
import static dev.winnow.runtime.Patch.mark;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Merges a {@link Patch} into its class, if {@link PatchFit} finds that it fits. The supertypes stay the class's.
 *
 * <ul>
 *   <li>A member replaces the one of the same name and descriptor, or is added.
 *   <li>An {@code @Existing} member only declares one of the class's. A {@code @Removed} member deletes one.
 *   <li>Where the class reads a removed field, it calls the patch's method of that name instead, if there is one.
 *   <li>A static initializer replaces the whole of the class's. Removing that removes its final static fields too.
 * </ul>
 */
final class PatchMerger extends ClassVisitor {
    private final Patch patch;
    private final PatchFit fit;
    private final Map<String, FieldNode> fields = new HashMap<>();
    private final Map<String, MethodNode> methods = new HashMap<>();
    private final boolean removesInitializer;
    private boolean computesFields;

    private PatchMerger(Patch patch, ClassWriter writer) {
        super(Opcodes.ASM9, writer);
        this.patch = patch;
        patch.node.methods.forEach(method -> methods.put(method.name + method.desc, method));
        for (FieldNode field : patch.node.fields) {
            fields.put(field.name + " " + field.desc, field);
            computesFields |= isComputed(field.name, field.desc);
        }
        MethodNode initializer = methods.get("<clinit>()V");
        removesInitializer = initializer != null && mark(initializer.invisibleAnnotations, REMOVED) != null;
        fit = new PatchFit(patch);
    }

    /** @throws MisfitException if the patch does not fit */
    static byte[] merge(byte[] original, Patch patch) {
        ClassReader reader = new ClassReader(original);
        // A writer that knows the reader copies untouched methods without parsing them.
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new PatchMerger(patch, writer), ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
    }

    @Override
    public @Nullable FieldVisitor visitField(
            int access, String name, String descriptor, String signature, Object value) {
        fit.classHas(access, name, descriptor);
        FieldNode field = fields.get(name + " " + descriptor);
        boolean isUnset = removesInitializer
                && (access & Opcodes.ACC_FINAL) != 0
                && (access & Opcodes.ACC_STATIC) != 0
                && value == null
                && !name.startsWith("$");
        return (field == null ? !isUnset : mark(field.invisibleAnnotations, EXISTING) != null)
                ? super.visitField(access, name, descriptor, signature, value)
                : null;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        fit.classHas(access, name, descriptor);
        MethodNode method = methods.get(name + descriptor);
        if (method != null && mark(method.invisibleAnnotations, EXISTING) == null) {
            return name.equals("<clinit>") && mark(method.invisibleAnnotations, REMOVED) == null
                    ? new LostInitializer()
                    : null;
        }
        MethodVisitor writer = super.visitMethod(access, name, descriptor, signature, exceptions);
        return computesFields ? new FieldReads(writer) : writer;
    }

    @Override
    public void visitEnd() {
        fit.require();
        for (FieldNode field : patch.node.fields) {
            if (mark(field.invisibleAnnotations, EXISTING) == null
                    && mark(field.invisibleAnnotations, REMOVED) == null) {
                field.accept(cv);
            }
        }
        for (MethodNode method : patch.node.methods) {
            if (mark(method.invisibleAnnotations, EXISTING) == null
                    && mark(method.invisibleAnnotations, REMOVED) == null) {
                method.accept(cv);
            }
        }
        super.visitEnd();
    }

    private boolean isComputed(String name, String descriptor) {
        FieldNode field = fields.get(name + " " + descriptor);
        return field != null
                && mark(field.invisibleAnnotations, REMOVED) != null
                && methods.containsKey(name + "()" + descriptor);
    }

    private final class FieldReads extends MethodVisitor {
        FieldReads(MethodVisitor writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            boolean reads = opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
            if (reads && owner.equals(patch.node.name) && isComputed(name, descriptor)) {
                int call = opcode == Opcodes.GETFIELD ? Opcodes.INVOKEVIRTUAL : Opcodes.INVOKESTATIC;
                super.visitMethodInsn(call, owner, name, "()" + descriptor, false);
            } else {
                super.visitFieldInsn(opcode, owner, name, descriptor);
            }
        }
    }

    private final class LostInitializer extends MethodVisitor {
        LostInitializer() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            // Assertions are off in the library, whatever that field holds.
            if (opcode == Opcodes.PUTSTATIC && owner.equals(patch.node.name) && !name.equals("$assertionsDisabled")) {
                fit.require(fields.containsKey(name + " " + descriptor), "its static initializer does not set " + name);
            }
        }
    }
}
