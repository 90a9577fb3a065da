package dev.winnow.cull.trim;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;

/** Pops a receiver that can only be null. It remembers the use that was removed, for the exception's message. */
public final class NullReceiver extends InsnNode {
    private final AbstractInsnNode use;

    NullReceiver(AbstractInsnNode use) {
        super(Opcodes.POP);
        this.use = use;
    }

    public AbstractInsnNode use() {
        return use;
    }
}
