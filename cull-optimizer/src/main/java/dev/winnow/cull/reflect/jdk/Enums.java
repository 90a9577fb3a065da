package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Traced;
import org.objectweb.asm.Opcodes;

/** Keeps {@code values()}, by which the class library finds an enum's constants. */
final class Enums {
    private final LiveProgram program;
    private boolean coversAllKept;

    Enums(LiveProgram program) {
        this.program = program;
    }

    /** Does nothing for a class that is not an enum. */
    void useConstants(ClassInfo type, Reason reason) {
        MethodInfo values = isEnum(type) ? type.method("values", "()[L" + type.name() + ";") : null;
        if (values != null) {
            program.marker.enter(values, reason);
        }
    }

    private static boolean isEnum(ClassInfo type) {
        return type.has(Opcodes.ACC_ENUM) && "java/lang/Enum".equals(type.superName());
    }

    /** An opaque library can get from any constant to the others, as {@code EnumSet.of} and serialization do. */
    void instantiated(ClassInfo type) {
        Mark mark = isEnum(type) ? program.marker.mark(type, Mark.Kind.INSTANTIATED) : null;
        if (mark != null) {
            useConstants(type, new Reason.ImpliedBy(mark, "is called by the library to list"));
        }
    }

    void useConstants(Site site, Feed<Traced> classes) {
        classes.subscribe(value -> {
            ClassInfo type = program.graph.findInProgram(value.text());
            if (type != null && isEnum(type)) {
                useConstants(type, site.uses());
            } else if (value.form() != Traced.Form.CLASS) {
                useAllKept(site.mayUse());
            }
        });
    }

    void useAllKept(Reason reason) {
        if (!coversAllKept) {
            coversAllKept = true;
            program.kept.subscribe(type -> useConstants(type, reason));
        }
    }
}
