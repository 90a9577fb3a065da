package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import java.util.List;

/** The members that stand for a record's components, which are its instance fields in order. */
final class Records {
    private Records() {}

    static void useAccessors(Scope scope, ClassInfo type, Reason reason) {
        for (FieldInfo field : Scope.isRecord(type) ? type.fields() : List.<FieldInfo>of()) {
            MethodInfo accessor = field.isStatic() ? null : type.method(field.name(), "()" + field.descriptor());
            if (accessor != null) {
                scope.use(type, accessor, reason);
            }
        }
    }

    static void construct(Scope scope, ClassInfo type, Reason reason) {
        StringBuilder descriptor = new StringBuilder("(");
        for (FieldInfo field : type.fields()) {
            descriptor.append(field.isStatic() ? "" : field.descriptor());
        }
        MethodInfo canonical = type.method("<init>", descriptor + ")V");
        if (canonical != null) {
            scope.use(type, canonical, reason);
        }
    }
}
