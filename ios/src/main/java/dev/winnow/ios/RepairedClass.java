package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** A class of Codename One under repair. A repair states what it expects, and a class that differs is refused. */
record RepairedClass(ClassNode node) {
    void expect(boolean holds, String expectation) {
        if (!holds) {
            throw misfit(expectation);
        }
    }

    MethodNode method(String name, String descriptor) {
        for (MethodNode method : node.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                return method;
            }
        }
        throw misfit("the method " + name + descriptor);
    }

    private BadInputException misfit(String expectation) {
        return new BadInputException("winnow's repair does not fit this release's " + node.name.replace('/', '.')
                + ": it expects " + expectation);
    }

    static List<AbstractInsnNode> instructions(MethodNode method, int opcode) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() == opcode) {
                found.add(instruction);
            }
        }
        return found;
    }

    static InsnList code(AbstractInsnNode... instructions) {
        InsnList code = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            code.add(instruction);
        }
        return code;
    }
}
