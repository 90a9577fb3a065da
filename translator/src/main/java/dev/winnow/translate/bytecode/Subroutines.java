package dev.winnow.translate.bytecode;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.world.Routine;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts a copy of each subroutine in place of each {@code jsr}. Nesting multiplies the copies, so they are counted. */
final class Subroutines extends JSRInlinerAdapter {
    private static final int MAX_INSTRUCTIONS = 500_000;
    private static final int MAX_COPIES = 10_000;
    private static final int INSTRUCTIONS_PER_COUNTER = 16;

    private final Routine routine;
    private int copies;
    private int copiedInstructions;

    private Subroutines(Routine routine, MethodNode method) {
        super(Opcodes.ASM9, null, method.access, method.name, method.desc, null, null);
        this.routine = routine;
    }

    static MethodNode inline(Routine routine, MethodNode method) {
        MethodNode flat = new Subroutines(routine, method);
        method.accept(flat);
        return flat;
    }

    @Override
    public void visitEnd() {
        int count = 0;
        for (AbstractInsnNode instruction : instructions.toArray()) {
            boolean calls = instruction.getOpcode() == Opcodes.JSR;
            if (instruction.getOpcode() >= 0 && ++count % INSTRUCTIONS_PER_COUNTER == 0 || calls) {
                instructions.insertBefore(instruction, new Counter(calls));
            }
        }
        super.visitEnd();
    }

    /** Is copied along with the instructions around it, and leaves nothing in the copy. */
    private final class Counter extends InsnNode {
        private final boolean beforeCall;

        Counter(boolean beforeCall) {
            super(Opcodes.NOP);
            this.beforeCall = beforeCall;
        }

        @Override
        public AbstractInsnNode clone(Map<LabelNode, LabelNode> labels) {
            copies += beforeCall ? 1 : 0;
            copiedInstructions += INSTRUCTIONS_PER_COUNTER;
            if (copies > MAX_COPIES || copiedInstructions > MAX_INSTRUCTIONS) {
                throw new BadInputException(routine.owner().info().data().location() + ": the subroutines of " + routine
                        + " take more than " + MAX_COPIES + " copies or " + MAX_INSTRUCTIONS
                        + " instructions to inline");
            }
            return new LabelNode();
        }
    }
}
