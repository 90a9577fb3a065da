package dev.winnow.translate.world;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.world.LinkageFailure.Cause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Which classes the JVM would fail to load, because of what they inherit from (JVMS 5.3.5). */
public final class Loading {
    private static final String PERMITTED = "PermittedSubclasses";

    private final ConcurrentMap<ClassInfo, Optional<LinkageFailure>> failures = new ConcurrentHashMap<>(4096);

    Loading() {}

    /** Why the type, or its element, does not load; null if it does. */
    public @Nullable LinkageFailure failure(JavaType type) {
        JavaType element = type.element();
        if (element == null) {
            return null;
        }
        Optional<LinkageFailure> known = failures.get(element.info());
        return (known != null ? known : load(element.info())).orElse(null);
    }

    /** A class has more supertypes than any of its supertypes has, so sorting by that puts it after them. */
    private Optional<LinkageFailure> load(ClassInfo type) {
        List<ClassInfo> unchecked = new ArrayList<>(type.supertypes());
        unchecked.removeIf(failures::containsKey);
        unchecked.sort(
                Comparator.comparingInt(supertype -> supertype.supertypes().size()));
        unchecked.forEach(next -> failures.put(next, Optional.ofNullable(check(next))));
        return failures.getOrDefault(type, Optional.empty());
    }

    /** All its supertypes have been checked. */
    private @Nullable LinkageFailure check(ClassInfo type) {
        if (!type.missingSupertypes().isEmpty()) {
            return new LinkageFailure(
                    Cause.NO_CLASS_DEF_FOUND, type.missingSupertypes().get(0));
        }
        for (ClassInfo supertype : type.directSupertypes()) {
            LinkageFailure failure =
                    failures.getOrDefault(supertype, Optional.empty()).orElse(null);
            // Another release of the class may have another superclass.
            if (failure == null && type.releases().size() == 1) {
                failure = checkInheritance(type, supertype);
            }
            if (failure != null) {
                return failure;
            }
        }
        return Access.isExempt(type) ? null : checkOverrides(type);
    }

    private static @Nullable LinkageFailure checkInheritance(ClassInfo type, ClassInfo supertype) {
        boolean extended = supertype == type.superclass();
        if (extended == supertype.isInterface()) {
            return incompatible(
                    type,
                    extended
                            ? "has interface " + supertype + " as super class"
                            : "can not implement " + supertype + ", because it is not an interface");
        }
        if (Access.isLibrary(supertype)) {
            return null;
        }
        if (supertype.has(Opcodes.ACC_FINAL)) {
            return incompatible(type, "cannot inherit from final class " + supertype);
        }
        if (supertype.data().majorVersion() >= Opcodes.V17
                && supertype.data().attributes().has(PERMITTED)
                && !Access.lists(supertype, PERMITTED, type)) {
            return incompatible(type, "cannot inherit from sealed " + supertype);
        }
        return Access.allows(type, supertype)
                ? null
                : new LinkageFailure(
                        Cause.ILLEGAL_ACCESS, "class " + type + " cannot access its supertype " + supertype);
    }

    private static @Nullable LinkageFailure checkOverrides(ClassInfo type) {
        for (ClassInfo above = type.superclass();
                above != null && !Access.isLibrary(above);
                above = above.superclass()) {
            for (MethodInfo method : above.methods()) {
                MethodInfo own = method.has(Opcodes.ACC_FINAL) && method.isVirtual() ? type.methodLike(method) : null;
                if (own != null
                        && own.isVirtual()
                        && (method.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED) || above.isInPackageOf(type))) {
                    return incompatible(type, "overrides final method " + method);
                }
            }
        }
        return null;
    }

    private static LinkageFailure incompatible(ClassInfo type, String complaint) {
        return new LinkageFailure(Cause.INCOMPATIBLE_CLASS_CHANGE, "class " + type + " " + complaint);
    }
}
