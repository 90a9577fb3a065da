package dev.winnow.runtime;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Keeps regular expressions out of programs that match none. {@code split} and {@code replaceAll} do without them where
 * theirs is one plain character, and a static initializer's are compiled when they are first used.
 */
final class SimplePatterns extends MethodNode {
    private static final String SPECIAL = ".$|()[{^?*+\\";

    private final MethodVisitor writer;

    SimplePatterns(int access, String name, String descriptor, MethodVisitor writer) {
        super(Opcodes.ASM9, access, name, descriptor, null, null);
        this.writer = writer;
    }

    @Override
    public void visitEnd() {
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof MethodInsnNode call && call.owner.equals("java/lang/String")) {
                String last = constant(call.getPrevious());
                if (call.name.equals("split") && isPlain(last)) {
                    call.setOpcode(Opcodes.INVOKESTATIC);
                    call.owner = "java/lang/Messages";
                    call.desc = "(Ljava/lang/String;" + call.desc.substring(1);
                } else if (call.name.equals("replaceAll")
                        && last != null
                        && !last.contains("$")
                        && !last.contains("\\")
                        && isPlain(constant(call.getPrevious().getPrevious()))) {
                    call.name = "replace";
                    call.desc = "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Ljava/lang/String;";
                }
            } else if (instruction instanceof MethodInsnNode call
                    && call.owner.equals("java/util/regex/Pattern")
                    && call.name.equals("compile")
                    && name.equals("<clinit>")) {
                call.name = "deferred";
            }
        }
        accept(writer);
    }

    private static @Nullable String constant(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof LdcInsnNode load && load.cst instanceof String text ? text : null;
    }

    private static boolean isPlain(@Nullable String pattern) {
        return pattern != null && pattern.length() == 1 && !SPECIAL.contains(pattern);
    }
}
