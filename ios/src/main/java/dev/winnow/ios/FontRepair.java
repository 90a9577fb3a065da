package dev.winnow.ios;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Mends the one place where Codename One's iOS port relies on a division by zero giving zero, as it does on arm64
 * without the JVM's check. The port splits long text at a length that it gets by dividing by the width of an X, and
 * then divides by that length. The width rounds down to zero in a tiny font, and the length in a huge one.
 */
final class FontRepair {
    static final String FONT = "com/codename1/impl/ios/IOSImplementation$NativeFont";

    private FontRepair() {}

    static void keepDivisorsPositive(RepairedClass font) {
        MethodNode method = font.method("getMaxStringLength", "()I");
        List<AbstractInsnNode> divisions = RepairedClass.instructions(method, Opcodes.IDIV);
        font.expect(divisions.size() == 1, "one division in getMaxStringLength");
        method.instructions.insertBefore(divisions.get(0), raiseToOne());
        method.instructions.insert(divisions.get(0), raiseToOne());
    }

    private static InsnList raiseToOne() {
        return RepairedClass.code(
                new InsnNode(Opcodes.ICONST_1),
                new MethodInsnNode(Opcodes.INVOKESTATIC, "java/lang/Math", "max", "(II)I"));
    }
}
