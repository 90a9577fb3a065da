package dev.winnow.cull.trim;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Body;
import dev.winnow.cull.reach.Reachability;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The code that the translator turns into C: exactly what the analysis followed. Thread-safe. */
public final class LiveCode {
    private LiveCode() {}

    /**
     * The class with its live methods only, without frames. What cannot run is gone or throws, and each {@code
     * invokedynamic} is a static call into a synthetic class.
     *
     * @throws BadInputException if live code needs a bootstrap method or a method handle at run time
     */
    public static ClassNode of(Reachability reachability, ClassInfo type) {
        ClassNode node = new ClassNode(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                MethodInfo method = type.method(name, descriptor);
                boolean live = method != null && reachability.isLive(method);
                return live ? super.visitMethod(access, name, descriptor, signature, exceptions) : null;
            }
        };
        try {
            type.reader().accept(node, ClassReader.SKIP_FRAMES);
            for (MethodNode code : node.methods) {
                MethodInfo method = type.method(code.name, code.desc);
                for (Body body : method == null ? List.<Body>of() : reachability.bodies(method)) {
                    lower(reachability, code, body, type + "." + code.name);
                    if (!body.isWhole()) {
                        Pruner.prune(code, body, out -> throwRemoved(reachability, out), true);
                    }
                }
            }
        } catch (RuntimeException e) {
            throw type.data().blame(e);
        }
        return node;
    }

    private static void throwRemoved(Reachability reachability, MethodVisitor out) {
        staticCall(reachability.lowering().removedCodeError()).accept(out);
        out.visitInsn(Opcodes.ATHROW);
    }

    private static void lower(Reachability reachability, MethodNode method, Body body, String name) {
        Code code = body.code();
        int pc = 0;
        for (AbstractInsnNode node : method.instructions.toArray()) {
            if (node.getOpcode() < 0) {
                continue;
            }
            if (node instanceof InvokeDynamicInsnNode site && body.isReached(pc)) {
                MethodInfo lowered = reachability.lowering().lower(code.data(), code.u2(pc + 1));
                if (lowered == null) {
                    throw unsupported(code, name, "the bootstrap method " + describe(site.bsm));
                }
                method.instructions.set(site, staticCall(lowered));
            } else if (node instanceof MethodInsnNode call && call.owner.endsWith("Handle") && body.isReached(pc)) {
                bridge(reachability, method, call);
            } else if (node instanceof LdcInsnNode load && body.isReached(pc)) {
                if (load.cst instanceof ConstantDynamic constant) {
                    throw unsupported(code, name, "the bootstrap method " + describe(constant.getBootstrapMethod()));
                }
                MethodInfo lowered = reachability.lowering().constant(code.data(), load.cst);
                if (lowered != null) {
                    method.instructions.set(load, staticCall(lowered));
                }
            }
            pc = code.next(pc);
        }
    }

    private static void bridge(Reachability reachability, MethodNode method, MethodInsnNode call) {
        ClassInfo named = reachability.graph().find(call.owner);
        MethodInfo callee = named == null || call.getOpcode() != Opcodes.INVOKEVIRTUAL
                ? null
                : reachability.graph().linker().resolveMethod(named, call.name, call.desc);
        MethodInfo bridge = callee == null ? null : reachability.lowering().bridge(callee, call.desc);
        if (bridge != null) {
            method.instructions.set(call, staticCall(bridge));
        }
    }

    private static MethodInsnNode staticCall(MethodInfo method) {
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC, method.owner().name(), method.name(), method.descriptor(), false);
    }

    private static String describe(Handle bootstrap) {
        return bootstrap.getOwner().replace('/', '.') + "." + bootstrap.getName();
    }

    private static BadInputException unsupported(Code code, String method, String what) {
        return new BadInputException(code.data().location() + ": " + method + " uses " + what
                + ", which cannot be translated to C; lambdas, string concatenation, records and pattern switches can");
    }
}
