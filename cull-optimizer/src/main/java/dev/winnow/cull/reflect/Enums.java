package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;

/** Keeps {@code values()}, by which the class library finds an enum's constants. */
final class Enums {
    private final Scope scope;
    private boolean coversAllKept;

    Enums(Scope scope) {
        this.scope = scope;
    }

    /** Does nothing for a class that is not an enum. */
    void useConstants(ClassInfo type, Reason reason) {
        MethodInfo values = Scope.isEnum(type) ? type.method("values", "()[L" + type.name() + ";") : null;
        if (values != null) {
            scope.marker().enter(values, reason);
        }
    }

    /** An opaque library can get from any constant to the others, as {@code EnumSet.of} and serialization do. */
    void instantiated(Mark mark) {
        useConstants(mark.item().owner(), new Reason.ImpliedBy(mark, "is called by the library to list"));
    }

    void useConstants(Site site, Traced enumClass) {
        ClassInfo type = enumClass.text().isEmpty() ? null : scope.graph().findInProgram(enumClass.text());
        if (type != null && Scope.isEnum(type)) {
            useConstants(type, site.uses());
        } else if (enumClass.kind() != Traced.Kind.CLASS) {
            useAllKept(site.mayUse());
        }
    }

    void useAllKept(Reason reason) {
        if (!coversAllKept) {
            coversAllKept = true;
            scope.kept().forEach(type -> useConstants(type, reason));
        }
    }
}
