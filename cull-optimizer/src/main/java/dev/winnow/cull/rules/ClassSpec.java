package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class specification: which classes it is about, and its member lines. */
record ClassSpec(
        Modifiers modifiers,
        NameFilter names,
        @Nullable NameFilter supertypeAnnotation,
        @Nullable NameFilter supertypeNames,
        List<MemberSpec> members) {

    /** Tests the class alone, whatever its members. Parts are tested in the order in which wildcards are numbered. */
    boolean matches(ClassInfo type, AnnotationIndex annotations, Captures captures) {
        if (!modifiers.allow(type.access())) {
            return false;
        }
        // Names cost least, so they go first unless they may repeat a wildcard of the annotation.
        if (captures.isUnused() && !names.accepts(type.name(), captures)) {
            return false;
        }
        return annotations.anyMatches(type, modifiers.annotation(), captures)
                && (captures.isUnused() || names.accepts(type.name(), captures))
                && (supertypeNames == null || extendsAny(type, supertypeNames, annotations, captures));
    }

    private boolean extendsAny(ClassInfo type, NameFilter filter, AnnotationIndex annotations, Captures captures) {
        List<ClassInfo> supertypes = type.supertypes();
        for (int i = 1; i < supertypes.size(); i++) {
            ClassInfo supertype = supertypes.get(i);
            if (annotations.anyMatches(supertype, supertypeAnnotation, captures)
                    && filter.accepts(supertype.name(), captures)) {
                return true;
            }
        }
        if (supertypeAnnotation == null && type.hasMissingSupertype()) {
            for (ClassInfo supertype : supertypes) {
                for (String missing : supertype.missingSupertypes()) {
                    if (filter.accepts(missing, captures)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
