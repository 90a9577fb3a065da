package dev.winnow.cull.graph;

import org.jspecify.annotations.Nullable;

/** A declared field. */
public final class FieldInfo extends Member {
    FieldInfo(ClassInfo owner, int index, int access, String name, String descriptor, Attributes attributes) {
        super(owner, index, access, name, descriptor, attributes);
    }

    /** The boxed number or string that a static field starts with. JVMS 4.7.2 ignores it on an instance field. */
    public @Nullable Object constantValue() {
        int offset = isStatic() ? attributes().find("ConstantValue") : Attributes.ABSENT;
        ClassData data = attributes().data();
        return offset == Attributes.ABSENT ? null : data.constant(data.u2(offset));
    }

    @Override
    public String toString() {
        return owner() + "." + name();
    }
}
