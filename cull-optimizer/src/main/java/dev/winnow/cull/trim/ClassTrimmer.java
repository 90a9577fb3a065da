package dev.winnow.cull.trim;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.RemovedCode;
import dev.winnow.cull.reach.Body;
import dev.winnow.cull.reach.Reachability;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Writes a kept class without what the cull removed, with a constant pool of only what is left. Thread-safe. */
public final class ClassTrimmer extends ClassVisitor {
    private final Reachability reachability;
    private final ClassInfo type;
    private final ClassData data;
    private boolean changed;

    private ClassTrimmer(Reachability reachability, ClassInfo type, ClassData data, ClassVisitor writer) {
        super(Opcodes.ASM9, writer);
        this.reachability = reachability;
        this.type = type;
        this.data = data;
    }

    public static byte[] trim(Reachability reachability, ClassInfo type) {
        return trim(reachability, type, 0);
    }

    /**
     * @param release an index into {@link ClassInfo#files()}
     * @return the file's own array if the class loses nothing
     */
    public static byte[] trim(Reachability reachability, ClassInfo type, int release) {
        ClassData data = type.releases().get(release).original();
        try {
            return write(reachability, type, data);
        } catch (RuntimeException e) {
            throw data.blame(e);
        }
    }

    private static byte[] write(Reachability reachability, ClassInfo type, ClassData data) {
        if (type.methods().stream().allMatch(reachability::isKept) && losesNothing(reachability, type, data)) {
            return data.bytes();
        }
        try {
            return write(reachability, type, data, new ClassWriter(0));
        } catch (MethodTooLargeException e) {
            // A constant that moves past index 255 takes a longer instruction. In the old pool, none moves.
            return write(reachability, type, data, new ClassWriter(data.reader(), 0));
        }
    }

    private static byte[] write(Reachability reachability, ClassInfo type, ClassData data, ClassWriter writer) {
        int flags = isPruned(reachability, type) ? ClassReader.EXPAND_FRAMES : 0;
        ClassTrimmer trimmer = new ClassTrimmer(reachability, type, data, writer);
        data.reader().accept(trimmer, flags);
        return trimmer.changed ? writer.toByteArray() : data.bytes();
    }

    /** Reads no code and writes nothing. Most classes of a framework stay whole. */
    private static boolean losesNothing(Reachability reachability, ClassInfo type, ClassData data) {
        ClassTrimmer trial = new ClassTrimmer(reachability, type, data, new ClassVisitor(Opcodes.ASM9) {});
        data.reader().accept(trial, ClassReader.SKIP_CODE);
        return !trial.changed;
    }

    private static boolean isPruned(Reachability reachability, ClassInfo type) {
        for (MethodInfo method : type.methods()) {
            for (Body body : reachability.bodies(method)) {
                if (!body.isWhole()) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isRemoved(@Nullable String className) {
        ClassInfo other = className == null ? null : reachability.graph().findInProgram(className);
        return loses(other != null && !reachability.isKept(other));
    }

    private boolean loses(boolean something) {
        changed |= something;
        return something;
    }

    @Override
    public void visitOuterClass(String owner, @Nullable String name, @Nullable String descriptor) {
        ClassInfo outer = reachability.graph().findInProgram(owner);
        MethodInfo method = outer == null || name == null || descriptor == null ? null : outer.method(name, descriptor);
        boolean removed = loses(method != null && !reachability.isKept(method));
        super.visitOuterClass(owner, removed ? null : name, removed ? null : descriptor);
    }

    @Override
    public void visitInnerClass(String name, @Nullable String outerName, @Nullable String innerName, int access) {
        if (!isRemoved(name) && !isRemoved(outerName)) {
            super.visitInnerClass(name, outerName, innerName, access);
        }
    }

    @Override
    public void visitNestMember(String member) {
        if (!isRemoved(member)) {
            super.visitNestMember(member);
        }
    }

    @Override
    public void visitPermittedSubclass(String subclass) {
        if (!isRemoved(subclass)) {
            super.visitPermittedSubclass(subclass);
        }
    }

    @Override
    public @Nullable FieldVisitor visitField(
            int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
        FieldInfo field = type.field(name, descriptor);
        boolean removed = loses(field == null || !reachability.isKept(field));
        return removed ? null : super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodInfo method = type.method(name, descriptor);
        if (method == null || !reachability.isKept(method)) {
            changed = true;
            return null;
        }
        MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
        if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0) {
            return out;
        }
        Body body = liveBody(method);
        if (body != null && body.isWhole()) {
            return out;
        }
        changed = true;
        if (out == null) {
            return null;
        }
        return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, exceptions) {
            @Override
            public void visitEnd() {
                cutBody(this, method, body);
                accept(out);
            }
        };
    }

    @Override
    public void visitEnd() {
        SerialVersion.preserve(reachability, type, data, cv);
        super.visitEnd();
    }

    /** Null too where the platform replaced the body: the analysis never saw the one in this file. */
    private @Nullable Body liveBody(MethodInfo method) {
        for (Body body : reachability.bodies(method)) {
            if (body.code().data() == data) {
                return body;
            }
            if (body.code().data().original() == data) {
                Attributes declaration = data.declarationOf(method);
                Code unpatched = declaration == null ? null : declaration.code();
                return unpatched != null && unpatched.isSameAs(body.code()) ? body : null;
            }
        }
        return null;
    }

    private void cutBody(MethodNode code, MethodInfo method, @Nullable Body body) {
        if (body != null) {
            Pruner.prune(
                    code, body, out -> RemovedCode.throwError(out, "a branch of " + type + "." + code.name), false);
            return;
        }
        code.instructions.clear();
        code.tryCatchBlocks.clear();
        code.localVariables = null;
        code.visibleLocalVariableAnnotations = null;
        code.invisibleLocalVariableAnnotations = null;
        RemovedCode.throwError(code, method.toString());
        code.visitMaxs(RemovedCode.STACK, Type.getArgumentsAndReturnSizes(code.desc) >> 2);
    }
}
