package dev.winnow.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks what a patch assumes of its class. It is told the class's members one by one.
 *
 * <ul>
 *   <li>A member marked {@code @Existing}, {@code @Replaces} or {@code @Removed} is there.
 *   <li>No other is, but for public and protected methods, whose meaning Java SE fixes.
 *   <li>The two agree on what is static, unless the patch's is marked {@code @Replaces}.
 *   <li>A patch with a static initializer declares each field that the class's own sets.
 * </ul>
 */
final class PatchFit {
    static final String EXISTING = "Ljava/lang/Existing;";
    static final String REMOVED = "Ljava/lang/Removed;";
    private static final String REPLACES = "Ljava/lang/Replaces;";

    private record Declaration(int access, boolean isExpected, boolean isAllowed, boolean isReplacement) {}

    private final ClassNode patch;
    private final Map<String, Declaration> unmatched = new HashMap<>();
    private final List<String> misfits = new ArrayList<>();

    PatchFit(ClassNode patch) {
        this.patch = patch;
        for (FieldNode field : patch.fields) {
            declare(field.name + " " + field.desc, field.access, field.invisibleAnnotations, false);
        }
        for (MethodNode method : patch.methods) {
            boolean isApi = (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
            declare(
                    method.name + " " + method.desc,
                    method.access,
                    method.invisibleAnnotations,
                    isApi || method.name.equals("<clinit>"));
        }
    }

    private void declare(String member, int access, @Nullable List<AnnotationNode> marks, boolean mayReplace) {
        boolean isExpected = isMarked(marks, EXISTING) || isMarked(marks, REPLACES) || isMarked(marks, REMOVED);
        unmatched.put(member, new Declaration(access, isExpected, isExpected || mayReplace, isMarked(marks, REPLACES)));
    }

    static boolean isMarked(@Nullable List<AnnotationNode> annotations, String descriptor) {
        for (AnnotationNode annotation : annotations == null ? List.<AnnotationNode>of() : annotations) {
            if (annotation.desc.equals(descriptor)) {
                return true;
            }
        }
        return false;
    }

    void classHas(int access, String name, String descriptor) {
        String member = name + " " + descriptor;
        Declaration declared = unmatched.remove(member);
        if (declared != null && !declared.isAllowed()) {
            misfits.add("the class already has " + member);
        } else if (declared != null
                && !declared.isReplacement()
                && ((declared.access() ^ access) & Opcodes.ACC_STATIC) != 0) {
            misfits.add("only one of them has " + member + " static");
        }
    }

    void classLoses(MethodNode initializer) {
        for (AbstractInsnNode instruction : initializer.instructions) {
            if (instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.PUTSTATIC
                    && patch.fields.stream().noneMatch(declared -> declared.name.equals(field.name))) {
                misfits.add("the patch's static initializer does not set " + field.name);
            }
        }
    }

    /** @throws IllegalStateException with every assumption that does not hold */
    void require() {
        for (Map.Entry<String, Declaration> member : unmatched.entrySet()) {
            if (member.getValue().isExpected()) {
                misfits.add("the class lacks " + member.getKey());
            }
        }
        if (!misfits.isEmpty()) {
            misfits.sort(null);
            throw new IllegalStateException(
                    "winnow's patch does not fit " + patch.name.replace('/', '.') + ": " + String.join("; ", misfits));
        }
    }
}
