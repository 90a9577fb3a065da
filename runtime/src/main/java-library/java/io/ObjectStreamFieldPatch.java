package java.io;

import jdk.internal.misc.Primitives;

/** Many of the JDK's initializers make one, so what its {@code toString} needs is in most programs. */
class ObjectStreamFieldPatch {
    @Existing
    private Class<?> type;

    @Existing
    private String signature;

    @Replaces
    String getSignature() {
        if (signature != null) {
            return signature;
        }
        String name = type.isArray() ? type.getName() : "L" + type.getName() + ";";
        return (type.isPrimitive() ? String.valueOf(Primitives.kindOf(type)) : name.replace('.', '/')).intern();
    }
}
