package java.lang;

import dev.winnow.runtime.Contract;
import jdk.internal.misc.Unsafe;

/** Reflection has reached what the cull did not foresee. It is no exception that code which probes for a member expects. */
public final class LeftOutError extends Error {
    private LeftOutError(String what, String className, String members) {
        super("winnow left out " + what + "; to keep it, add the rule: -keep class " + className + members);
    }

    public static LeftOutError ofClass(String name) {
        return new LeftOutError("the class " + name, name, " { *; }");
    }

    /** @param part such as "the static initializer" */
    public static LeftOutError ofPart(Class<?> type, String part) {
        return new LeftOutError(part + " of " + type.getName(), type.getName(), " { *; }");
    }

    public static LeftOutError ofField(Class<?> owner, String name) {
        return new LeftOutError(owner.getName() + "." + name, owner.getName(), " { *** " + name + "; }");
    }

    /** Or of a constructor. */
    public static LeftOutError ofMethod(Class<?> owner, String name) {
        String pattern = name.equals("<init>") ? name : "*** " + name;
        return new LeftOutError(owner.getName() + "." + name, owner.getName(), " { " + pattern + "(...); }");
    }

    /** Throws if the name is that of a class of the inputs. The file has the hash code of each one that was left out. */
    static void checkClass(String name) {
        byte[] hashes = Embedded.read("embedded:left-out", 0);
        for (int at = 0; at < hashes.length; at += Integer.BYTES) {
            if (Unsafe.getUnsafe().getInt(hashes, (long) Contract.ARRAY_ELEMENTS_AT + at) == name.hashCode()) {
                throw ofClass(name);
            }
        }
    }
}
