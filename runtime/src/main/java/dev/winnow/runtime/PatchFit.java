package dev.winnow.runtime;

import static dev.winnow.runtime.Patch.mark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks what a patch assumes of its class. It is told the class's members one by one.
 *
 * <ul>
 *   <li>A member marked {@code @Existing}, {@code @Replaces} or {@code @Removed} is there.
 *   <li>No other is, but for public and protected methods, whose meaning Java SE fixes.
 *   <li>The two agree on what is static.
 *   <li>A patch with a static initializer declares each field that the class's own sets.
 * </ul>
 */
final class PatchFit {
    private record Declaration(int access, boolean isExpected, boolean isAllowed) {}

    private final Patch patch;
    private final Map<String, Declaration> unmatched = new HashMap<>();
    private final List<String> misfits = new ArrayList<>();

    PatchFit(Patch patch) {
        this.patch = patch;
        for (FieldNode field : patch.node.fields) {
            declare(field.name + " " + field.desc, field.access, field.invisibleAnnotations, false);
        }
        for (MethodNode method : patch.node.methods) {
            boolean isApi = (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
            declare(
                    method.name + " " + method.desc,
                    method.access,
                    method.invisibleAnnotations,
                    isApi || method.name.equals("<clinit>"));
        }
    }

    private void declare(String member, int access, @Nullable List<AnnotationNode> marks, boolean mayReplace) {
        boolean isExpected = mark(marks, Patch.EXISTING) != null
                || mark(marks, Patch.REPLACES) != null
                || mark(marks, Patch.REMOVED) != null;
        unmatched.put(member, new Declaration(access, isExpected, isExpected || mayReplace));
    }

    void classHas(int access, String name, String descriptor) {
        String member = name + " " + descriptor;
        Declaration declared = unmatched.remove(member);
        if (declared != null) {
            require(declared.isAllowed(), "the class already has " + member);
            require(
                    ((declared.access() ^ access) & Opcodes.ACC_STATIC) == 0,
                    "only one of them has " + member + " static");
        }
    }

    void require(boolean holds, String misfit) {
        if (!holds) {
            misfits.add(misfit);
        }
    }

    /** @throws MisfitException with every assumption that does not hold */
    void require() {
        unmatched.forEach((member, declared) -> require(!declared.isExpected(), "the class lacks " + member));
        if (!misfits.isEmpty()) {
            misfits.sort(null);
            throw new MisfitException(patch.node.name, patch.release, misfits);
        }
    }
}
