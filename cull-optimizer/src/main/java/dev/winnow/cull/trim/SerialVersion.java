package dev.winnow.cull.trim;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reachability;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.SerialVersionUIDAdder;

/**
 * A serializable class without a {@code serialVersionUID} is identified by a hash of its members. Where the cull would
 * change that hash, the class is given the original's as a synthetic field.
 */
final class SerialVersion {
    private static final String FIELD = "serialVersionUID";

    private SerialVersion() {}

    /** Adds the field to the trimmed class if it needs one. */
    static void preserve(Reachability reachability, ClassInfo type, ClassData original, ClassVisitor trimmed) {
        if (reachability.graph().isClosedWorld()
                || type.isInterface()
                || type.isRecord()
                || !type.isSubtypeOf("java/io/Serializable") && !type.hasMissingSupertype()
                || type.isSubtypeOf("java/lang/Enum")
                || !losesHashedMember(reachability, type)) {
            return;
        }
        SerialVersionUIDAdder adder = new SerialVersionUIDAdder(Opcodes.ASM9, null) {
            @Override
            protected void addSVUID(long value) {
                int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
                FieldVisitor field = trimmed.visitField(access, FIELD, "J", null, value);
                if (field != null) {
                    field.visitEnd();
                }
            }
        };
        original.reader().accept(adder, ClassReader.SKIP_CODE);
    }

    private static boolean losesHashedMember(Reachability reachability, ClassInfo type) {
        boolean loses = false;
        for (FieldInfo field : type.fields()) {
            if (field.name().equals(FIELD) && type.releases().size() == 1) {
                return false;
            }
            loses |= isLost(reachability, field);
        }
        for (MethodInfo method : type.methods()) {
            loses |= isLost(reachability, method);
        }
        return loses;
    }

    private static boolean isLost(Reachability reachability, Member member) {
        return !member.isPrivate() && !reachability.isKept(member);
    }
}
